import assert from "node:assert/strict";
import { join } from "node:path";
import { Readable } from "node:stream";
import { test } from "node:test";
import { finalizeEvent } from "nostr-tools/pure";
import { linesOf } from "../../examples/live-client/lines.mjs";
import { readEvent } from "../../examples/live-client/nostr/event.mjs";
import { build, check, root } from "../adoption/support.mjs";

const operations = "validate_event,judge_events";
const adapter = [process.execPath, join(root, "examples/live-client/adapter.mjs"), join(build, "sanki.wasm")];

test("the JavaScript Nostr layer agrees with every vector and with the reference, strictly", () => {
  const output = check(0, [
    "--strict",
    "--op",
    operations,
    "--require",
    operations,
    "--cases",
    "500",
    "--",
    ...adapter,
  ]);
  assert.match(output, /advisory vectors +[\d,]+ passed/);
  assert.match(output, /advisory generated cases +[\d,]+ passed/);
});

test("an event is valid at any length, on either side of the faster verifier's limit", () => {
  for (const length of [99_000, 101_000, 2_000_000]) {
    const event = finalizeEvent(
      { kind: 1, created_at: 1, tags: [], content: "象".repeat(length) },
      new Uint8Array(32).fill(1),
    );
    assert.equal(readEvent(JSON.stringify(event))?.id, event.id);
    assert.equal(readEvent(JSON.stringify({ ...event, created_at: 2 })), undefined);
  }
});

test("only a line feed ends a line, wherever the chunks end", async () => {
  const bytes = Buffer.from("a\u2028b\rc\n\nō\nlast");
  for (let cut = 0; cut <= bytes.length; cut++) {
    const lines = [];
    for await (const line of linesOf(Readable.from([bytes.subarray(0, cut), bytes.subarray(cut)])))
      lines.push(`${line}`);
    assert.deepEqual(lines, ["a\u2028b\rc", "", "ō", "last"]);
  }
});
