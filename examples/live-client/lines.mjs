const LINE_FEED = 0x0a;

/**
 * The lines of a stream. Node's `readline` will not do: it also ends a line at CR and, from Node 24, at U+2028 and
 * U+2029, which JSON strings may hold.
 * @param {AsyncIterable<Buffer>} stream
 */
export async function* linesOf(stream) {
  /** @type {Buffer[]} */
  let pieces = [];
  for await (let chunk of stream) {
    for (let end; (end = chunk.indexOf(LINE_FEED)) >= 0; chunk = chunk.subarray(end + 1)) {
      yield Buffer.concat([...pieces, chunk.subarray(0, end)]);
      pieces = [];
    }
    if (chunk.length > 0) pieces.push(chunk);
  }
  if (pieces.length > 0) yield Buffer.concat(pieces);
}
