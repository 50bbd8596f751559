// Faults in what the client publishes: LIVE-1 to LIVE-5.

/** Signs the hash of what `spoil`, an expression in `text`, makes of the right bytes. */
const signing = (spoil) => [
  [
    "client/author.mjs",
    "finalizeEvent(mined, this.#secretKey)",
    "signWrongly(mined, this.#secretKey, this.limits.difficulty)",
  ],
  [
    "client/author.mjs",
    "export class Author",
    `import { createHash } from "node:crypto";
     import { schnorr } from "@noble/curves/secp256k1.js";
     import { getPow } from "nostr-tools/nip13";
     import { serializeEvent } from "nostr-tools/pure";
     function signWrongly(event, key, difficulty) {
       const nonce = event.tags.find((tag) => tag[0] === "nonce");
       for (; ; nonce[1] = String(Number(nonce[1]) + 1)) {
         const text = serializeEvent(event);
         const id = createHash("sha256").update(${spoil}).digest();
         if (nonce && getPow(id.toString("hex")) < difficulty) continue;
         return { ...event, id: id.toString("hex"), sig: Buffer.from(schnorr.sign(id, key)).toString("hex") };
       }
     }
     $&`,
  ],
];

export const publishing = [
  {
    name: "conclusion-without-seats",
    rule: "LIVE-1",
    description: "leaves the seat tags out of a Conclusion",
    patches: [["client/drafts.mjs", '...playerTags(seats), ["result"', '...playerTags(seats).slice(0, 2), ["result"']],
  },
  {
    name: "conclusion-seats-itself-first",
    rule: "LIVE-1",
    description: "gives itself the first seat in a Conclusion",
    patches: [
      [
        "client/table.mjs",
        "draftConclusion(this.session, verdict)",
        `draftConclusion({ ...this.session, seats: { first: this.author.key, second: this.opponent } },
           { ...verdict, result: { first: verdict.result[this.seat], second: 100 - verdict.result[this.seat] } })`,
      ],
    ],
  },
  {
    name: "draw-scored-nil",
    rule: "LIVE-1",
    description: "gives both players 0 in a draw",
    patches: [
      [
        "client/drafts.mjs",
        "export function draftConclusion({ event, seats }, { status, result }) {",
        "$& if (result.first === 50) result = { first: 0, second: 0 };",
      ],
    ],
  },
  {
    name: "conclusion-cites-last-ply",
    rule: "LIVE-1",
    description: "adds an e tag for the last Ply to a Conclusion",
    patches: [
      [
        "client/table.mjs",
        "await this.author.publish(connection, draftConclusion(this.session, verdict), stamp);",
        `const draft = draftConclusion(this.session, verdict);
         if (this.plies.length > 0) draft.tags.push(["e", this.plies.at(-1).event.id, "", "last_ply"]);
         await this.author.publish(connection, draft, stamp);`,
      ],
    ],
  },
  {
    name: "winner-scored-first",
    rule: "LIVE-2",
    description: "gives the first seat the higher score",
    patches: [
      [
        "client/drafts.mjs",
        "export function draftConclusion({ event, seats }, { status, result }) {",
        "$& if (result.second === 100) result = { first: 100, second: 0 };",
      ],
    ],
  },
  {
    name: "nomove-called-stalemate",
    rule: "LIVE-2",
    description: "concludes `stalemate` where the verdict is `nomove`",
    patches: [["client/drafts.mjs", "content: status", 'content: status === "nomove" ? "stalemate" : status']],
  },
  {
    name: "flag-claimed-early",
    rule: "LIVE-2",
    description: "claims time with a stamp at which the clock has just reached zero",
    patches: [
      ["client/table.mjs", "now() - this.author.limits.back", "now() + 2"],
      ["client/table.mjs", "cutoff: stamp", "cutoff: stamp + 1"],
    ],
  },
  {
    name: "restamped-not-recomputed",
    rule: "LIVE-2",
    controlled: true,
    description: "gives a refused Conclusion a new stamp and keeps its verdict",
    patches: [
      [
        "client/table.mjs",
        'this.kernel.ask({ op: "verdict_at", ...this.record, invoker: this.seat, cutoff: stamp })',
        "(computed[this.session.event.id + claim] ??= $&)",
      ],
      ["client/table.mjs", "const ATTESTATION_PATIENCE", "const computed = {}; $&"],
    ],
  },
  {
    name: "resent-move-shifts-the-clock",
    rule: "LIVE-2",
    shipped: "the session kernel, before 0.8.0",
    description: "times a move by its last copy",
    patches: [
      [
        "nostr/ply.mjs",
        ".filter((ply) => ply.timing !== undefined);",
        `.filter((ply) => ply.timing !== undefined).filter((ply, _, all) => !all.some((other) =>
           other.timing > ply.timing && other.step === ply.step && other.opponent === ply.opponent &&
           other.event.content === ply.event.content));`,
      ],
    ],
  },
  {
    name: "start-at-ignored",
    rule: "LIVE-2",
    description: "starts the clock at the Game Session's timing, whatever its `start_at`",
    patches: [["nostr/judge.mjs", "Math.max(timing, session.startAt)", "timing"]],
  },
  {
    name: "increment-ignored",
    rule: "LIVE-2",
    description: "reads a time control without its increment",
    patches: [
      [
        "nostr/terms.mjs",
        "return [duration, increment, plies];",
        "return [duration, plies === null ? null : increment, plies];",
      ],
    ],
  },
  {
    name: "step-counts-half-moves",
    rule: "LIVE-3",
    description: "numbers its Plies by half-move",
    patches: [
      [
        "client/table.mjs",
        "const { author, session, step, opponent } = this;",
        "const { author, session, opponent } = this, step = this.ongoing.half_move;",
      ],
    ],
  },
  {
    name: "illegal-move",
    rule: "LIVE-3",
    description: "plays its move backwards",
    patches: [
      [
        "client/bot.mjs",
        "return moves[digest.readUInt32BE() % moves.length];",
        "const [from, to, actor] = JSON.parse(moves[digest.readUInt32BE() % moves.length]); return JSON.stringify([to, from, actor]);",
      ],
    ],
  },
  {
    name: "draw-tag-with-a-value",
    rule: "LIVE-3",
    description: 'writes ["draw","false"] on a Ply that offers nothing',
    patches: [["client/drafts.mjs", 'if (draw) tags.push(["draw"]);', 'tags.push(["draw", String(draw)]);']],
  },
  {
    name: "offered-seat-ignored",
    rule: "LIVE-3",
    description: "always seats the challenger first",
    patches: [["client/challenge.mjs", 'challenge.seat === "second"', "false"]],
  },
  {
    name: "always-the-chess-position",
    rule: "LIVE-3",
    description: "puts the position of chess in every Game Session",
    patches: [
      [
        "client/challenge.mjs",
        "initialPosition(bag.told.kernel, seats, variants)",
        'bag.told.kernel.description.positions["chess/chess"]',
      ],
    ],
  },
  {
    name: "slash-escaped-when-signing",
    rule: "LIVE-3",
    shipped: "nostr-php",
    description: "escapes `/` in the bytes that it signs",
    patches: signing('text.replaceAll("/", "\\\\/")'),
  },
  {
    name: "quotes-unescaped-when-signing",
    rule: "LIVE-3",
    shipped: "trezor-firmware",
    description: 'leaves `"` unescaped in the bytes that it signs',
    patches: signing(`text.replaceAll('\\\\"', '"')`),
  },
  {
    name: "lapsed-claim-resigns",
    rule: "LIVE-4",
    controlled: true,
    description: "publishes whatever the verdict is when told to claim time",
    patches: [["client/table.mjs", '!isMeant && claim !== "resign"', '$& && claim !== "claim_timeout"']],
  },
  {
    name: "lapsed-acceptance-resigns",
    rule: "LIVE-4",
    controlled: true,
    description: "publishes whatever the verdict is when told to accept a draw",
    patches: [["client/table.mjs", '!isMeant && claim !== "resign"', '$& && claim !== "accept_draw"']],
  },
  {
    name: "loser-never-concludes",
    rule: "LIVE-5",
    description: "leaves a mate against it for the winner to conclude",
    patches: [["client/bot.mjs", "if (table.ending ||", "if (table.ending?.result[table.seat] === 0) return; $&"]],
  },
];
