// Chess against chess, judged by chess.js. The adapter translates notation and leaves every rule to the library.
//   sanki check --pairing chess/chess --level required --known-failures known-failures.txt -- node adapter.mjs
import { createInterface } from "node:readline";
import { readFeen, writeFeen } from "./feen.mjs";

/** @type {Record<string, string>} */
const actors = { q: "queen", r: "rook", b: "bishop", n: "knight" };

/** @param {string} code */
const error = (code) => ({ error: { code, message: "" } });

/** @param {import("chess.js").Move} move */
const contentOf = ({ from, to, promotion }) => JSON.stringify([from, to, promotion ? actors[promotion] : null]);

/** The canonical spelling of a Ply content, if it is JSON of at most 256 bytes (MOVE-1). @param {string} content */
function respelt(content) {
  try {
    return Buffer.byteLength(content) <= 256 && JSON.stringify(JSON.parse(content));
  } catch {
    return false;
  }
}

/** @param {import("chess.js").Chess} chess */
function statusOf(chess) {
  if (chess.isCheckmate()) return "checkmate";
  if (chess.isStalemate()) return "stalemate";
  return chess.isInsufficientMaterial() ? "insufficient" : "ongoing";
}

/** @param {{op: string, position: string, move: string}} request */
function answer({ op, position, move }) {
  if (!["legal_moves", "apply", "classify"].includes(op)) return error("unsupported_op");
  const game = readFeen(position);
  if (!game) return error("invalid_position");
  const { chess } = game;
  if (op === "classify") return { status: statusOf(chess) };

  const legal = chess.moves({ verbose: true });
  if (op === "legal_moves") return { moves: legal.map(contentOf).sort() };

  const content = respelt(move);
  const played = legal.find((candidate) => contentOf(candidate) === content);
  if (!played) return error("illegal");
  chess.move(played);
  const irreversible = played.piece === "p" || played.captured !== undefined;
  return { irreversible, position: writeFeen(game, played), status: statusOf(chess) };
}

for await (const line of createInterface({ input: process.stdin })) {
  try {
    console.log(JSON.stringify(answer(JSON.parse(line))));
  } catch {
    console.log(JSON.stringify(error("malformed")));
  }
}
