// Reads events, one a line. For each it prints whether nostr-tools accepts it, then the same event signed by nostr-tools.
import { readFileSync } from "node:fs";
import { webcrypto } from "node:crypto";

// Node 18 has no global of this name, and signing needs one.
globalThis.crypto ??= webcrypto;
const { finalizeEvent, verifyEvent } = await import("nostr-tools/pure");

const secret = new Uint8Array(32).fill(7);
for (const line of readFileSync(0, "utf8").split("\n").filter(Boolean)) {
  const { kind, created_at, tags, content } = JSON.parse(line);
  console.log(verifyEvent(JSON.parse(line)) ? "accepted" : "refused");
  console.log(JSON.stringify(finalizeEvent({ kind, created_at, tags, content }, secret)));
}
