// `validate_event` (WOP-3), judged by nostr-tools.
//   sanki check --op validate_event --strict --known-failures known-failures.txt -- node adapter.mjs
import { createInterface } from "node:readline";
import { getPow } from "nostr-tools/nip13";
import { verifyEvent } from "nostr-tools/pure";

/** @param {string} code */
const error = (code) => ({ error: { code, message: "" } });

/** @param {string} text */
function validate(text) {
  try {
    const event = JSON.parse(text);
    return verifyEvent(event) ? { difficulty: getPow(event.id), id: event.id, valid: true } : { valid: false };
  } catch {
    return { valid: false };
  }
}

/** @param {{op: unknown, text: unknown}} request */
function answer({ op, text, ...others }) {
  if (op !== "validate_event") return error("unsupported_op");
  return typeof text === "string" && Object.keys(others).length === 0 ? validate(text) : error("malformed");
}

for await (const line of createInterface({ input: process.stdin })) {
  try {
    console.log(JSON.stringify(answer(JSON.parse(line))));
  } catch {
    console.log(JSON.stringify(error("malformed")));
  }
}
