// The valid events at hand, and what a verifier must be told besides (events.md, section 10).
import { unlessBreached } from "./breach.mjs";
import { named } from "./tags.mjs";

/** @import { Kernel } from "../kernel.mjs" */
/** @import { Event } from "./event.mjs" */

/**
 * @typedef {object} Told
 * @property {(id: string, relay: string) => boolean} accepted Whether that relay accepted that event (TOLD-1).
 * @property {string[]} rules The Rule Systems that `kernel` stands in for (TOLD-2).
 * @property {string[]} matchmakers Those trusted without their entries (TOLD-3).
 * @property {Kernel} kernel
 * @property {string[]} plainRelays Urls that may be timing relays although they are not `wss://`; for tests.
 */

export class Bag {
  /** @type {Map<string, Event>} */
  #events = new Map();
  /** @type {Map<string, Set<string>>} */
  #citing = new Map();
  /** What each reader has found since the last event came. @type {Map<Function, Map<string, any>>} */
  #findings = new Map();

  /** @param {Told} told */
  constructor(told) {
    this.told = told;
  }

  /** @param {Event} event Valid, so that it cannot hide another with its id (BAG-2). */
  add(event) {
    this.#events.set(event.id, event);
    for (const [, id] of named(event, "e")) this.#citing.set(id, (this.#citing.get(id) ?? new Set()).add(event.id));
    this.#findings.clear();
  }

  /** @param {string} id */
  get(id) {
    return this.#events.get(id);
  }

  /** The ids of the events with an `e` tag that names this one. @param {string} id */
  citing(id) {
    return [...(this.#citing.get(id) ?? [])];
  }

  /**
   * Remembers what it finds, or each rematch in a series would double the work.
   * @template T
   * @param {Event} event
   * @param {(event: Event, bag: Bag) => T} read
   * @returns {T | undefined}
   */
  find(event, read) {
    const found = this.#findings.get(read) ?? new Map();
    this.#findings.set(read, found);
    if (!found.has(event.id))
      found.set(
        event.id,
        unlessBreached(() => read(event, this)),
      );
    return found.get(event.id);
  }
}

/**
 * Makes a function that reads the event with an id. It gives undefined if that is absent, is of another kind or breaks
 * a rule.
 * @template T
 * @param {number} kind
 * @param {(event: Event, bag: Bag) => T} read
 * @returns {(bag: Bag, id: string) => T | undefined}
 */
export function reader(kind, read) {
  return (bag, id) => {
    const event = bag.get(id);
    return event?.kind === kind ? bag.find(event, read) : undefined;
  };
}
