// Puts the Nostr layer, and the module under it, to the suite:
//   sanki check --strict --op validate_event,judge_events -- node adapter.mjs sanki.wasm
import { readFileSync } from "node:fs";
import { Kernel, KernelError } from "./kernel.mjs";
import { linesOf } from "./lines.mjs";
import { answer, OPERATIONS } from "./nostr/operations.mjs";

if (process.argv.length !== 3) {
  console.error("usage: node adapter.mjs MODULE.wasm");
  process.exit(2);
}
const kernel = new Kernel(readFileSync(process.argv[2]));

/** @param {Buffer} request */
function respond(request) {
  // The module says `unsupported_op` only of a request whose JSON is strictly right (ABI-30).
  const response = kernel.exchange(request);
  if (!response.startsWith('{"error":{"code":"unsupported_op"')) return response;
  const parsed = JSON.parse(request.toString());
  if (!Object.hasOwn(OPERATIONS, parsed.op)) return response;
  try {
    return JSON.stringify(answer(parsed, kernel), withSortedMembers);
  } catch (error) {
    if (!(error instanceof KernelError)) throw error;
    return JSON.stringify({ error: { code: error.code, message: error.message } }); // WOP-8
  }
}

/** ABI-6. @type {(name: string, value: unknown) => unknown} */
function withSortedMembers(_name, value) {
  if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}

for await (const line of linesOf(process.stdin)) console.log(respond(line));
