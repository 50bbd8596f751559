// A rule system's WebAssembly module (abi.md, section 7). It knows moves, clocks and verdicts, and nothing of Nostr.

/** @typedef {"first" | "second"} Seat */
/** @typedef {{result: Record<Seat, number>, status: string}} Verdict */
/** @typedef {{game: string, max_step: number, positions: Record<string, string | undefined>}} Description */

/** An error response (ABI-3), or no answer at all (WASM-11). Nothing may be concluded from either. */
export class KernelError extends Error {
  /** @param {{code: string, message: string}} error */
  constructor({ code, message }) {
    super(`${code}: ${message}`);
    this.code = code;
  }
}

export class Kernel {
  #exports;

  /** @param {BufferSource} module */
  constructor(module) {
    this.#exports = /** @type {{memory: WebAssembly.Memory, alloc: Function, call: Function}} */ (
      new WebAssembly.Instance(new WebAssembly.Module(module)).exports
    );
    /** @type {Description} */
    this.description = this.ask({ op: "describe" });
  }

  /**
   * @param {Uint8Array} request
   * @returns {string} The response, or "" if there is no answer.
   */
  exchange(request) {
    const { memory, alloc, call } = this.#exports;
    const address = alloc(request.length);
    if (address) new Uint8Array(memory.buffer, address, request.length).set(request);
    const buffer = call(address, request.length);
    if (!buffer) return "";
    const length = new DataView(memory.buffer).getUint32(buffer, true);
    return new TextDecoder().decode(new Uint8Array(memory.buffer, buffer + 4, length));
  }

  /**
   * @param {{op: string, [member: string]: unknown}} request
   * @returns {any} The operation's response (abi.md, section 5).
   */
  ask(request) {
    const text = this.exchange(new TextEncoder().encode(JSON.stringify(request)));
    if (!text) throw new KernelError({ code: "no_answer", message: request.op });
    const response = JSON.parse(text);
    if (response.error) throw new KernelError(response.error);
    return response;
  }
}
