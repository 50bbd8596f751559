// The JavaScript half of `call_node`, which Emscripten links into the program's loader.
/// <reference path="./scope.d.ts" />
addToLibrary({
  sanki_begin_call__deps: ["$UTF8ToString"],
  /** @param {number} call @param {number} service @param {number} given @param {number} bytes @param {number} size */
  sanki_begin_call: async (call, service, given, bytes, size) => {
    /** @type {import("../package/lib/sanki.mjs").Reply & { cause?: string }} */
    const { bytes: more = new Uint8Array(), ...head } = await Module["host"](
      UTF8ToString(service),
      JSON.parse(UTF8ToString(given)),
      new Uint8Array(wasmMemory.buffer, bytes, size).slice(),
    ).catch((/** @type {Error} */ error) => ({ cause: error.message }));
    const line = Buffer.from(JSON.stringify(head) + "\n");
    const room = _sanki_room_for_reply(call, line.length + more.length);
    new Uint8Array(wasmMemory.buffer).set(line, room);
    new Uint8Array(wasmMemory.buffer).set(more, room + line.length);
    _sanki_end_call(call);
  },
});
