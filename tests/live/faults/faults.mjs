// The planted faults of examples/live-client, by the sections of docs/rules/live.md.
//
// A fault has a `name`, the `rule` that it breaks, a `description`, and `patches`: each a file of the example, a text
// in it and what replaces that text, where `$&` stands for the text. It is `controlled` if only that mode
// shows it, and otherwise shows in a bot. `shipped` names the program that really had it (events.md, section 13).
import { believing } from "./believing.mjs";
import { publishing } from "./publishing.mjs";
import { relaying } from "./relaying.mjs";
import { verifying } from "./verifying.mjs";

export const faults = [...publishing, ...verifying, ...believing, ...relaying].map((fault) => ({
  controlled: false,
  ...fault,
}));
