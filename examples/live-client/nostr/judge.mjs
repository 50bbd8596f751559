// What events come to together. A Conclusion rests on its Game Session, that on its founding and its rivals, and a
// rematch challenge on a Conclusion of an older session. An id is a hash, so this never comes full circle.
//
//   const bag = new Bag(told);
//   for (const text of texts) { const event = readEvent(text); if (event) bag.add(event); }
//   outcomeOf(bag, sessionId);   // {state: "concluded", conclusion: "…", cutoff: 1700000200, verdict: {…}}
import { reader } from "./bag.mjs";
import { need } from "./breach.mjs";
import { readClaim, readInvoker } from "./conclusion.mjs";
import { readDirectChallenge } from "./direct-challenge.mjs";
import { KIND } from "./event.mjs";
import { readGameSession } from "./game-session.mjs";
import { checkEntries, readPairing } from "./pairing.mjs";
import { recordOf } from "./ply.mjs";
import { isHeld } from "./rule-system.mjs";
import { areThePlayers, isKept, same } from "./terms.mjs";
import { earliest, timingOf } from "./timing.mjs";

/** @import { Verdict } from "../kernel.mjs" */
/** @import { Bag } from "./bag.mjs" */
/** @import { DirectChallenge } from "./direct-challenge.mjs" */
/** @import { Event } from "./event.mjs" */
/** @import { GameSession } from "./game-session.mjs" */
/** @import { Period, Terms } from "./terms.mjs" */

/**
 * @typedef {{terms: Terms, timeControl: Period[], deadline: number, pending?: boolean, unverified?: boolean}} Founding
 */
/** @typedef {GameSession & {state: "conforming", timing: number, start: number, timeControl: Period[]}} Session */
/** @typedef {GameSession & ({state: "pending"} | {state: "unverified", start: number})} UnsettledSession */
/** @typedef {{state: "conforming", event: Event, timing: number, verdict: Verdict}} Conclusion */
/**
 * @typedef {{state: "concluded", conclusion: string, cutoff: number, verdict: Verdict}
 *   | {state: "open" | "pending" | "unverified" | "superseded" | "non_conforming"}} Outcome
 */

/** BAG-5. @type {(bag: Bag, id: string) => Outcome} */
export function outcomeOf(bag, id) {
  const session = judgeSession(bag, id);
  if (!session) return { state: "non_conforming" };
  if (session.state !== "conforming") return { state: session.state };
  if (!isCanonical(bag, session)) return { state: "superseded" };
  const claims = bag.citing(id).map((claim) => judgeConclusion(bag, claim));
  const canonical = earliest(claims.filter((claim) => claim?.state === "conforming")); // C3425-15
  if (!canonical) return { state: "open" };
  return { state: "concluded", conclusion: canonical.event.id, cutoff: canonical.timing, verdict: canonical.verdict };
}

/**
 * The lines of C3425-17, in order.
 * @type {(bag: Bag, id: string) => Conclusion | {state: "pending" | "unverified"} | undefined}
 */
export const judgeConclusion = reader(KIND.conclusion, (event, bag) => {
  const claim = readClaim(bag, event.id);
  need(claim);
  if (!bag.get(claim.session)) return { state: "unverified" };
  const session = judgeSession(bag, claim.session);
  need(session && (session.state !== "conforming" || isCanonical(bag, session))); // C3425-2
  const invoker = readInvoker(event, session.seats);
  const cutoff = timingOf(bag, event, session.terms.designation);
  if (cutoff === undefined || session.state === "pending") return { state: "pending" };
  need(cutoff >= session.start); // C3425-9
  if (session.state === "unverified") return { state: "unverified" };
  /** @type {{verdict: Verdict}} */
  const { verdict } = bag.told.kernel.ask({ op: "verdict_at", ...recordOf(bag, session), invoker, cutoff });
  need(claim.status === verdict.status && claim.scores[session.seats.first] === verdict.result.first); // C3425-8
  return { state: "conforming", event, timing: cutoff, verdict };
});

