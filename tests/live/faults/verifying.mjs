// Faults in telling valid events from invalid ones.

/** Replaces the check of id and signature by an expression in `event` and `verify`. */
const checking = (expression) => [
  ["signature.mjs", "if (!verify(event))", `if (!(${expression}))`],
  [
    "signature.mjs",
    "const LONGEST_FOR_WASM",
    `import { schnorr } from "@noble/curves/secp256k1.js";
     import { getEventHash, serializeEvent } from "nostr-tools/pure";
     const bytes = (hex) => Buffer.from(hex, "hex");
     $&`,
  ],
];

/** A verifier that escapes these characters gets another hash for any event that holds one. */
const escaping = (pattern) => checking(`verify(event) && !${pattern}.test(serializeEvent(event))`);

export const verifying = [
  {
    name: "signature-unchecked",
    rule: "LIVE-6",
    shipped: "bitchat-android and divine-mobile",
    description: "checks an event's id and not its signature",
    patches: checking("getEventHash(event) === event.id"),
  },
  {
    name: "event-not-hashed",
    rule: "LIVE-6",
    shipped: "nostr-tools, in 2022",
    description: "checks the signature against the stated id, without hashing the event",
    patches: checking("verify(event) || schnorr.verify(bytes(event.sig), bytes(event.id), bytes(event.pubkey))"),
  },
  {
    name: "stated-id-unchecked",
    rule: "LIVE-6",
    shipped: "nostr-tools and rust-nostr, in 2023",
    description: "checks the signature against the hash, and lets a wrong `id` pass",
    patches: checking("verify({ ...event, id: getEventHash(event) })"),
  },
  {
    name: "kind-wraps",
    rule: "LIVE-6",
    shipped: "rust-nostr 0.43.0",
    description: "reads `kind` modulo 65536",
    patches: [["nostr/event.mjs", 'Number(matching(member("kind"), /^\\d+$/))', "$& % 65536"]],
  },
  {
    name: "forgery-hides-the-real-event",
    rule: "LIVE-6",
    description: "notes an id as seen before it verifies the event",
    patches: [
      [
        "signature.mjs",
        "if (!verify(event)) return false;",
        "if (spoilt.has(event.id) || !verify(event)) return !spoilt.add(event.id);",
      ],
      ["signature.mjs", "const verified", "const spoilt = new Set(); $&"],
    ],
  },
  {
    name: "non-ascii-escaped",
    rule: "LIVE-6",
    shipped: "nostr-php, python-nostr and NNostr",
    description: "hashes non-ASCII characters as escapes",
    patches: escaping("/[^\\0-\\x7f]/"),
  },
  {
    name: "ampersand-escaped",
    rule: "LIVE-6",
    shipped: "grain",
    description: "hashes `&` as an escape",
    patches: escaping("/&/"),
  },
  {
    name: "general-json-writer",
    rule: "LIVE-6",
    shipped: "go-nostr, in 2023",
    description: "hashes `<`, `>`, U+2028 and U+2029 as escapes",
    patches: escaping("/[<>\\u2028\\u2029]/"),
  },
  {
    name: "difficulty-from-the-nonce",
    rule: "LIVE-8",
    shipped: "nostr-java",
    description: "reads a Conclusion's committed difficulty from element 1 of the nonce tag",
    patches: [
      ["nostr/tags.mjs", 'one(named(event, "nonce"))[2]', 'one(named(event, "nonce"))[event.kind === 3425 ? 1 : 2]'],
    ],
  },
];
