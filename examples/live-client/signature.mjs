// Ids and signatures (NOSTR-8 to NOSTR-11), by nostr-tools.
import { verifyEvent as verifyInJavaScript } from "nostr-tools/pure";
import { setNostrWasm, verifyEvent as verifyInWasm } from "nostr-tools/wasm";
import { initNostrWasm } from "nostr-wasm";

setNostrWasm(await initNostrWasm());
export { finalizeEvent, getPublicKey } from "nostr-tools/wasm";

/** The faster verifier has a fixed heap of about 1 MB, and calls whatever does not fit invalid. */
const LONGEST_FOR_WASM = 100_000;
const MOST_CHARACTERS_REMEMBERED = 50_000_000;

/** Keyed by the whole text: a forgery can carry a real event's id, and its signature too (BAG-2). */
const verified = new Set();
let charactersRemembered = 0;

/**
 * @param {import("./nostr/event.mjs").Event} event Of the right shape, which the verifiers hardly check.
 * @param {string} text What it was read from.
 */
export function isAuthentic(event, text) {
  if (verified.has(text)) return true;
  const verify = text.length > LONGEST_FOR_WASM ? verifyInJavaScript : verifyInWasm;
  if (!verify(event)) return false;
  charactersRemembered += text.length;
  if (charactersRemembered > MOST_CHARACTERS_REMEMBERED) {
    verified.clear();
    charactersRemembered = text.length;
  }
  verified.add(text);
  return true;
}
