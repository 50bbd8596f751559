// The events that a player writes, before they are stamped, mined and signed (GEN-1).
import { KIND } from "../nostr/event.mjs";

/** @import { Verdict } from "../kernel.mjs" */
/** @import { DirectChallenge } from "../nostr/direct-challenge.mjs" */
/** @import { Session } from "../nostr/judge.mjs" */
/** @import { Seats } from "../nostr/terms.mjs" */

/** @typedef {{kind: number, tags: string[][], content: string}} Draft */

/** @type {(challenge: DirectChallenge, seats: Seats, variants: Record<string, string>, position: string) => Draft} */
export function draftGameSession({ event, terms: { game, rules, designation } }, seats, variants, position) {
  const { relay, timestamper } = designation;
  const tags = [
    ["e", event.id, "", "direct_challenge"],
    relay !== undefined ? ["timing_relay", relay] : ["p", timestamper, "", "timestamper"],
    ["game", game],
    ["e", rules, "", "rules"],
    ...playerTags(seats),
    ...Object.entries(variants).map(([key, variant]) => ["variant", key, variant]),
  ];
  return { kind: KIND.gameSession, tags, content: position };
}

/** @type {(session: Session, ply: {opponent: string, step: number, content: string, draw: boolean}) => Draft} */
export function draftPly(session, { opponent, step, content, draw }) {
  const tags = [
    ["e", session.event.id, "", "game_session"],
    ["p", opponent, "", "opponent"],
    ["step", String(step)],
  ];
  if (draw) tags.push(["draw"]);
  return { kind: KIND.ply, tags, content };
}

/** @type {(session: Session, verdict: Verdict) => Draft} */
export function draftConclusion({ event, seats }, { status, result }) {
  const tags = [
    ["e", event.id, "", "game_session"],
    ...playerTags(seats),
    ["result", seats.first, String(result.first)],
    ["result", seats.second, String(result.second)],
  ];
  return { kind: KIND.conclusion, tags, content: status };
}

/** @param {Seats} seats */
function playerTags({ first, second }) {
  return [
    ["p", first, "", "player"],
    ["p", second, "", "player"],
    ["seat", first, "first"],
    ["seat", second, "second"],
  ];
}
