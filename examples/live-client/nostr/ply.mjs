// Kind 3423, Ply (events.md, section 7), and what the kernel is given of a session (MAP-1 to MAP-3).
import { reader } from "./bag.mjs";
import { need, unlessBreached } from "./breach.mjs";
import { KIND } from "./event.mjs";
import { atMostOne, decimal, exactly, marked, named, needProofOfWork, one } from "./tags.mjs";
import { areThePlayers } from "./terms.mjs";
import { timingOf } from "./timing.mjs";

/** @import { Bag } from "./bag.mjs" */
/** @import { Session } from "./judge.mjs" */

const readPly = reader(KIND.ply, (event, bag) => {
  one(named(event, "e")); // PLY-1
  one(marked(event, "e", "game_session"));
  one(named(event, "p")); // PLY-3
  const opponent = one(marked(event, "p", "opponent"));
  const step = decimal(one(named(event, "step"))[1]);
  need(step >= 1 && step <= bag.told.kernel.description.max_step); // PLY-4, PLY-8
  const draw = atMostOne(named(event, "draw"));
  if (draw) exactly(1, draw); // PLY-5
  need(/^[^\0-\x1f\x7f-\x9f\u202a-\u202e]{1,256}$/u.test(event.content)); // PLY-6
  needProofOfWork(event);
  return { event, opponent, step, draw: draw !== undefined };
});

/**
 * The Plies that break no rule, legal or not (PLY-8). A pending one has no `timing`.
 * @param {Bag} bag
 * @param {Session} session
 */
export function pliesOf(bag, session) {
  const plies = bag.citing(session.event.id).map((id) =>
    unlessBreached(() => {
      const ply = readPly(bag, id);
      need(ply && areThePlayers([ply.event.pubkey, ply.opponent], session.seats)); // PLY-2, PLY-3
      return { ...ply, timing: timingOf(bag, ply.event, session.terms.designation) };
    }),
  );
  return plies.filter((ply) => ply !== undefined);
}

/**
 * The members that the kernel's session operations share. Timings are already settled here, so an attested session
 * goes to it as the self-timed one with the same answers (LAW-11).
 * @param {Bag} bag
 * @param {Session} session Open or concluded.
 */
export function recordOf(bag, session) {
  const { id, content: position } = session.event;
  const timed = pliesOf(bag, session).filter((ply) => ply.timing !== undefined);
  return {
    session: {
      id,
      ...session.seats,
      timestamper: null,
      time_control: session.timeControl,
      position,
      start: session.start,
    },
    plies: timed.map(({ event, step, draw, timing }) => {
      return {
        id: event.id,
        signer: event.pubkey,
        session: id,
        step,
        draw,
        content: event.content,
        created_at: timing,
      };
    }),
    attestations: [],
  };
}
