// Reads from a module's bytes what the WebAssembly API does not tell: its start section, its declared memory, the
// types of its functions and the features that it uses.

/**
 * @typedef {object} Shape
 * @property {Set<string>} excluded The features it uses that WASM-3 excludes.
 * @property {boolean} hasStart
 * @property {{min: number, max?: number}[]} memories In pages.
 * @property {Map<string, string>} signatures Of its exported functions, such as "(i32) -> (i32)".
 */

const valueTypes = new Map([
  [0x7f, "i32"], [0x7e, "i64"], [0x7d, "f32"], [0x7c, "f64"], [0x70, "funcref"], [0x6f, "externref"],
]);

/** The encoding of an excluded feature is unknown here, so its first use ends the reading of a section. */
class Excluded extends Error {}

class Cursor {
  /** @param {Uint8Array} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    this.at = 0;
  }

  get done() { return this.at >= this.bytes.length; }

  peek() {
    if (this.done) throw new RangeError("the module is cut short");
    return this.bytes[this.at];
  }

  byte() {
    const byte = this.peek();
    this.at += 1;
    return byte;
  }

  /** An unsigned LEB128 number. It also steps over a signed one. */
  number() {
    let value = 0;
    for (let weight = 1; ; weight *= 128) {
      const byte = this.byte();
      value += (byte & 0x7f) * weight;
      if (byte < 0x80) return value;
    }
  }

  /** The bytes after a length. */
  part() {
    const size = this.number();
    this.at += size;
    return new Cursor(this.bytes.subarray(this.at - size, this.at));
  }

  /** @template T @param {(cursor: Cursor) => T} read @returns {T[]} */
  vector(read) {
    const items = [];
    for (let left = this.number(); left > 0; left--) items.push(read(this));
    return items;
  }
}

/** @param {Cursor} code */
function readValueType(code) {
  const byte = code.byte();
  const type = valueTypes.get(byte);
  if (type) return type;
  throw new Excluded(byte === 0x7b ? "SIMD" : byte === 0x69 ? "exceptions" : "typed references");
}

/** @param {Cursor} code */
function readSignature(code) {
  if (code.byte() !== 0x60) throw new Excluded("garbage collection");
  return `(${code.vector(readValueType).join(", ")}) -> (${code.vector(readValueType).join(", ")})`;
}

/** @param {Cursor} code */
function readLimits(code) {
  const flags = code.byte();
  if (flags & 2) throw new Excluded("threads");
  if (flags & 4) throw new Excluded("64-bit memory");
  if (flags & 8) throw new Excluded("custom page sizes");
  return { min: code.number(), max: flags & 1 ? code.number() : undefined };
}

/** @param {Cursor} code @param {number} count */
function skipNumbers(code, count) {
  for (let left = count; left > 0; left--) code.number();
}

/** @param {Cursor} code */
function skipBlockType(code) {
  const isValueType = code.peek() > 0x40 && code.peek() < 0x80;
  if (isValueType) readValueType(code);
  else code.number();
}

/** Saturating conversions, bulk memory and table instructions. @param {Cursor} code */
function skipPrefixedInstruction(code) {
  const operands = [0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1, 2, 1, 2, 1, 1, 1][code.number()];
  if (operands === undefined) throw new Excluded("wide arithmetic");
  skipNumbers(code, operands);
}

/** @param {number} opcode */
function featureOf(opcode) {
  if (opcode === 0xfd) return "SIMD";
  if (opcode === 0xfe) return "threads";
  if (opcode === 0x12 || opcode === 0x13) return "tail calls";
  if ([0x06, 0x07, 0x08, 0x09, 0x0a, 0x18, 0x19, 0x1f].includes(opcode)) return "exceptions";
  return `the opcode 0x${opcode.toString(16)}`;
}

/** @param {Cursor} code */
function skipInstruction(code) {
  const opcode = code.byte();
  const within = (/** @type {number} */ low, /** @type {number} */ high) => opcode >= low && opcode <= high;
  if (within(0x45, 0xc4) || [0x00, 0x01, 0x05, 0x0b, 0x0f, 0x1a, 0x1b, 0xd1].includes(opcode)) return;
  if (within(0x20, 0x26) || within(0x3f, 0x42) || [0x0c, 0x0d, 0x10, 0xd0, 0xd2].includes(opcode)) code.number();
  else if (within(0x28, 0x3e) || opcode === 0x11) skipNumbers(code, 2);
  else if (within(0x02, 0x04)) skipBlockType(code);
  else if (opcode === 0x0e) skipNumbers(code, code.number() + 1);
  else if (opcode === 0x1c) code.vector(readValueType);
  else if (opcode === 0x43) code.at += 4;
  else if (opcode === 0x44) code.at += 8;
  else if (opcode === 0xfc) skipPrefixedInstruction(code);
  else throw new Excluded(featureOf(opcode));
}

/** @param {Cursor} code */
function skipConstant(code) {
  skipInstruction(code);
  if (code.byte() !== 0x0b) throw new Excluded("extended constants");
}

/** @param {Cursor} code */
function skipGlobal(code) {
  readValueType(code);
  code.byte();
  skipConstant(code);
}

/** @param {Cursor} code */
function skipElementSegment(code) {
  const flags = code.number();
  if ((flags & 3) === 2) code.number();
  if ((flags & 1) === 0) skipConstant(code);
  if (flags & 3) code.byte();
  code.vector(() => (flags & 4 ? skipConstant(code) : code.number()));
}

/** @param {Cursor} code */
function skipDataSegment(code) {
  const flags = code.number();
  if (flags === 2) code.number();
  if (flags !== 1) skipConstant(code);
  code.part();
}

/** @param {Cursor} code */
function skipFunction(code) {
  const body = code.part();
  body.vector(() => [body.number(), readValueType(body)]);
  while (!body.done) skipInstruction(body);
}

/**
 * The shape of a module. Where the bytes are malformed it is incomplete, and where there are imports its
 * signatures mean nothing.
 * @param {Uint8Array} bytes
 * @returns {Shape}
 */
export function readShape(bytes) {
  /** @type {Shape} */
  const shape = { excluded: new Set(), hasStart: false, memories: [], signatures: new Map() };
  /** @type {string[]} */
  let types = [];
  /** @type {string[]} */
  let functions = [];
  /** @param {Cursor} code */
  const readExport = (code) => {
    const [name, kind, index] = [Buffer.from(code.part().bytes).toString(), code.byte(), code.number()];
    if (kind === 0) shape.signatures.set(name, functions[index]);
  };
  /** @type {Record<number, (section: Cursor) => unknown>} */
  const sections = {
    1: (section) => (types = section.vector(readSignature)),
    3: (section) => (functions = section.vector(() => types[section.number()])),
    4: (section) => section.vector(() => [readValueType(section), readLimits(section)]),
    5: (section) => (shape.memories = section.vector(readLimits)),
    6: (section) => section.vector(skipGlobal),
    7: (section) => section.vector(readExport),
    8: () => (shape.hasStart = true),
    9: (section) => section.vector(skipElementSegment),
    10: (section) => section.vector(skipFunction),
    11: (section) => section.vector(skipDataSegment),
    13: () => shape.excluded.add("exceptions"),
  };
  const file = new Cursor(bytes.subarray(8));
  while (!file.done) {
    try {
      const [id, section] = [file.byte(), file.part()];
      sections[id]?.(section);
    } catch (error) {
      if (!(error instanceof Excluded)) break;
      shape.excluded.add(error.message);
    }
  }
  if (shape.memories.length > 1) shape.excluded.add("multiple memories");
  return shape;
}
