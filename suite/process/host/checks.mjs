import { readShape } from "./binary.mjs";
import { Instance, maxRequestBytes, maxResponseBytes } from "./instance.mjs";

const abiName = "sashite.sanki.kernel-abi/1";
const memoryPages = 2048;
const exportedFunctions = { abi: "() -> (i32)", alloc: "(i32) -> (i32)", call: "(i32, i32) -> (i32)" };
const plainRequest = Buffer.from('{"op":"elapsed","anchor":20,"timing":50}');

/** A module's file, compiled when first needed. */
export class ModuleFile {
  /** @type {WebAssembly.Module | undefined} */
  #compiled;

  /** @param {Uint8Array<ArrayBuffer>} bytes */
  constructor(bytes) { this.bytes = bytes; }

  get compiled() { return (this.#compiled ??= new WebAssembly.Module(this.bytes)); }
  get shape() { return readShape(this.bytes); }
  instantiate() { return new Instance(this.compiled); }
}

/** @param {boolean} holds @param {string} otherwise Completes "the module ...". */
function demand(holds, otherwise) {
  if (!holds) throw new Error(otherwise);
}

/** @param {Buffer} response */
const shown = (response) => (response.length === 0 ? "no answer" : response.toString("utf8", 0, 100));

/** @param {Buffer} response @param {Buffer} expected @param {string} when */
function demandSame(response, expected, when) {
  demand(response.equals(expected), `gave ${shown(response)} ${when}, and not ${shown(expected)}`);
}

/** @param {Buffer} response @param {string} when */
const demandNoAnswer = (response, when) => demandSame(response, Buffer.alloc(0), when);

/** @param {Buffer} response @param {string} code @param {string} when */
function demandError(response, code, when) {
  demand(new RegExp(`"code"\\s*:\\s*"${code}"`).test(response.toString()), `gave ${shown(response)} ${when}`);
}

/** A request whose response is a little longer than `length`, since `select` repeats the id. @param {number} length */
function echoRequest(length) {
  const candidates = [{ id: "a".repeat(length), created_at: 0, legal: true }];
  return Buffer.from(JSON.stringify({ op: "select", boundary: 0, cap: 1, candidates }));
}

/** @param {ModuleFile} file */
function checkValid(file) {
  demand(Buffer.from("\0asm").equals(file.bytes.subarray(0, 4)), "is not a WebAssembly binary");
  const { excluded } = file.shape;
  const faults = excluded.size > 0 ? [`uses ${[...excluded].join(" and ")}`] : [];
  try {
    file.compiled;
  } catch (error) {
    faults.push(`does not validate: ${/** @type {Error} */ (error).message}`);
  }
  demand(faults.length === 0, faults.join(", and "));
}

/** @param {ModuleFile} file */
function checkImports(file) {
  const names = WebAssembly.Module.imports(file.compiled).map(({ module, name }) => `${module}.${name}`);
  demand(names.length === 0, `imports ${names.slice(0, 20).join(", ")}`);
}

/** @param {ModuleFile} file */
function checkExports(file) {
  const exported = WebAssembly.Module.exports(file.compiled);
  demand(exported.some(({ name, kind }) => name === "memory" && kind === "memory"), 'exports no memory named "memory"');
  const { signatures } = file.shape;
  for (const [name, type] of Object.entries(exportedFunctions)) {
    demand(signatures.has(name), `exports no function named "${name}"`);
    demand(signatures.get(name) === type, `exports "${name}" as ${signatures.get(name)}, and not ${type}`);
  }
}

/** @param {ModuleFile} file */
function checkMemory(file) {
  const [{ min, max }] = file.shape.memories;
  const maximum = max === undefined ? "no maximum" : `a maximum of ${max}`;
  demand(min === memoryPages && max === memoryPages, `declares a minimum of ${min} pages and ${maximum}`);
}

/** @param {ModuleFile} file */
function checkAbiName(file) {
  const instance = file.instantiate();
  const address = instance.invoke("abi");
  const name = instance.read(address, "abi");
  demand(name.toString() === abiName, `names its ABI "${shown(name)}"`);
  instance.ask(plainRequest);
  instance.reserve(Buffer.alloc(maxRequestBytes, " "));
  demand(instance.view(address + 4, name.length, "abi").equals(name), "lets requests overwrite the buffer from abi()");
}

/** @param {ModuleFile} file */
function checkBuffer(file) {
  const instance = file.instantiate();
  instance.read(instance.invoke("call", instance.reserve(plainRequest), plainRequest.length), "call");
}

/** @param {ModuleFile} file */
function checkAllocLimits(file) {
  const instance = file.instantiate();
  instance.reserve(Buffer.alloc(0));
  instance.reserve(Buffer.alloc(maxRequestBytes));
  for (const length of [maxRequestBytes + 1, 2 ** 31, 2 ** 32 - 1]) {
    demand(instance.invoke("alloc", length) === 0, `returned an address from alloc(${length}), and not 0`);
  }
}

/** @param {ModuleFile} file */
function checkAllocReleases(file) {
  const instance = file.instantiate();
  const longest = Buffer.alloc(maxRequestBytes);
  for (let round = 0; round < 5; round++) instance.reserve(longest);
  const address = instance.reserve(plainRequest);
  instance.invoke("alloc", maxRequestBytes + 1);
  demandNoAnswer(instance.call(address, plainRequest.length), "for a reservation that a refused alloc had released");
}

/** @param {ModuleFile} file */
function checkOversized(file) {
  const instance = file.instantiate();
  for (const [address, length] of [[0, maxRequestBytes + 1], [2 ** 32 - 8, 2 ** 32 - 1]]) {
    demandError(instance.call(address, length), "oversized", `for call(${address}, ${length})`);
  }
}

/** @param {ModuleFile} file */
function checkReservation(file) {
  const instance = file.instantiate();
  const { length } = plainRequest;
  demandNoAnswer(instance.call(0, 0), "before any alloc");
  demandNoAnswer(instance.call(instance.reserve(plainRequest) + 1, length - 1), "for an address inside the reservation");
  demandNoAnswer(instance.call(instance.reserve(plainRequest), length + 1), "for a length beyond the reservation");
}

/** @param {ModuleFile} file */
function checkShorterLength(file) {
  const instance = file.instantiate();
  const expected = instance.ask(plainRequest);
  const address = instance.reserve(Buffer.concat([plainRequest, Buffer.from("rest")]));
  demandSame(instance.call(address, plainRequest.length), expected, "when other bytes followed the request");
}

/** @param {ModuleFile} file */
function checkLongResponse(file) {
  demandNoAnswer(file.instantiate().ask(echoRequest(maxResponseBytes)), "where the response exceeds ABI-5");
}

/** @param {ModuleFile} file */
function checkReuse(file) {
  const expected = file.instantiate().ask(plainRequest);
  const instance = file.instantiate();
  instance.ask(plainRequest.subarray(0, -1));
  instance.call(0, maxRequestBytes + 1);
  instance.invoke("alloc", maxRequestBytes + 1);
  demandSame(instance.ask(plainRequest), expected, "after errors and refusals");
  // Together these responses are larger than the memory.
  const long = echoRequest(3 << 20);
  const first = instance.ask(long);
  for (let count = 2; count <= 44; count++) demandSame(instance.ask(long), first, `to long request ${count}`);
  demandSame(instance.ask(plainRequest), expected, "after many long requests");
}

/** @param {ModuleFile} file */
function checkStack(file) {
  const request = Buffer.from(`{"op":"describe","x":${"[".repeat(1 << 20)}`);
  demandError(file.instantiate().ask(request), "malformed", "for a million open arrays");
}

/**
 * In the order in which they run. After an essential one fails, the rest cannot run.
 * @type {{id: string, rule: string, claim: string, run: (file: ModuleFile) => unknown, essential?: boolean}[]}
 */
export const checks = [
  { id: "valid", rule: "WASM-3", claim: "validates with the allowed features", run: checkValid, essential: true },
  { id: "no-imports", rule: "WASM-1", claim: "imports nothing", run: checkImports, essential: true },
  { id: "exports", rule: "WASM-1", claim: "exports memory, abi, alloc and call", run: checkExports, essential: true },
  { id: "no-start", rule: "WASM-1", claim: "has no start section",
    run: (file) => demand(!file.shape.hasStart, "has a start section") },
  { id: "memory", rule: "WASM-2", claim: `has exactly ${memoryPages} pages of memory`, run: checkMemory },
  { id: "instantiates", rule: "WASM-1", claim: "instantiates", run: (file) => file.instantiate(), essential: true },
  { id: "buffer", rule: "WASM-4", claim: "answers a plain request in a buffer", run: checkBuffer, essential: true },
  { id: "abi-name", rule: "WASM-5", claim: `keeps "${abiName}" in the buffer from abi()`, run: checkAbiName },
  { id: "alloc-limits", rule: "WASM-6", claim: "reserves from 0 to 32 MiB, and no more", run: checkAllocLimits },
  { id: "alloc-releases", rule: "WASM-6", claim: "releases the last reservation in alloc", run: checkAllocReleases },
  { id: "oversized", rule: "WASM-7", claim: "answers `oversized` without reading memory", run: checkOversized },
  { id: "reservation", rule: "WASM-7", claim: "answers only for the current reservation", run: checkReservation },
  { id: "shorter-length", rule: "WASM-7", claim: "reads only the length it is given", run: checkShorterLength },
  { id: "long-response", rule: "WASM-7", claim: "gives no answer in place of one over 4 MiB", run: checkLongResponse },
  { id: "reuse", rule: "WASM-8", claim: "goes on answering as a fresh instance would", run: checkReuse },
  { id: "stack", rule: "WASM-8", claim: "refuses deep nesting without exhausting its stack", run: checkStack },
];
