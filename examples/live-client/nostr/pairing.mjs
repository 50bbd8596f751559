// Kinds 3419, Pairing, and 3418, Open Challenge (events.md, section 5).
import { reader } from "./bag.mjs";
import { hex, matching, need } from "./breach.mjs";
import { KIND } from "./event.mjs";
import { needRulesOfTheGame } from "./rule-system.mjs";
import { atMostOne, decimal, exactly, marked, named, needProofOfWork, one } from "./tags.mjs";
import {
  areThePlayers,
  isKept,
  needNoOtherKeys,
  readBothVariants,
  readDeadline,
  readOfferedVariants,
  readSeats,
  readTerms,
  readTimeControl,
  same,
} from "./terms.mjs";
import { timingOf } from "./timing.mjs";

/** @import { Bag } from "./bag.mjs" */

/** @typedef {NonNullable<ReturnType<typeof readPairing>>} Pairing */

const readEntry = reader(KIND.openChallenge, (event, bag) => {
  // OC-1
  const terms = readTerms(event, bag.told);
  const matchmaker = one(marked(event, "p", "matchmaker"));
  needNoOtherKeys(event, terms, 1);
  need(named(event, "p").every((tag) => tag[1] !== event.pubkey));
  one(named(event, "e"));
  exactly(0, named(event, "expiration"));
  need(event.content === "");
  needProofOfWork(event);
  const deadline = readDeadline(event, "accept_until");
  // OC-2
  const variants = readOfferedVariants(event, ["self", "opponent"]);
  const filter = atMostOne(named(event, "filter"));
  if (filter) needWellFormedFilter(filter);
  return { player: event.pubkey, matchmaker, terms, timeControl: readTimeControl(event), deadline, variants };
});

/** @param {string[]} tag */
function needWellFormedFilter(tag) {
  if (tag[1] === "rating") {
    const [, , range, rater, kind, scope] = exactly(6, tag);
    need(decimal(range) >= 1 && decimal(range) <= 1000);
    hex(rater);
    matching(kind, /^342[67]$/);
    matching(scope, /^per(game|variant)$/);
  } else {
    matching(exactly(2, tag)[1], /^(everyone|following)$/);
  }
}

export const readPairing = reader(KIND.pairing, (event, bag) => {
  // PAIR-1
  const terms = readTerms(event, bag.told);
  needRulesOfTheGame(bag, terms);
  exactly(3, named(event, "e"));
  const entries = exactly(2, marked(event, "e", "open_challenge"));
  need(event.content === "");
  // PAIR-2, PAIR-3
  const seats = readSeats(event);
  need(!Object.values(seats).includes(event.pubkey));
  needNoOtherKeys(event, terms, 2);
  const variants = readBothVariants(event, seats);

  const deadline = readDeadline(event, "found_until");
  const timing = timingOf(bag, event, terms.designation);
  return { event, terms, timeControl: readTimeControl(event), deadline, entries, seats, variants, timing };
});

/**
 * PAIR-7, PAIR-8.
 * @param {Bag} bag
 * @param {Pairing} pairing
 * @returns {boolean} Whether the players are known to have asked for it.
 */
export function checkEntries(bag, { event, terms, timeControl, entries: ids, seats, variants, timing }) {
  if (!ids.every((id) => bag.get(id))) return bag.told.matchmakers.includes(event.pubkey);
  const [a, b] = ids.map((id) => readEntry(bag, id));
  // PAIR-5
  need(a && b && areThePlayers([a.player, b.player], seats));
  for (const [entry, other] of [
    [a, b],
    [b, a],
  ]) {
    need(entry.matchmaker === event.pubkey && same(entry.terms, terms) && same(entry.timeControl, timeControl));
    need(isKept(entry.variants.self, variants[entry.player]));
    need(isKept(entry.variants.opponent, variants[other.player]));
    need(timing === undefined || timing <= entry.deadline); // PAIR-6
  }
  return true;
}
