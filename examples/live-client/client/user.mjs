// A player behind a user interface: what is shown goes to stdout, and actions come from stdin (live.md, section 1).

/** @import { Outcome } from "../nostr/judge.mjs" */
/** @import { Connection } from "./connection.mjs" */
/** @import { Claim, Table } from "./table.mjs" */

const CLAIMS = ["resign", "accept_draw", "claim_timeout", "claim_ending"];

/** An action is kept until the relay has its event or it has lapsed. Each map is by session. */
export class User {
  /** @type {Map<string, string>} */
  #shown = new Map();
  /** @type {Map<string, Claim>} */
  #claims = new Map();
  /** @type {Map<string, {content: string, draw: boolean, step?: number}>} */
  #moves = new Map();

  /**
   * @param {string} line
   * @returns {string} The session that it concerns.
   */
  take(line) {
    const { do: action, session, content, draw = false } = JSON.parse(line);
    if (action === "move" && typeof content === "string") this.#moves.set(session, { content, draw });
    else if (CLAIMS.includes(action)) this.#claims.set(session, action);
    else throw new Error(`"do" must be "move", with a "content", or one of: ${CLAIMS.join(", ")}`);
    return session;
  }

  /** @type {(session: string, outcome: Outcome, table?: Table) => void} */
  see(session, outcome, table) {
    const isGame = outcome.state !== "non_conforming" && outcome.state !== "superseded";
    if (!isGame && !this.#shown.has(session)) return;
    const state = outcome.state === "open" || outcome.state === "concluded" ? outcome.state : "unverified";
    const verdict = outcome.state === "concluded" ? outcome.verdict : undefined;
    const line = JSON.stringify({ session, state, verdict, offers: table?.offers() ?? [] });
    if (line !== this.#shown.get(session)) console.log(line);
    this.#shown.set(session, line);
  }

  /** @type {(table: Table, connection: Connection) => Promise<void>} */
  async play(table, connection) {
    const session = table.session.event.id;
    const claim = this.#claims.get(session);
    if (table.ending) {
      await table.conclude(connection, "any_cause"); // DUTY-5
    } else if (claim) {
      const result = await table.conclude(connection, claim);
      if (result === "lapsed") console.error(`${session}: ${claim} has lapsed`);
      if (result !== "not_yet" && this.#claims.get(session) === claim) this.#claims.delete(session);
    } else if (table.isOnMove) {
      await this.#move(table, connection);
    }
  }

  /** @type {(table: Table, connection: Connection) => Promise<void>} */
  async #move(table, connection) {
    const session = table.session.event.id;
    const move = this.#moves.get(session);
    if (!move) return;
    move.step ??= table.step;
    if (move.step === table.step && table.isLegal(move.content)) return table.move(connection, move.content, move.draw);
    if (move.step === table.step) console.error(`${session}: ${JSON.stringify(move.content)} is not legal`);
    this.#moves.delete(session);
  }
}
