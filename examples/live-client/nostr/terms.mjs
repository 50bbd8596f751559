// The terms of a match, which several kinds state in the same way (MATCH-1 to MATCH-4, PAIR-3).
import { matching, need } from "./breach.mjs";
import { atMostOne, decimal, exactly, identifier, marked, named, one } from "./tags.mjs";
import { TIME_LIMIT } from "./timing.mjs";

/** @import { Seat } from "../kernel.mjs" */
/** @import { Told } from "./bag.mjs" */
/** @import { Event } from "./event.mjs" */
/** @import { Designation } from "./timing.mjs" */

/** @typedef {{game: string, rules: string, designation: Designation}} Terms */
/** @typedef {[duration: number, increment: number | null, plies: number | null]} Period */
/** @typedef {Record<Seat, string>} Seats Each seat's key. */
/** @typedef {Record<string, string | undefined>} Variants Each player's variant, where it is fixed. */

/** @type {(event: Event, told: Told) => Terms} */
export function readTerms(event, told) {
  return { game: readGame(event), rules: one(marked(event, "e", "rules")), designation: readDesignation(event, told) };
}

/** MATCH-1. @param {Event} event */
export function readGame(event) {
  return identifier(one(named(event, "game"))[1]);
}

/** MATCH-3. @type {(event: Event, told: Told) => Designation} */
function readDesignation(event, told) {
  const relays = named(event, "timing_relay").map(([, relay]) => {
    need(relay?.startsWith("wss://") || told.plainRelays.includes(relay));
    return { relay };
  });
  const timestampers = marked(event, "p", "timestamper").map((timestamper) => ({ timestamper }));
  return one([...relays, ...timestampers]);
}

/** MATCH-4. @type {(event: Event) => Period[]} */
export function readTimeControl(event) {
  const tags = named(event, "time_control");
  need(tags.length > 0);
  return tags.map(([, ...values]) => {
    need(values.length <= 3);
    const [duration, increment = null, plies = null] = values.map(decimal);
    need(duration < TIME_LIMIT && (increment ?? 0) < TIME_LIMIT);
    need(plies === null ? duration > 0 : plies >= 1 && plies < 2 ** 31);
    return [duration, increment, plies];
  });
}

/** DC-5, PAIR-4. @type {(event: Event, name: "accept_until" | "found_until") => number} */
export function readDeadline(event, name) {
  const deadline = decimal(one(named(event, name))[1]);
  need(deadline > event.created_at);
  return deadline;
}

/**
 * Besides the timestamper, the event has just this many `p` tags (DC-1, OC-1, PAIR-2).
 * @type {(event: Event, terms: Terms, count: number) => void}
 */
export function needNoOtherKeys(event, { designation }, count) {
  exactly(designation.timestamper ? count + 1 : count, named(event, "p"));
}

/** The two players, as the `player` and the `seat` tags must both name them. @type {(event: Event) => Seats} */
export function readSeats(event) {
  const tags = exactly(2, named(event, "seat"));
  const [first, second] = ["first", "second"].map((seat) => one(tags.filter((tag) => tag[2] === seat))[1]);
  need(first !== second && areThePlayers(marked(event, "p", "player"), { first, second }));
  return { first, second };
}

/** PAIR-3. @type {(event: Event, seats: Seats) => Variants} */
export function readBothVariants(event, seats) {
  const tags = named(event, "variant");
  need(
    areThePlayers(
      tags.map((tag) => tag[1]),
      seats,
    ),
  );
  return Object.fromEntries(tags.map(([, key, variant]) => [key, identifier(variant)]));
}

/**
 * DC-3, OC-2.
 * @param {Event} event
 * @param {string[]} owners Those for whom it may fix a variant.
 * @returns {Variants}
 */
export function readOfferedVariants(event, owners) {
  /** @type {Variants} */
  const variants = {};
  for (const tag of named(event, "variant")) {
    const [, owner, variant] = exactly(3, tag);
    need(owners.includes(owner) && !variants[owner]);
    variants[owner] = identifier(variant);
  }
  return variants;
}

/** DC-4. @param {Event} event */
export function readOfferedSeat(event) {
  const tag = atMostOne(named(event, "seat"));
  return tag && /** @type {Seat} */ (matching(tag[1], /^(first|second)$/));
}

/** @type {(keys: string[], seats: Seats) => boolean} */
export function areThePlayers(keys, { first, second }) {
  return keys.length === 2 && keys.includes(first) && keys.includes(second);
}

/** A term that was left open is kept by any choice. @type {<T>(offered: T | undefined, chosen: T) => boolean} */
export function isKept(offered, chosen) {
  return offered === undefined || offered === chosen;
}

/** For values made by the functions above, whose members come in one order. @type {<T>(a: T, b: T) => boolean} */
export function same(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}
