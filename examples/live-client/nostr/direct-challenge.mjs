// Kind 3420, Direct Challenge (events.md, section 5).
import { reader } from "./bag.mjs";
import { need } from "./breach.mjs";
import { KIND } from "./event.mjs";
import { needRulesOfTheGame } from "./rule-system.mjs";
import { exactly, isClean, marked, named, needProofOfWork, one } from "./tags.mjs";
import {
  needNoOtherKeys,
  readDeadline,
  readOfferedSeat,
  readOfferedVariants,
  readTerms,
  readTimeControl,
} from "./terms.mjs";

/** @import { Event } from "./event.mjs" */

/** @typedef {NonNullable<ReturnType<typeof readDirectChallenge>>} DirectChallenge */

/** All but a rematch's link to the old session, which is in `judge.mjs`. */
export const readDirectChallenge = reader(KIND.directChallenge, (event, bag) => {
  const terms = readTerms(event, bag.told);
  needRulesOfTheGame(bag, terms);
  needProofOfWork(event);
  exactly(0, named(event, "expiration")); // DC-5
  need(isClean(event.content) && [...event.content].length <= 255); // DC-6

  // DC-1
  const challenger = event.pubkey;
  const opponent = one(marked(event, "p", "opponent"));
  needNoOtherKeys(event, terms, 1);
  need(new Set([challenger, opponent, terms.designation.timestamper]).size === 3);

  const variants = readOfferedVariants(event, [challenger, opponent]);
  const seat = readOfferedSeat(event);
  const rematch = readRematch(event);
  if (rematch) need(seat && variants[challenger] && variants[opponent]); // DC-7
  const deadline = readDeadline(event, "accept_until");
  return { event, terms, timeControl: readTimeControl(event), deadline, challenger, opponent, variants, seat, rematch };
});

/** DC-7. @param {Event} event */
function readRematch(event) {
  if (named(event, "e").length === 1) return undefined;
  exactly(3, named(event, "e"));
  return { of: one(marked(event, "e", "rematch_of")), concludedBy: one(marked(event, "e", "concluded_by")) };
}
