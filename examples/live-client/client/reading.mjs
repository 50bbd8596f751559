// Reading from the relay all that a verdict needs (RELAY-3, RELAY-5). A read that is cut short throws.
import { readDirectChallenge } from "../nostr/direct-challenge.mjs";
import { KIND } from "../nostr/event.mjs";
import { readGameSession } from "../nostr/game-session.mjs";
import { foundingsOfSlot } from "../nostr/judge.mjs";
import { readPairing } from "../nostr/pairing.mjs";

/** @import { Filter } from "nostr-tools/filter" */
/** @import { Bag } from "../nostr/bag.mjs" */
/** @import { Designation } from "../nostr/timing.mjs" */
/** @import { Connection } from "./connection.mjs" */

const PAGE = 200;
const MOST_IDS_IN_A_FILTER = 100;

/** One attempt to bring part of the bag up to date. */
export class Reading {
  /** The events that were named and that the relay lacked. If one turns up, there is more to read. @type {string[]} */
  missing = [];

  /**
   * @param {Connection} connection It puts what it receives in the bag.
   * @param {Bag} bag
   */
  constructor(connection, bag) {
    this.connection = connection;
    this.bag = bag;
  }

  /**
   * A short page proves nothing, since the relay's own cap may be lower than ours.
   * @param {Filter} filter
   */
  async all(filter) {
    /** @type {number | undefined} */
    let until;
    for (;;) {
      const page = await this.connection.readPage({ ...filter, until, limit: PAGE });
      const oldest = Math.min(...page.map((event) => event.created_at));
      if (page.length === 0 || oldest === 0) return;
      // The page may have ended in the middle of a second, so that second is asked for once more.
      until = oldest === until ? oldest - 1 : oldest;
    }
  }

  /** @param {string[]} ids */
  async byId(ids) {
    const absent = () => ids.filter((id) => !this.bag.get(id));
    while (absent().length > 0 && (await this.connection.readPage({ ids: absent() })).length > 0);
    this.missing.push(...absent());
  }

  /** @param {string} id A Game Session's. */
  async session(id) {
    await this.byId([id]);
    const session = readGameSession(this.bag, id);
    if (!session) return;
    await this.#founding(session.founding);
    const foundings = foundingsOfSlot(this.bag, session);
    const kinds = [KIND.gameSession, KIND.ply, KIND.conclusion];
    await this.all({ kinds, authors: Object.values(session.seats), "#e": [id, ...foundings] });
    await this.#attestations(session.terms.designation, [id, ...foundings]);
  }

  /**
   * A Direct Challenge's answers so far.
   * @param {string} id
   * @param {string} opponent
   */
  async acceptances(id, opponent) {
    await this.#founding(id);
    await this.all({ kinds: [KIND.gameSession], authors: [opponent], "#e": [id] });
  }

  /** @param {string} id */
  async #founding(id) {
    await this.byId([id]);
    const challenge = readDirectChallenge(this.bag, id);
    await this.byId(readPairing(this.bag, id)?.entries ?? []);
    if (!challenge?.rematch) return;
    const { challenger, opponent, rematch } = challenge;
    await this.all({ kinds: [KIND.directChallenge], authors: [challenger, opponent], "#e": [rematch.of] });
    await this.byId([rematch.concludedBy]);
    await this.session(rematch.of);
  }

  /**
   * Those of these events and of whatever cites them.
   * @param {Designation} designation
   * @param {string[]} roots
   */
  async #attestations({ timestamper }, roots) {
    if (!timestamper) return;
    // Not by session: an attestation counts even if it does not name one (ATT-5).
    const filter = { kinds: [KIND.attestation], authors: [timestamper] };
    await this.connection.watch(filter);
    const citing = roots.flatMap((id) => this.bag.citing(id));
    const ids = [...new Set([...roots, ...citing])].filter((id) => this.bag.get(id)?.kind !== KIND.attestation);
    while (ids.length > 0) await this.all({ ...filter, "#e": ids.splice(0, MOST_IDS_IN_A_FILTER) });
  }
}
