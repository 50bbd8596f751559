import { setTimeout as sleep } from "node:timers/promises";
import { now, until } from "./clock.mjs";
import { Reading } from "./reading.mjs";

/** @import { Bag } from "../nostr/bag.mjs" */
/** @import { Connection } from "./connection.mjs" */

/** Events that come together are looked at together. */
const SETTLING_MS = 20;

/**
 * Something that the client follows: a game, a challenge, or its inbox.
 * @typedef {object} Subject
 * @property {(reading: Reading) => Promise<void>} read
 * @property {(connection: Connection, hasNews: boolean) => Promise<"done" | void>} act Once done, only news wakes it.
 * @property {() => string[]} roots Its news is whatever cites one of these ids.
 */

/** Lets a subject act, one act at a time, and only on a bag that is known to be whole (LIVE-13). */
export class Follower {
  isDone = false;
  #isAwake = false;
  #isDue = false;
  #hasNews = true;
  /** The last that ran to its end. @type {Reading | undefined} */
  #reading;

  /**
   * @param {Subject} subject
   * @param {{bag: Bag, connection?: Connection}} client
   */
  constructor(subject, client) {
    this.subject = subject;
    this.client = client;
  }

  notify() {
    this.#hasNews = true;
    this.wake();
  }

  async wake() {
    this.#isDue = true;
    if (this.#isAwake) return;
    this.#isAwake = true;
    while (this.#isDue) {
      await sleep(SETTLING_MS);
      this.#isDue = false;
      try {
        await this.#step();
      } catch (error) {
        console.error(`will try again: ${error}`);
        this.#reading = undefined;
        this.#isDue = true;
        await until(now() + 1);
      }
    }
    this.#isAwake = false;
  }

  async #step() {
    const { bag, connection } = this.client;
    this.isDone = false;
    if (!connection?.isOpen) return;
    if (this.#reading?.connection !== connection || this.#reading.missing.some((id) => bag.get(id))) {
      const reading = new Reading(connection, bag);
      await this.subject.read(reading);
      this.#reading = reading;
      this.#hasNews = true;
    }
    const hasNews = this.#hasNews;
    this.#hasNews = false;
    this.isDone = (await this.subject.act(connection, hasNews)) === "done";
  }
}
