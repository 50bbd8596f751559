// Runs the module named by the last argument, for WasmModule. A message is a letter, a 4-byte little-endian length
// and that many bytes. The line that answers it is "=" and the result in hex, or "!" and the cause of a failure in hex.
import { readFileSync, readSync, writeSync } from "node:fs";
import { ModuleFile, checks } from "./checks.mjs";

const subject = new ModuleFile(readFileSync(process.argv[process.argv.length - 1]));
/** @type {ReturnType<ModuleFile["instantiate"]> | undefined} */
let serving;

/** @type {Record<string, (argument: Buffer) => Buffer>} */
const verbs = {
  a: (request) => (serving ??= subject.instantiate()).ask(request),
  l: () => Buffer.from(JSON.stringify(checks)),
  c: (id) => {
    checks.find((check) => check.id === id.toString())?.run(subject);
    return Buffer.alloc(0);
  },
};

/** @param {number} length */
function receive(length) {
  const bytes = Buffer.allocUnsafe(length);
  for (let filled = 0; filled < length; ) {
    const size = readSync(0, bytes, filled, length - filled, null);
    if (size === 0) process.exit(0);
    filled += size;
  }
  return bytes;
}

/** @param {string} verb @param {Buffer} argument */
function perform(verb, argument) {
  try {
    return `=${verbs[verb](argument).toString("hex")}\n`;
  } catch (error) {
    serving = undefined;
    const { name, message } = /** @type {Error} */ (error);
    return `!${Buffer.from(name === "Error" ? message : `failed with a ${name}: ${message}`).toString("hex")}\n`;
  }
}

for (;;) {
  const header = receive(5);
  const line = Buffer.from(perform(header.toString("latin1", 0, 1), receive(header.readUInt32LE(1))), "latin1");
  for (let sent = 0; sent < line.length; ) sent += writeSync(1, line, sent);
}
