// A Game Session that names this client, or that another event says does.
import { readDirectChallenge } from "../nostr/direct-challenge.mjs";
import { foundingsOfSlot, judgeSession, outcomeOf } from "../nostr/judge.mjs";
import { Table } from "./table.mjs";

/** @import { Bag } from "../nostr/bag.mjs" */
/** @import { Outcome } from "../nostr/judge.mjs" */
/** @import { Author } from "./author.mjs" */
/** @import { Connection } from "./connection.mjs" */
/** @import { Subject } from "./follower.mjs" */

/**
 * Whoever decides what to do in the games.
 * @typedef {object} Player
 * @property {(id: string, outcome: Outcome, table?: Table) => void} see Only an open game has a table.
 * @property {(table: Table, connection: Connection) => Promise<void>} play Called on news, and each second.
 */

/** @type {(bag: Bag, author: Author, player: Player, id: string) => Subject} */
export function gameSubject(bag, author, player, id) {
  /** @type {Outcome} */
  let outcome;
  /** @type {Table | undefined} */
  let table;
  let roots = [id];

  function review() {
    const session = judgeSession(bag, id);
    if (session) {
      const rematch = readDirectChallenge(bag, session.founding)?.rematch;
      roots = [id, ...foundingsOfSlot(bag, session), ...(rematch ? [rematch.of] : [])];
    }
    if (!bag.get(id)) outcome = { state: "unverified" };
    else if (session && Object.values(session.seats).includes(author.key)) outcome = outcomeOf(bag, id);
    else outcome = { state: "non_conforming" };
    table = outcome.state === "open" && session?.state === "conforming" ? new Table(bag, author, session) : undefined;
  }

  return {
    roots: () => roots,
    read: (reading) => reading.session(id),
    async act(connection, hasNews) {
      if (hasNews) review();
      player.see(id, outcome, table);
      if (table) await player.play(table, connection);
      else if (outcome.state !== "pending" && outcome.state !== "unverified") return "done";
    },
  };
}
