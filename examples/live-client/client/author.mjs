// The holder of the key: it stamps, mines, signs and sends (GEN-2 to GEN-4).
import { minePow } from "nostr-tools/nip13";
import { KIND } from "../nostr/event.mjs";
import { finalizeEvent, getPublicKey } from "../signature.mjs";
import { now, until } from "./clock.mjs";
import { Refusal } from "./connection.mjs";
import { readLimits } from "./relay-limits.mjs";

/** @import { Connection } from "./connection.mjs" */
/** @import { Draft } from "./drafts.mjs" */
/** @import { Limits } from "./relay-limits.mjs" */

export class Author {
  #secretKey;

  /**
   * @param {Uint8Array} secretKey
   * @param {string} relay
   * @param {Limits} limits
   */
  constructor(secretKey, relay, limits) {
    this.#secretKey = secretKey;
    this.key = getPublicKey(secretKey);
    this.relay = relay;
    this.limits = limits;
  }

  /**
   * One second ahead (GEN-3), or more so as not to come before the event that is answered.
   * @param {number} earliest
   * @returns {number | undefined} Undefined while the relay would refuse so late a date.
   */
  stamp(earliest) {
    return earliest <= now() + this.limits.ahead ? Math.max(now() + 1, earliest) : undefined;
  }

  /**
   * Tries once. After a failure the caller reads the relay and decides anew, since the right thing to say may have
   * changed with the time (GEN-4).
   * @param {Connection} connection
   * @param {Draft} draft
   * @param {number} stamp
   */
  async publish(connection, draft, stamp) {
    const unsigned = { ...draft, pubkey: this.key, created_at: stamp };
    const needsWork = draft.kind !== KIND.gameSession;
    const mined = needsWork ? minePow(unsigned, this.limits.difficulty, { keepCreatedAt: true }) : unsigned;
    try {
      await connection.publish(finalizeEvent(mined, this.#secretKey));
    } catch (error) {
      if (error instanceof Refusal) {
        if (error.message.startsWith("pow:")) this.limits = await readLimits(this.relay);
      } else if (draft.kind !== KIND.ply) {
        // It may be on its way still. A read shows that it is absent only once it is too old to be accepted.
        await until(stamp + this.limits.back + 1);
      }
      throw error;
    }
  }
}
