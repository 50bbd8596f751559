// Keeps a connection, puts what arrives in the bag, and follows every challenge and game that names this client.
import { setTimeout as sleep } from "node:timers/promises";
import { unlessBreached } from "../nostr/breach.mjs";
import { KIND } from "../nostr/event.mjs";
import { marked, named, one } from "../nostr/tags.mjs";
import { challengeSubject } from "./challenge.mjs";
import { now, until } from "./clock.mjs";
import { Connection } from "./connection.mjs";
import { Follower } from "./follower.mjs";
import { gameSubject } from "./game.mjs";

/** @import { Bag } from "../nostr/bag.mjs" */
/** @import { Event } from "../nostr/event.mjs" */
/** @import { Author } from "./author.mjs" */
/** @import { Subject } from "./follower.mjs" */
/** @import { Player } from "./game.mjs" */

const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 2000;

export class Lobby {
  /** Set once it is watching. @type {Connection | undefined} */
  connection;
  /** By the kind and id of the event that each follows. @type {Map<string, Follower>} */
  #followers = new Map();

  /**
   * @param {Bag} bag
   * @param {Author} author
   * @param {Player} player
   */
  constructor(bag, author, player) {
    this.bag = bag;
    this.author = author;
    this.player = player;
  }

  async run() {
    // The relay is the client's only memory: after a restart or an outage, this finds its games again (LIVE-14).
    const inbox = { kinds: [KIND.directChallenge, KIND.gameSession], "#p": [this.author.key] };
    this.#follow("inbox", { roots: () => [], read: (reading) => reading.all(inbox), async act() {} });
    await Promise.all([this.#stayConnected(), this.#tick()]);
  }

  /** @param {string} session */
  wake(session) {
    this.#followers.get(`game ${session}`)?.wake();
  }

  async #stayConnected() {
    const { key, relay } = this.author;
    const kinds = [KIND.pairing, KIND.directChallenge, KIND.gameSession, KIND.ply, KIND.conclusion];
    for (let pause = FIRST_RETRY_MS; ; pause = Math.min(2 * pause, LONGEST_RETRY_MS)) {
      try {
        const connection = await Connection.open(relay, (event) => this.#receive(event));
        await connection.watch({ kinds, "#p": [key] }, { kinds, authors: [key] });
        this.connection = connection;
        pause = FIRST_RETRY_MS;
        this.#wakeAll();
        await connection.closed;
      } catch (error) {
        console.error(`will connect again: ${error}`);
      }
      await sleep(pause);
    }
  }

  /** Flags fall without any event. */
  async #tick() {
    for (;;) {
      await until(now() + 1);
      this.#wakeAll();
    }
  }

  #wakeAll() {
    for (const follower of this.#followers.values()) if (!follower.isDone) follower.wake();
  }

  /** @param {Event} event */
  #receive(event) {
    if (this.bag.get(event.id)) return;
    this.bag.add(event);
    this.#discover(event);
    // Two steps lead from an attestation to its Ply's session, or to a Game Session's founding.
    const cited = idsCitedBy(event);
    const touched = new Set([event.id, ...cited, ...cited.flatMap((id) => idsCitedBy(this.bag.get(id)))]);
    for (const follower of this.#followers.values()) {
      if (follower.subject.roots().some((id) => touched.has(id))) follower.notify();
    }
  }

  /** @param {Event} event */
  #discover(event) {
    const { bag, author, player } = this;
    if (event.kind === KIND.directChallenge)
      this.#follow(`challenge ${event.id}`, challengeSubject(bag, author, event.id));
    const isPlay = event.kind === KIND.ply || event.kind === KIND.conclusion;
    const playedIn = isPlay ? unlessBreached(() => one(marked(event, "e", "game_session"))) : undefined;
    const session = event.kind === KIND.gameSession ? event.id : playedIn;
    if (session) this.#follow(`game ${session}`, gameSubject(bag, author, player, session));
  }

  /** @type {(name: string, subject?: Subject) => void} */
  #follow(name, subject) {
    if (!subject || this.#followers.has(name)) return;
    const follower = new Follower(subject, this);
    this.#followers.set(name, follower);
    follower.wake();
  }
}

/** @param {Event | undefined} event */
function idsCitedBy(event) {
  return event ? named(event, "e").map((tag) => tag[1]) : [];
}
