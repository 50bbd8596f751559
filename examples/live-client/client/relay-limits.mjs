// What a relay says of itself (NIP-11), and whether it can time a game (RELAY-4).
import { KIND } from "../nostr/event.mjs";

/**
 * How many seconds a stamp may lie from the present, and the proof of work that is asked.
 * @typedef {{back: number, ahead: number, difficulty: number}} Limits
 */

/** @type {(relay: string) => Promise<Limits>} */
export async function readLimits(relay) {
  const headers = { Accept: "application/nostr+json" };
  const response = await fetch(relay.replace(/^ws/, "http"), { headers, signal: AbortSignal.timeout(10_000) });
  const {
    created_at_lower_limit: back = Infinity,
    created_at_upper_limit: ahead = 1,
    created_at_window_kinds: kinds,
    min_pow_difficulty: difficulty = 0,
  } = (await response.json()).limitation ?? {};
  const timed = [KIND.directChallenge, KIND.gameSession, KIND.ply, KIND.conclusion];
  if (back > 5 || (kinds && !timed.every((kind) => kinds.includes(kind)))) {
    throw new Error(`${relay} accepts backdated events, so it cannot time a game (RELAY-4)`);
  }
  return { back, ahead, difficulty };
}
