// Valid events (events.md, section 2).
import { isAuthentic } from "../signature.mjs";
import { hex, matching, need, unlessBreached } from "./breach.mjs";
import { escapesLoneSurrogate, partsOf } from "./json.mjs";

/** @typedef {import("nostr-tools/pure").Event} Event */

export const KIND = {
  attestation: 3410,
  ruleSystem: 3417,
  openChallenge: 3418,
  pairing: 3419,
  directChallenge: 3420,
  gameSession: 3422,
  ply: 3423,
  conclusion: 3425,
};

/**
 * @param {string} text As received: some of the rules cannot be checked once it is parsed.
 * @returns {Event | undefined} Undefined if it is invalid.
 */
export function readEvent(text) {
  return unlessBreached(() => {
    const member = membersOf(text);
    const event = {
      id: hex(JSON.parse(member("id"))),
      pubkey: hex(JSON.parse(member("pubkey"))),
      sig: matching(JSON.parse(member("sig")), /^[0-9a-f]{128}$/),
      created_at: Number(matching(member("created_at"), /^\d+$/)), // NOSTR-5
      kind: Number(matching(member("kind"), /^\d+$/)),
      tags: JSON.parse(member("tags")),
      content: JSON.parse(member("content")),
    };
    need(event.kind <= 65535 && Number.isSafeInteger(event.created_at) && isString(event.content)); // NOSTR-3
    need(Array.isArray(event.tags) && event.tags.every(isTag));
    need(isAuthentic(event, text));
    return event;
  });
}

/**
 * @param {string} text
 * @returns {(name: string) => string} The text of a member, which must be there exactly once (NOSTR-1, NOSTR-7).
 */
function membersOf(text) {
  need(isJsonObject(text) && !escapesLoneSurrogate(text)); // NOSTR-6
  const parts = partsOf(text);
  const names = parts.map((_, index) => (index % 2 === 1 ? JSON.parse(parts[index - 1]) : undefined));
  return (name) => {
    const values = parts.filter((_, index) => names[index] === name);
    need(values.length === 1);
    return values[0];
  };
}

/** @param {string} text */
function isJsonObject(text) {
  try {
    JSON.parse(text);
    return text.trimStart().startsWith("{");
  } catch {
    return false;
  }
}

/** NOSTR-4. @param {unknown} tag */
function isTag(tag) {
  return Array.isArray(tag) && tag.length > 0 && tag.every(isString);
}

/** @param {unknown} value */
function isString(value) {
  return typeof value === "string";
}
