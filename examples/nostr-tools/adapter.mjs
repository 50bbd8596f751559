// `validate_event` (WOP-3), judged by nostr-tools.
//   sanki check --op validate_event --strict --known-failures known-failures.txt -- node adapter.mjs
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

/** @param {string} line */
function respond(line) {
  try {
    console.log(JSON.stringify(answer(JSON.parse(line))));
  } catch {
    console.log(JSON.stringify(error("malformed")));
  }
}

// A line ends at LF alone. Node 24's `readline` also ends one at U+2028, which a JSON string may hold.
let unended = "";
for await (const chunk of process.stdin.setEncoding("utf8")) {
  const lines = chunk.split("\n");
  lines[0] = unended + lines[0];
  unended = lines.pop();
  lines.forEach(respond);
}
if (unended) respond(unended);