/** GS-5 to GS-9, GS-12, GS-13. @type {(bag: Bag, id: string) => Session | UnsettledSession | undefined} */
export const judgeSession = reader(KIND.gameSession, (event, bag) => {
  const session = readGameSession(bag, event.id);
  need(session);
  const { timing } = session;
  const founding = bag.get(session.founding) && (session.isPaired ? pairingOf : challengeOf)(bag, session);
  if (founding) need(same(session.terms, founding.terms)); // GS-6
  if (timing === undefined) return { ...session, state: "pending" };
  if (founding) need(timing <= founding.deadline); // GS-9
  if (founding?.pending) return { ...session, state: "pending" };
  const start = Math.max(timing, session.startAt); // STAMP-4
  if (!founding || founding.unverified || !isHeld(bag, session.terms))
    return { ...session, state: "unverified", start };
  return { ...session, state: "conforming", timing, start, timeControl: founding.timeControl };
});

/** GS-5 and GS-7, on a Pairing. @type {(bag: Bag, session: GameSession) => Founding} */
function pairingOf(bag, { founding, seats, variants }) {
  const pairing = readPairing(bag, founding);
  need(pairing && same(pairing.seats, seats));
  need(Object.values(seats).every((key) => pairing.variants[key] === variants[key]));
  return { ...pairing, pending: pairing.timing === undefined, unverified: !checkEntries(bag, pairing) };
}

/** GS-5 and GS-7, on a Direct Challenge. @type {(bag: Bag, session: GameSession) => Founding} */
function challengeOf(bag, session) {
  const challenge = readDirectChallenge(bag, session.founding);
  need(challenge && session.event.pubkey === challenge.opponent && keepsOffer(challenge, session));
  need(!challenge.rematch || mayBeRematch(bag, challenge, challenge.rematch));
  return challenge;
}

/** @type {(challenge: DirectChallenge, session: Pick<GameSession, "seats" | "variants">) => boolean} */
function keepsOffer({ challenger, opponent, seat, variants: offered }, { seats, variants }) {
  const players = [challenger, opponent];
  return (
    areThePlayers(players, seats) &&
    (!seat || seats[seat] === challenger) &&
    players.every((key) => isKept(offered[key], variants[key]))
  );
}

/**
 * DC-8 to DC-10. A link that cannot be checked stands (DC-11).
 * @param {Bag} bag
 * @param {DirectChallenge} challenge
 * @param {{of: string, concludedBy: string}} rematch
 * @returns {boolean}
 */
export function mayBeRematch(bag, challenge, { of, concludedBy }) {
  if (!bag.get(of) || !bag.get(concludedBy)) return true;
  const conclusion = readClaim(bag, concludedBy)?.session === of && judgeConclusion(bag, concludedBy);
  if (!conclusion) return false;
  if (conclusion.state !== "conforming") return true;
  const old = /** @type {Session} */ (judgeSession(bag, of));
  const swapped = { seats: { first: old.seats.second, second: old.seats.first }, variants: old.variants };
  const isSameMatch = same(challenge.terms, old.terms) && same(challenge.timeControl, old.timeControl);
  return isSameMatch && keepsOffer(challenge, swapped);
}

/** GS-10, GS-11. @type {(bag: Bag, session: Session) => boolean} */
function isCanonical(bag, session) {
  const rivals = foundingsOfSlot(bag, session)
    .flatMap((founding) => bag.citing(founding).filter((id) => readGameSession(bag, id)?.founding === founding))
    .map((id) => judgeSession(bag, id))
    .filter((rival) => rival?.state === "conforming");
  return earliest(rivals) === session;
}

/** @type {(bag: Bag, session: GameSession) => string[]} */
export function foundingsOfSlot(bag, { founding, seats }) {
  const rematch = readDirectChallenge(bag, founding)?.rematch;
  if (!rematch) return [founding];
  return bag.citing(rematch.of).filter((id) => {
    const other = readDirectChallenge(bag, id);
    return other?.rematch?.of === rematch.of && areThePlayers([other.challenger, other.opponent], seats);
  });
}
