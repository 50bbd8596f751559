import { setImmediate } from "node:timers/promises";
import { Alarm } from "./alarm.mjs";

/** @import { Child } from "./child.mjs" */
/** @import { Reply } from "./sanki.mjs" */

/** What a stream has given and nobody has yet taken. The stream waits while that is much. */
class Waiting {
  /** @type {Buffer[]} */
  #chunks = [];
  #stream;
  bytes = 0;
  isClosed = false;

  /** @param {import("node:stream").Readable} stream @param {() => void} onNews */
  constructor(stream, onNews) {
    this.#stream = stream;
    stream.on("data", (chunk) => {
      this.#chunks.push(chunk);
      this.bytes += chunk.length;
      if (this.bytes >= 1 << 20) stream.pause();
      onNews();
    });
    stream.on("error", onNews).on("close", () => {
      this.isClosed = true;
      onNews();
    });
  }

  take() {
    this.bytes = 0;
    this.#stream.resume();
    return this.#chunks.splice(0);
  }
}

/** A child's streams, as `Subprocess` uses them. */
export class Pipes {
  #child;
  #output;
  #errors;
  #hasLostInput = false;
  #alarm = new Alarm();

  /** @param {Child} child */
  constructor(child) {
    this.#child = child;
    this.#output = new Waiting(child.stdout, () => this.#alarm.ring());
    this.#errors = new Waiting(child.stderr, () => this.#alarm.ring());
    child.stdin.on("error", () => {
      this.#hasLostInput = true;
      this.#alarm.ring();
    });
  }

  /**
   * Sends the bytes, and waits for news. The reply's bytes are stdout's, then stderr's.
   * @param {Uint8Array} bytes @param {number} milliseconds
   * @returns {Promise<Reply>}
   */
  async advance(bytes, milliseconds) {
    if (bytes.length > 0) this.#child.stdin.write(bytes);
    const hasNews = this.#output.bytes + this.#errors.bytes > 0 || this.#output.isClosed || this.#hasLostInput;
    if (!hasNews && milliseconds > 0) await this.#alarm.wait(milliseconds);
    // Last words on stderr may lie unread behind the closing of stdout.
    if (this.#output.isClosed || this.#hasLostInput) await setImmediate();
    const value = { output: this.#output.bytes, output_closed: this.#output.isClosed, input_closed: this.#hasLostInput };
    return { value, bytes: Buffer.concat([...this.#output.take(), ...this.#errors.take()]) };
  }

  closeInput() {
    this.#child.stdin.end();
  }

  /** @param {number} milliseconds @returns {Promise<string | null>} */
  ending(milliseconds) {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, milliseconds, null);
      this.#child.ending.then(resolve).finally(() => clearTimeout(timer));
    });
  }

  stop() {
    this.#child.kill();
    for (const stream of [this.#child.stdin, this.#child.stdout, this.#child.stderr]) stream.destroy();
  }
}
