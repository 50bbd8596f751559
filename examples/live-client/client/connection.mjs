// One WebSocket to a relay (RELAY-1). Nothing is queued for the next one: a signed event goes stale within seconds.
import { once } from "node:events";
import { matchFilters } from "nostr-tools/filter";
import WebSocket from "ws";
import { readEvent } from "../nostr/event.mjs";
import { partsOf } from "../nostr/json.mjs";

/** @import { Filter } from "nostr-tools/filter" */
/** @import { Event } from "../nostr/event.mjs" */

const READ_PATIENCE_MS = 3000;
const OK_PATIENCE_MS = 2000;
const PING_EVERY_MS = 20_000;
/** Relays bound the number of subscriptions. */
const MOST_READS_AT_ONCE = 6;

/** The relay has said that it did not take an event. After any other failure to publish, it may have. */
export class Refusal extends Error {}

/** An answer that the relay owes. */
class Awaited {
  /** @type {(error?: Error) => void} */
  settle = () => {};

  /** @param {number} patience In milliseconds. */
  constructor(patience) {
    this.timer = setTimeout(() => this.settle(new Error("the relay did not answer")), patience);
    /** @type {Promise<void>} */
    this.answered = new Promise((resolve, reject) => {
      this.settle = (error) => {
        clearTimeout(this.timer);
        if (error) reject(error);
        else resolve();
      };
    });
  }
}

export class Connection {
  #socket;
  #onEvent;
  /** @type {Map<string, {filters: Filter[], end: Awaited, page?: Event[]}>} */
  #subscriptions = new Map();
  /** By event id. @type {Map<string, Awaited>} */
  #unacknowledged = new Map();
  /** @type {Map<string, Promise<void>>} */
  #watches = new Map();
  /** Reads take turns in these. */
  #lanes = Array.from({ length: MOST_READS_AT_ONCE }, () => /** @type {Promise<unknown>} */ (Promise.resolve()));
  #requests = 0;

  /**
   * @param {string} url
   * @param {(event: Event) => void} onEvent Gets every valid event that the relay is seen to hold, repeats included.
   */
  static async open(url, onEvent) {
    const connection = new Connection(new WebSocket(url, { handshakeTimeout: READ_PATIENCE_MS }), onEvent);
    await once(connection.#socket, "open");
    return connection;
  }

  /**
   * @param {WebSocket} socket
   * @param {(event: Event) => void} onEvent
   */
  constructor(socket, onEvent) {
    this.#socket = socket;
    this.#onEvent = onEvent;
    let isAlive = true;
    const pinging = setInterval(() => {
      if (isAlive) socket.ping();
      else this.close();
      isAlive = false;
    }, PING_EVERY_MS);
    socket.on("pong", () => (isAlive = true));
    socket.on("message", (data) => this.#receive(data.toString()));
    socket.on("error", (error) => console.error(`relay: ${error.message}`));
    /** @type {Promise<void>} */
    this.closed = new Promise((resolve) => {
      socket.on("close", () => {
        clearInterval(pinging);
        const lost = new Error("the connection was lost");
        for (const { end } of this.#subscriptions.values()) end.settle(lost);
        for (const ok of this.#unacknowledged.values()) ok.settle(lost);
        resolve();
      });
    });
  }

  get isOpen() {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  close() {
    this.#socket.terminate();
  }

  /**
   * Has new events sent for as long as the connection lasts. A read made after this leaves no gap.
   * @param {Filter[]} filters
   */
  async watch(...filters) {
    const key = JSON.stringify(filters);
    if (!this.#watches.has(key)) {
      const watching = this.#subscribe(
        `watch${this.#requests++}`,
        filters.map((filter) => ({ ...filter, limit: 0 })),
      );
      this.#watches.set(key, watching);
      watching.catch(() => this.close());
    }
    await this.#watches.get(key);
  }

  /**
   * The stored events that the relay gives for one request. It fails unless the relay says that they are all there.
   * @param {Filter} filter
   * @returns {Promise<Event[]>}
   */
  readPage(filter) {
    const number = this.#requests++;
    const read = async () => {
      const name = `read${number}`;
      /** @type {Event[]} */
      const page = [];
      try {
        await this.#subscribe(name, [filter], page);
        return page;
      } finally {
        if (this.#subscriptions.delete(name) && this.isOpen) this.#send(["CLOSE", name]);
      }
    };
    const lane = number % MOST_READS_AT_ONCE;
    return (this.#lanes[lane] = this.#lanes[lane].then(read, read));
  }

  /**
   * Succeeds only if the relay has the event (GEN-3).
   * @param {Event} event
   */
  async publish(event) {
    this.#send(["EVENT", event]);
    const ok = new Awaited(OK_PATIENCE_MS);
    this.#unacknowledged.set(event.id, ok);
    await ok.answered.finally(() => this.#unacknowledged.delete(event.id));
    this.#onEvent(event); // A relay need not send it back.
  }

  /** @type {(name: string, filters: Filter[], page?: Event[]) => Promise<void>} */
  async #subscribe(name, filters, page) {
    this.#send(["REQ", name, ...filters]);
    const end = new Awaited(READ_PATIENCE_MS);
    this.#subscriptions.set(name, { filters, end, page });
    await end.answered;
  }

  /** @param {unknown[]} message */
  #send(message) {
    if (!this.isOpen) throw new Error("the connection was lost");
    this.#socket.send(JSON.stringify(message));
  }

  /** @param {string} text */
  #receive(text) {
    const [type, subject, detail, reason] = parseMessage(text);
    const subscription = this.#subscriptions.get(subject);
    if (type === "OK") {
      const isAccepted = detail === true || String(reason).startsWith("duplicate:");
      this.#unacknowledged.get(subject)?.settle(isAccepted ? undefined : new Refusal(String(reason)));
    } else if (type === "EVENT" && subscription) {
      subscription.end.timer.refresh();
      const event = readEvent(partsOf(text)[2] ?? "");
      if (!event || !matchFilters(subscription.filters, event)) return;
      subscription.page?.push(event);
      this.#unacknowledged.get(event.id)?.settle();
      this.#onEvent(event);
    } else if (type === "EOSE") {
      subscription?.end.settle();
    } else if (type === "CLOSED" && subscription) {
      this.#subscriptions.delete(subject);
      const isCutShort = /^[a-z-]+:/.test(detail); // RELAY-3
      subscription.end.settle(isCutShort ? new Error(`the relay ended a read: ${JSON.stringify(detail)}`) : undefined);
      if (!subscription.page) this.close(); // Without a watch, events would be missed.
    }
  }
}

/** @type {(text: string) => any[]} */
function parseMessage(text) {
  try {
    const message = JSON.parse(text);
    return Array.isArray(message) ? message : [];
  } catch {
    return [];
  }
}
