export const maxRequestBytes = 32 << 20; // ABI-4
export const maxResponseBytes = 4 << 20; // ABI-5

/** One instance of a module, used as a consumer uses it. What a consumer cannot use throws, with the cause. */
export class Instance {
  /** @param {WebAssembly.Module} module */
  constructor(module) {
    this.exports = new WebAssembly.Instance(module).exports;
    this.memory = /** @type {WebAssembly.Memory} */ (this.exports.memory);
  }

  /**
   * @param {"abi" | "alloc" | "call"} name
   * @param {number[]} values
   * @returns {number} An address.
   */
  invoke(name, ...values) {
    try {
      return /** @type {Function} */ (this.exports[name])(...values) >>> 0;
    } catch (error) {
      throw new Error(`trapped in ${name}(${values.join(", ")}): ${/** @type {Error} */ (error).message}`);
    }
  }

  /**
   * @param {number} address
   * @param {number} length
   * @param {string} source The function that gave the address.
   */
  view(address, length, source) {
    if (address + length > this.memory.buffer.byteLength) {
      throw new Error(`gave ${length} bytes at ${address} from ${source}, which run past the end of memory (WASM-11)`);
    }
    return Buffer.from(this.memory.buffer, address, length);
  }

  /**
   * A copy of the buffer at an address (WASM-4).
   * @param {number} address
   * @param {string} source
   */
  read(address, source) {
    if (address === 0) throw new Error(`returned 0 from ${source}, where a buffer was due`);
    const length = this.view(address, 4, source).readUInt32LE();
    if (length === 0) throw new Error(`gave an empty buffer from ${source}`);
    if (length > maxResponseBytes) throw new Error(`gave ${length} bytes from ${source}, more than ABI-5 allows`);
    return Buffer.from(this.view(address + 4, length, source));
  }

  /**
   * Puts the bytes in a new reservation, and returns its address.
   * @param {Uint8Array} bytes
   */
  reserve(bytes) {
    const address = this.invoke("alloc", bytes.length);
    if (address === 0) throw new Error(`returned 0 from alloc(${bytes.length}), which is within ABI-4 (WASM-6)`);
    this.view(address, bytes.length, "alloc").set(bytes);
    return address;
  }

  /**
   * The response; empty for no answer.
   * @param {number} address
   * @param {number} length
   */
  call(address, length) {
    const buffer = this.invoke("call", address, length);
    return buffer === 0 ? Buffer.alloc(0) : this.read(buffer, "call");
  }

  /** @param {Uint8Array} request */
  ask(request) {
    return this.call(request.length > maxRequestBytes ? 0 : this.reserve(request), request.length);
  }
}
