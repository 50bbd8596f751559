// A Sanki client that keeps every rule of docs/rules/live.md. README.md is a guide to its parts.
//   sanki live -- node client.mjs
//   sanki live --controlled -- node client.mjs
import { parseArgs } from "node:util";
import { Author } from "./client/author.mjs";
import { bot } from "./client/bot.mjs";
import { Lobby } from "./client/lobby.mjs";
import { readLimits } from "./client/relay-limits.mjs";
import { loadRules } from "./client/rules.mjs";
import { User } from "./client/user.mjs";
import { linesOf } from "./lines.mjs";
import { Bag } from "./nostr/bag.mjs";

const HEX = /^[0-9a-f]{64}$/;

/** @type {(name: string, pattern: RegExp, what: string) => string} */
function setting(name, pattern, what) {
  const value = process.env[name] ?? "";
  if (!pattern.test(value)) throw new Error(`${name} must hold ${what}`);
  return value;
}

/** @type {(user: User, lobby: Lobby) => Promise<void>} */
async function takeActions(user, lobby) {
  for await (const line of linesOf(process.stdin)) {
    const text = line.toString().trim();
    try {
      if (text) lobby.wake(user.take(text));
    } catch (error) {
      console.error(`ignored ${JSON.stringify(text)}: ${error}`);
    }
  }
}

async function main() {
  const { controlled } = parseArgs({ options: { controlled: { type: "boolean" } } }).values;
  const relay = setting("SANKI_RELAY", /^wss?:\/\/./, "a relay's url");
  const secretKey = Buffer.from(setting("SANKI_SECRET_KEY", HEX, "64 lower-case hex digits"), "hex");
  const rules = setting("SANKI_RULES", HEX, "a Rule System's id, in hex");
  const matchmakers = process.env.SANKI_MATCHMAKER ? [setting("SANKI_MATCHMAKER", HEX, "a key, in hex")] : [];

  const [limits, { event, kernel }] = await Promise.all([readLimits(relay), loadRules(relay, rules)]);
  const withoutSlashes = (/** @type {string} */ url) => url.replace(/\/+$/, "");
  const bag = new Bag({
    // All that is in the bag was read from this relay, or had its `OK` (TOLD-1).
    accepted: (_id, timingRelay) => withoutSlashes(timingRelay) === withoutSlashes(relay),
    rules: [rules],
    matchmakers,
    kernel,
    plainRelays: [relay],
  });
  bag.add(event);

  const user = controlled || process.env.SANKI_CONTROLLED === "1" ? new User() : undefined;
  const lobby = new Lobby(bag, new Author(secretKey, relay, limits), user ?? bot);
  await (user ? Promise.race([lobby.run(), takeActions(user, lobby)]) : lobby.run());
}

try {
  await main();
  process.exit(0);
} catch (error) {
  const { message, cause } = /** @type {Error} */ (error);
  console.error(`client: ${message}${cause ? ` (${cause})` : ""}`);
  process.exit(2);
}
