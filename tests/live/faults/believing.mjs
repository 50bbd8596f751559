// Faults in what the client makes of valid events: LIVE-7 to LIVE-12.

/** Rewrites each element of a valid event's tags, by an expression in `value`. */
const readingTags = (expression) => [
  [
    "nostr/event.mjs",
    "return event;",
    `return { ...event, tags: event.tags.map((tag) => tag.map((value) => ${expression})) };`,
  ],
  ["nostr/event.mjs", "export const KIND", 'import { decode } from "nostr-tools/nip19"; $&'],
];

const CONSTRAINT_8 = "claim.status === verdict.status && claim.scores[session.seats.first] === verdict.result.first";
const CANONICAL = 'earliest(claims.filter((claim) => claim?.state === "conforming"))';

export const believing = [
  {
    name: "claim-not-recomputed",
    rule: "LIVE-7",
    description: "believes any well-formed Conclusion",
    patches: [["nostr/judge.mjs", CONSTRAINT_8, "true"]],
  },
  {
    name: "status-unchecked",
    rule: "LIVE-7",
    description: "believes the right scores under a wrong status",
    patches: [["nostr/judge.mjs", "claim.status === verdict.status &&", ""]],
  },
  {
    name: "scores-unchecked",
    rule: "LIVE-7",
    description: "believes the right status with wrong scores",
    patches: [["nostr/judge.mjs", CONSTRAINT_8, "claim.status === verdict.status"]],
  },
  {
    name: "second-e-tag-allowed",
    rule: "LIVE-7",
    description: "believes a Conclusion with two e tags",
    patches: [["nostr/conclusion.mjs", 'one(named(event, "e"));', ""]],
  },
  {
    name: "other-session-concluded",
    rule: "LIVE-7",
    shipped: "the session kernel, before 0.8.0",
    description: "takes a Conclusion of a rival Game Session for one of this session",
    patches: [
      [
        "nostr/judge.mjs",
        "const claims = bag.citing(id)",
        "const claims = bag.citing(session.founding).flatMap((rival) => bag.citing(rival))",
      ],
      [
        "nostr/judge.mjs",
        'need(session && (session.state !== "conforming" || isCanonical(bag, session)));',
        "need(session);",
      ],
    ],
  },
  {
    name: "outsider-concludes",
    rule: "LIVE-7",
    description: "believes a Conclusion that neither player signed",
    patches: [["nostr/conclusion.mjs", "need(Object.values(seats).includes(event.pubkey));", ""]],
  },
  {
    name: "third-p-tag-allowed",
    rule: "LIVE-7",
    description: "believes a Conclusion with three p tags",
    patches: [["nostr/conclusion.mjs", 'exactly(2, named(event, "p"));', ""]],
  },
  {
    name: "seats-unchecked",
    rule: "LIVE-7",
    description: "believes a Conclusion whose seats are exchanged",
    patches: [
      [
        "nostr/conclusion.mjs",
        "need(same(readSeats(event), seats));",
        "need(Object.values(readSeats(event)).every((key) => Object.values(seats).includes(key)));",
      ],
    ],
  },
  {
    name: "second-score-unchecked",
    rule: "LIVE-7",
    description: "believes scores that do not sum to 100, if the first seat's is right",
    patches: [["nostr/conclusion.mjs", "&& a.score + b.score === 100", ""]],
  },
  {
    name: "work-unchecked",
    rule: "LIVE-7",
    description: "believes a Conclusion that lacks the work that it commits to",
    patches: [["nostr/conclusion.mjs", "needProofOfWork(event);", ""]],
  },
  {
    name: "upper-case-hex-in-tags",
    rule: "LIVE-7",
    shipped: "Sashité's library, before 0.2.0",
    description: "reads ids and keys in upper-case hex",
    patches: readingTags("(/^[0-9a-f]{64}$/i.test(value) ? value.toLowerCase() : value)"),
  },
  {
    name: "npub-in-tags",
    rule: "LIVE-7",
    shipped: "Sashité's library, before 0.2.0",
    description: "reads ids and keys in their NIP-19 forms",
    patches: readingTags("(/^(npub|note)1\\w{58}$/.test(value) ? decode(value).data : value)"),
  },
  {
    name: "pending-conclusion-counts",
    rule: "LIVE-7",
    description: "times a Conclusion that has no attestation by its own date",
    patches: [["nostr/judge.mjs", "timingOf(bag, event, session.terms.designation)", "$& ?? event.created_at"]],
  },
  {
    name: "plays-on-after-the-end",
    rule: "LIVE-8",
    description: "takes no notice of the opponent's Conclusion while the board is not terminal",
    patches: [
      [
        "client/game.mjs",
        'table = outcome.state === "open"',
        `if (outcome.state === "concluded" && bag.get(outcome.conclusion).pubkey !== author.key &&
             new Table(bag, author, session).ongoing) outcome = { state: "open" };
         $&`,
      ],
    ],
  },
  {
    name: "later-ply-reopens",
    rule: "LIVE-8",
    description: "drops a Conclusion once a Ply is timed after it",
    patches: [
      [
        "nostr/judge.mjs",
        "need(cutoff >= session.start);",
        '$& need(session.state !== "conforming" || recordOf(bag, session).plies.every((ply) => ply.created_at <= cutoff));',
      ],
    ],
  },
  {
    name: "first-delivered-wins",
    rule: "LIVE-9",
    controlled: true,
    description: "shows the conforming Conclusion that came first",
    patches: [["nostr/judge.mjs", CANONICAL, 'claims.find((claim) => claim?.state === "conforming")']],
  },
  {
    name: "tie-to-the-larger-id",
    rule: "LIVE-9",
    controlled: true,
    description: "shows the Conclusion with the larger id, of two at one cutoff",
    patches: [["nostr/timing.mjs", "|| a.event.id.localeCompare(", "|| -a.event.id.localeCompare("]],
  },
  {
    name: "scores-by-tag-order",
    rule: "LIVE-9",
    controlled: true,
    description: "shows the first result tag as the first seat's",
    patches: [
      [
        "nostr/judge.mjs",
        'return { state: "conforming", event, timing: cutoff, verdict };',
        `const [first, second] = Object.values(claim.scores);
         return { state: "conforming", event, timing: cutoff, verdict: { ...verdict, result: { first, second } } };`,
      ],
    ],
  },
  {
    name: "any-rules-will-do",
    rule: "LIVE-10",
    controlled: true,
    description: "judges a session under other rules with its own module",
    patches: [["nostr/rule-system.mjs", "bag.told.rules.includes(rules)", "true"]],
  },
  {
    name: "claim-shown-without-its-session",
    rule: "LIVE-10",
    controlled: true,
    description: "shows a Conclusion's claim when it cannot find the Game Session",
    patches: [
      [
        "client/game.mjs",
        'if (!bag.get(id)) outcome = { state: "unverified" };',
        `const claim = bag.citing(id).map((each) => readClaim(bag, each)).find(Boolean);
         const [first, second] = Object.values(claim?.scores ?? {});
         if (!bag.get(id) && claim) outcome = { state: "concluded", verdict: { result: { first, second }, status: claim.status } };
         else $&`,
      ],
      ["client/game.mjs", "import { Table }", 'import { readClaim } from "../nostr/conclusion.mjs"; $&'],
    ],
  },
  {
    name: "time-claim-always-offered",
    rule: "LIVE-11",
    controlled: true,
    description: "offers a claim on time whenever the opponent is on move",
    patches: [["client/table.mjs", "!this.isOnMove && this.hasFlagFallen()", "!this.isOnMove"]],
  },
  {
    name: "own-offer-acceptable",
    rule: "LIVE-11",
    controlled: true,
    description: "offers to accept its own draw offer",
    patches: [["client/table.mjs", "this.isDrawOffered = this.isOnMove &&", "this.isDrawOffered ="]],
  },
  {
    name: "ply-ahead-is-lost",
    rule: "LIVE-12",
    shipped: "Sashité's bot, before 0.2.1",
    description: "replays up to its own clock, and does not look again",
    patches: [
      [
        "client/table.mjs",
        "cutoff: TIME_LIMIT - 1",
        "cutoff: Math.max(now() + 1, ...this.plies.map((ply) => (ply.event.pubkey === author.key && ply.timing) || 0))",
      ],
    ],
  },
  {
    name: "early-ply-dropped",
    rule: "LIVE-12",
    description: "drops a Ply that comes, outside a read, before the same player's previous one",
    patches: [
      [
        "client/connection.mjs",
        "subscription.page?.push(event);",
        `if (event.kind === 3423) {
           const value = (name) => event.tags.find((tag) => tag[0] === name)?.[1];
           const slot = (step) => [value("e"), event.pubkey, step].join();
           if (!subscription.page && value("step") > 1 && !filled.has(slot(value("step") - 1))) return;
           filled.add(slot(value("step")));
         }
         $&`,
      ],
      ["client/connection.mjs", "const READ_PATIENCE_MS", "const filled = new Set(); $&"],
    ],
  },
];
