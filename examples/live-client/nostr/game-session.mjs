// Kind 3422, Game Session, as far as it can be judged without its founding (events.md, section 6).
import { reader } from "./bag.mjs";
import { need } from "./breach.mjs";
import { KIND } from "./event.mjs";
import { isHeld } from "./rule-system.mjs";
import { atMostOne, byteLength, decimal, exactly, marked, named, one } from "./tags.mjs";
import { readBothVariants, readSeats, readTerms } from "./terms.mjs";
import { TIME_LIMIT, timingOf } from "./timing.mjs";

/** @import { Kernel } from "../kernel.mjs" */
/** @import { Seats, Variants } from "./terms.mjs" */

/** @typedef {NonNullable<ReturnType<typeof readGameSession>>} GameSession */

export const readGameSession = reader(KIND.gameSession, (event, bag) => {
  // GS-1
  const terms = readTerms(event, bag.told);
  exactly(2, named(event, "e"));
  const pairings = marked(event, "e", "pairing");
  const founding = one([...marked(event, "e", "direct_challenge"), ...pairings]);
  // GS-2, GS-3
  const seats = readSeats(event);
  need(Object.values(seats).includes(event.pubkey));
  const variants = readBothVariants(event, seats);
  // GS-4, STAMP-5
  need(event.content !== "" && byteLength(event.content) <= 4096);
  const startTag = atMostOne(named(event, "start_at"));
  const startAt = startTag ? decimal(startTag[1]) : 0;
  need(startAt < TIME_LIMIT);

  if (isHeld(bag, terms)) need(event.content === initialPosition(bag.told.kernel, seats, variants)); // GS-8
  const timing = timingOf(bag, event, terms.designation);
  return { event, terms, founding, isPaired: pairings.length > 0, seats, variants, startAt, timing };
});

/** @type {(kernel: Kernel, seats: Seats, variants: Variants) => string | undefined} */
export function initialPosition(kernel, { first, second }, variants) {
  return kernel.description.positions[`${variants[first]}/${variants[second]}`];
}
