// A player that moves at random, declines every draw by moving, and never resigns.
import { createHash } from "node:crypto";

/** @import { Player } from "./game.mjs" */
/** @import { Table } from "./table.mjs" */

/** @type {Player} */
export const bot = {
  see() {},
  async play(table, connection) {
    if (table.ending || table.hasFlagFallen())
      await table.conclude(connection, "any_cause"); // DUTY-5
    else if (table.isOnMove) await table.move(connection, chooseMove(table), false);
  },
};

/**
 * The same each time that it is asked, so that no restart or lost answer puts two moves in one slot (LIVE-14).
 * @param {Table} table
 */
function chooseMove(table) {
  const moves = table.legalMoves();
  const digest = createHash("sha256").update(`${table.session.event.id}/${table.step}`).digest();
  return moves[digest.readUInt32BE() % moves.length];
}
