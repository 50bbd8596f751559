// Finding and reading tags (TAG-1 to TAG-7), and proof of work. Whatever is not as asked is a breach.
import { getPow } from "nostr-tools/nip13";
import { hex, matching, need } from "./breach.mjs";

/** @import { Event } from "./event.mjs" */

/** @type {(event: Event, name: string) => string[][]} */
export function named(event, name) {
  return event.tags.filter((tag) => tag[0] === name);
}

/**
 * The ids or keys in the `e` or `p` tags that have a marker (TAG-1).
 * @type {(event: Event, name: "e" | "p", marker: string) => string[]}
 */
export function marked(event, name, marker) {
  return named(event, name)
    .filter((tag) => tag[3] === marker)
    .map((tag) => hex(tag[1]));
}

/** @type {<T>(count: number, items: T[]) => T[]} */
export function exactly(count, items) {
  need(items.length === count);
  return items;
}

/** @type {<T>(items: T[]) => T} */
export function one(items) {
  return exactly(1, items)[0];
}

/** @type {<T>(items: T[]) => T | undefined} */
export function atMostOne(items) {
  need(items.length <= 1);
  return items[0];
}

/** TAG-6. Above 2^53 it is rounded, which changes no comparison with an instant. @param {unknown} value */
export function decimal(value) {
  return Number(matching(value, /^(0|[1-9]\d{0,18})$/));
}

/** TAG-6. @param {unknown} value */
export function identifier(value) {
  return matching(value, /^[a-z][a-z0-9]{0,31}$/);
}

/** TAG-7. @param {string} text */
export function isClean(text) {
  return !/[\0-\x08\v\f\x0e-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]/.test(text);
}

/** @param {string} text */
export function byteLength(text) {
  return new TextEncoder().encode(text).length;
}

/** POW-2 to POW-4. @param {Event} event */
export function needProofOfWork(event) {
  const committed = matching(one(named(event, "nonce"))[2], /^\+?\d+$/);
  need(getPow(event.id) >= Number(committed));
}
