// An open game from one player's seat: how it stands, and the two things that a player can do.
import { KernelError } from "../kernel.mjs";
import { KIND } from "../nostr/event.mjs";
import { judgeConclusion } from "../nostr/judge.mjs";
import { pliesOf, recordOf } from "../nostr/ply.mjs";
import { TIME_LIMIT } from "../nostr/timing.mjs";
import { now } from "./clock.mjs";
import { draftConclusion, draftPly } from "./drafts.mjs";

/** @import { Seat, Verdict } from "../kernel.mjs" */
/** @import { Bag } from "../nostr/bag.mjs" */
/** @import { Session } from "../nostr/judge.mjs" */
/** @import { Author } from "./author.mjs" */
/** @import { Connection } from "./connection.mjs" */

/** @typedef {{anchor: number, clocks: Record<Seat, object>, half_move: number, position: string}} Ongoing */
/** @typedef {"resign" | "accept_draw" | "claim_timeout" | "claim_ending"} Claim */

/** How long its own Conclusion may wait for an attestation before another is signed. */
const ATTESTATION_PATIENCE = 10;

/** It is made anew whenever the game has news. */
export class Table {
  /**
   * @param {Bag} bag
   * @param {Author} author
   * @param {Session} session
   */
  constructor(bag, author, session) {
    this.bag = bag;
    this.author = author;
    this.session = session;
    this.kernel = bag.told.kernel;
    /** @type {Seat} */
    this.seat = session.seats.first === author.key ? "first" : "second";
    this.opponent = session.seats[this.seat === "first" ? "second" : "first"];
    this.plies = pliesOf(bag, session);
    this.record = recordOf(bag, session);

    // Not cut off at the present: a Ply may be stamped ahead of this clock (LIVE-12).
    /** @type {{chain: {at: number, id: string}[], end: {ongoing?: Ongoing, terminal?: {verdict: Verdict}}}} */
    const { chain, end } = this.kernel.ask({ op: "natural_state", ...this.record, cutoff: TIME_LIMIT - 1 });
    this.ongoing = end.ongoing;
    this.ending = end.terminal?.verdict;
    this.anchor = Math.max(session.start, ...chain.map(({ at }) => at));
    /** @type {Seat} */
    this.mover = chain.length % 2 === 0 ? "first" : "second";
    /** The step of this player's next Ply (SLOT-2). */
    this.step = Math.floor((chain.length + (this.seat === "first" ? 1 : 0)) / 2) + 1;
    this.isOnMove = this.ongoing !== undefined && this.mover === this.seat;
    this.isDrawOffered = this.isOnMove && this.plies.some((ply) => ply.draw && ply.event.id === chain.at(-1)?.id);
  }

  /** @returns {string[]} */
  legalMoves() {
    return this.kernel.ask({ op: "legal_moves", position: this.ongoing?.position }).moves;
  }

  /** In any spelling. @param {string} move */
  isLegal(move) {
    try {
      this.kernel.ask({ op: "apply", position: this.ongoing?.position, move });
      return true;
    } catch (error) {
      if (error instanceof KernelError) return false;
      throw error;
    }
  }

  /** Whether the player on move has run out of time, and the relay can no longer accept a Ply that was in time. */
  hasFlagFallen() {
    return this.#isLateAt(now() - this.author.limits.back);
  }

  /** What concluding would amount to just now (DUTY-4). @returns {Claim[]} */
  offers() {
    if (this.anchor > now() + 1) return ["resign"];
    if (this.ending) return [...new Set(/** @type {Claim[]} */ (["resign", this.#claimFor(this.ending)]))];
    if (this.isDrawOffered) return ["resign", "accept_draw"];
    return !this.isOnMove && this.hasFlagFallen() ? ["resign", "claim_timeout"] : ["resign"];
  }

  /**
   * Plays on move, unless it is too late or the relay already has this very move.
   * @param {Connection} connection
   * @param {string} content
   * @param {boolean} draw
   */
  async move(connection, content, draw) {
    const { author, session, step, opponent } = this;
    const stamp = author.stamp(this.anchor);
    const isPlayed = this.plies.some(
      ({ event, timing = Infinity, ...ply }) =>
        event.pubkey === author.key && ply.step === step && event.content === content && timing >= session.start,
    );
    if (!stamp || isPlayed || this.#isLateAt(stamp)) return;
    await author.publish(connection, draftPly(session, { opponent, step, content, draw }), stamp);
  }

  /**
   * Publishes the verdict at the Conclusion's own stamp (LIVE-2), provided that it is what the player means to claim.
   * @param {Connection} connection
   * @param {Claim | "any_cause"} claim With "any_cause", any verdict but a resignation.
   * @returns {Promise<"published" | "lapsed" | "not_yet">}
   */
  async conclude(connection, claim) {
    const stamp = this.author.stamp(this.anchor);
    if (!stamp || this.#awaitsAttestation()) return "not_yet";
    /** @type {{verdict: Verdict}} */
    const { verdict } = this.kernel.ask({ op: "verdict_at", ...this.record, invoker: this.seat, cutoff: stamp });
    const isMeant = claim === "any_cause" ? verdict.status !== "resignation" : claim === this.#claimFor(verdict);
    if (!isMeant && claim !== "resign") return "lapsed"; // LIVE-4
    await this.author.publish(connection, draftConclusion(this.session, verdict), stamp);
    return "published";
  }

  /** @type {(verdict: Verdict) => Claim} */
  #claimFor({ status, result }) {
    if (status === "agreement") return "accept_draw";
    if (status === "timeout" && result[this.seat] === 100) return "claim_timeout";
    return status === "timeout" || status === "resignation" ? "resign" : "claim_ending";
  }

  /** @param {number} instant */
  #isLateAt(instant) {
    if (!this.ongoing) return false;
    const clock = this.ongoing.clocks[this.mover];
    const elapsed = Math.max(0, instant - this.anchor);
    return this.kernel.ask({ op: "clock", time_control: this.session.timeControl, clock, elapsed }).kind === "flagged";
  }

  #awaitsAttestation() {
    return this.bag.citing(this.session.event.id).some((id) => {
      const event = this.bag.get(id);
      const isOwn = event?.kind === KIND.conclusion && event.pubkey === this.author.key;
      return (
        isOwn && event.created_at > now() - ATTESTATION_PATIENCE && judgeConclusion(this.bag, id)?.state === "pending"
      );
    });
  }
}
