// Chess against chess, judged by chess.js. The adapter translates notation and leaves every rule to the library.
//   sanki check --pairing chess/chess --level required --known-failures known-failures.txt -- node adapter.mjs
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

/** @param {string} line */
function respond(line) {
  try {
    console.log(JSON.stringify(answer(JSON.parse(line))));
  } catch {
    console.log(JSON.stringify(error("malformed")));
  }
}

// A line ends at LF alone. Node 24's `readline` also ends one at U+2028, which a JSON string may hold.
let unended = "";
for await (const chunk of process.stdin.setEncoding("utf8")) {
  const lines = chunk.split("\n");
  lines[0] = unended + lines[0];
  unended = lines.pop();
  lines.forEach(respond);
}
if (unended) respond(unended);
