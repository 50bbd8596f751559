// Kind 3425, Conclusion: its first seven constraints (events.md, section 9). The eighth is in `judge.mjs`.
import { reader } from "./bag.mjs";
import { hex, matching, need } from "./breach.mjs";
import { KIND } from "./event.mjs";
import { exactly, marked, named, needProofOfWork, one } from "./tags.mjs";
import { readSeats, same } from "./terms.mjs";

/** @import { Seat } from "../kernel.mjs" */
/** @import { Event } from "./event.mjs" */
/** @import { Seats } from "./terms.mjs" */

/** What it claims. `scores` is by key: the order of the tags means nothing. */
export const readClaim = reader(KIND.conclusion, (event) => {
  // C3425-1
  one(named(event, "e"));
  const session = one(marked(event, "e", "game_session"));
  // C3425-6
  const [a, b] = exactly(2, named(event, "result")).map(([, key, score]) => {
    need(named(event, "p").some((tag) => tag[1] === key));
    return { key: hex(key), score: Number(matching(score, /^(100|[1-9]?\d)$/)) };
  });
  need(a.key !== b.key && a.score + b.score === 100);
  // C3425-7
  needProofOfWork(event);
  return { session, status: matching(event.content, /^[a-z]{1,32}$/), scores: { [a.key]: a.score, [b.key]: b.score } };
});

/** C3425-3 to C3425-5. @type {(event: Event, seats: Seats) => Seat} */
export function readInvoker(event, seats) {
  need(Object.values(seats).includes(event.pubkey));
  exactly(2, named(event, "p"));
  need(same(readSeats(event), seats));
  return event.pubkey === seats.first ? "first" : "second";
}
