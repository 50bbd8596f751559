// Between FEEN and a chess.js game. FEEN marks on the pieces what FEN keeps in fields, and also lists captured pieces.
import { Chess, SQUARES } from "chess.js";

/**
 * @typedef {import("chess.js").Square} Square
 * @typedef {{chess: Chess, tokens: Record<string, string>, hands: string[]}} Game `tokens` are by square, as read.
 */

/** For each corner: its letter in FEN, the squares that must be empty and those that must be safe (CASTLE-3, CASTLE-4). */
const wings = /** @type {Record<string, {right: string, empty: Square[], safe: Square[]}>} */ ({
  h1: { right: "K", empty: ["f1", "g1"], safe: ["e1", "f1", "g1"] },
  a1: { right: "Q", empty: ["b1", "c1", "d1"], safe: ["e1", "d1", "c1"] },
  h8: { right: "k", empty: ["f8", "g8"], safe: ["e8", "f8", "g8"] },
  a8: { right: "q", empty: ["b8", "c8", "d8"], safe: ["e8", "d8", "c8"] },
});

/** The letters of a hand, one for each piece. @param {string} hand */
const spellOut = (hand) => hand.replace(/(\d\d?)(\D)/g, (_, count, letter) => letter.repeat(Number(count)));

/** FEEN-6, FEEN-7. @param {string} letters */
function writeHand(letters) {
  const groups = [..."BbNnPpQqRr"].map((letter) => ({ letter, count: letters.split(letter).length - 1 }));
  groups.sort((left, right) => right.count - left.count);
  return groups.map(({ letter, count }) => (count > 1 ? count + letter : letter.repeat(count))).join("");
}

/** @param {string} feen @returns {Game | undefined} */
export function readFeen(feen) {
  const [, placement, first, second, turn] = /^(\S+) (\w*)\/(\w*) (W\/w|w\/W)$/.exec(feen) ?? [];
  if (!/^([-+]?([pnbrq]|k\^)|[1-8/])+$/i.test(placement ?? "")) return undefined;
  const hands = [spellOut(first), spellOut(second)];
  if (writeHand(hands[0]) !== first || writeHand(hands[1]) !== second) return undefined;

  const cells = placement.replace(/\d/g, (run) => ".".repeat(Number(run))).match(/[-+]?[a-z]|\./gi) ?? [];
  if (cells.filter((cell) => cell !== ".").length + hands.join("").length > 64) return undefined;
  const tokens = Object.fromEntries(SQUARES.map((square, index) => [square, cells[index]]));
  const rights = Object.entries(wings).map(([corner, { right }]) => (/^[-+]r$/i.test(tokens[corner]) ? right : ""));
  const victim = SQUARES.find((square) => /^-p$/i.test(tokens[square]));
  const skipped = victim ? victim[0] + (turn === "W/w" ? "6" : "3") : "-";
  const fen = `${placement.replace(/[-+^]/g, "")} ${turn === "W/w" ? "w" : "b"} ${rights.join("") || "-"} ${skipped}`;
  try {
    return { chess: new Chess(`${fen} 0 1`), tokens, hands };
  } catch {
    return undefined;
  }
}

/** MARK-2 to MARK-8. @param {Game} game @param {import("chess.js").Move} played @param {Square} square */
function prefixAt({ chess, tokens }, played, square) {
  const { type, color } = /** @type {import("chess.js").Piece} */ (chess.get(square));
  const [, , rights, skipped] = played.after.split(" ");
  const attacked = (/** @type {Square} */ at) => chess.isAttacked(at, color === "w" ? "b" : "w");
  if (type === "k") return attacked(square) ? "-" : "";
  if (type === "p" && square === played.to) return skipped === "-" ? "" : "-";
  if (type === "p") return tokens[square].startsWith("+") ? "+" : "";
  const wing = wings[square];
  if (!wing || !rights.includes(wing.right)) return "";
  return wing.empty.some((at) => chess.get(at)) || wing.safe.some(attacked) ? "-" : "+";
}

/** The position once `played` has been made on the game. @param {Game} game @param {import("chess.js").Move} played */
export function writeFeen(game, played) {
  const ranks = game.chess.board().map((rank) =>
    rank.map((piece) => {
      if (!piece) return ".";
      const letter = piece.color === "w" ? piece.type.toUpperCase() : piece.type;
      return prefixAt(game, played, piece.square) + letter + (piece.type === "k" ? "^" : "");
    }),
  );
  const placement = ranks.map((rank) => rank.join("")).join("/").replace(/\.+/g, (run) => String(run.length));
  const [first, second] = game.hands;
  const captured = played.captured ?? "";
  const hands = played.color === "w" ? [first + captured, second] : [first, second + captured.toUpperCase()];
  return `${placement} ${hands.map(writeHand).join("/")} ${played.color === "w" ? "w/W" : "W/w"}`;
}
