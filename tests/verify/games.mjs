// Games signed by nostr-tools, and the program that is run on them.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { join } from "node:path";
import { Chess } from "chess.js";
import { finalizeEvent, getPublicKey } from "nostr-tools/pure";
import { build, scratch } from "../adoption/support.mjs";

const rules = "000006e9da2118b7fdcdb87e13f0e30b1120676957b0b5ca9932e7b4756f9322";
const chess = "-rnbqk^bn-r/+p+p+p+p+p+p+p+p/8/8/8/8/+P+P+P+P+P+P+P+P/-RNBQK^BN-R / W/w";
const nonce = ["nonce", "0", "0"];
const secrets = ["first", "second"].map((word) => new Uint8Array(createHash("sha256").update(word).digest()));
export const keys = secrets.map(getPublicKey);
export const start = 1_700_000_000;

/** A self-timed game of chess. Seats are 0 and 1, and times are seconds from its start. */
export function newGame(relay, clock = ["300", "3"]) {
  const events = [];
  const sign = (seat, kind, at, content, tags) => {
    events.push(finalizeEvent({ kind, created_at: start + at, content, tags }, secrets[seat]));
    return events.at(-1);
  };
  const terms = [["timing_relay", relay], ["game", "sanki"], ["e", rules, "", "rules"]];
  const players = keys.flatMap((key, seat) => [["p", key, "", "player"], ["seat", key, ["first", "second"][seat]]]);
  const challenge = sign(0, 3420, -5, "", [
    ...terms, ["p", keys[1], "", "opponent"], ["time_control", ...clock], ["accept_until", `${start + 60}`], nonce,
  ]);
  const { id } = sign(1, 3422, 0, chess, [
    ...terms, ...players, ["e", challenge.id, relay, "direct_challenge"],
    ...keys.map((key) => ["variant", key, "chess"]),
  ]);
  const inGame = [["e", id, relay, "game_session"], nonce];
  return {
    id,
    events,
    play: (seat, step, at, content) =>
      sign(seat, 3423, at, content, [...inGame, ["p", keys[1 - seat], "", "opponent"], ["step", `${step}`]]),
    conclude: (seat, at, status, score) =>
      sign(seat, 3425, at, status, [
        ...inGame, ...players, ["result", keys[0], `${score}`], ["result", keys[1], `${100 - score}`],
      ]),
  };
}

export const move = (text) => JSON.stringify([text.slice(0, 2), text.slice(2), null]);

/** Second mates at 40 s, and concludes at 45 s. */
export function foolsMate(relay) {
  const game = newGame(relay);
  ["f2f3", "e7e5", "g2g4", "d8h4"].forEach((text, n) => game.play(n % 2, (n >> 1) + 1, 10 * (n + 1), move(text)));
  game.conclude(1, 45, "checkmate", 0);
  return game;
}

/** 600 half-moves without a capture, a check or a repetition. One in 61 is a pawn's, to stay within the move limit. */
export function longestGame() {
  const board = new Chess();
  const seen = new Set();
  return Array.from({ length: 600 }, (_, n) => {
    const fits = (san) => (n % 61 === 0 ? /^[a-h][3-6]$/ : /^[KQRBN][a-h1-8]+$/).test(san);
    const moves = board.moves().filter(fits);
    for (let tried = 0; tried < moves.length; tried++) {
      const { lan, after } = board.move(moves[(n * n + tried) % moves.length]);
      const position = after.split(" ")[0];
      if (!seen.has(position) && seen.add(position)) return lan;
      board.undo();
    }
    throw new Error(`no way on from ${board.fen()}`);
  });
}

export const asLines = (events) => events.map((event) => `${JSON.stringify(event)}\n`).join("");

/** Runs `sanki` without blocking this process's servers, and demands its exit status. */
export async function sanki(status, words, env = {}) {
  const options = { cwd: scratch, env: { ...process.env, ...env }, maxBuffer: 1 << 26 };
  const result = await new Promise((resolve) =>
    execFile(join(build, "sanki"), words, options, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    ),
  );
  assert.equal(result.status, status, `sanki ${words.join(" ")}\n${result.stdout.slice(0, 4000)}${result.stderr}`);
  return result;
}
