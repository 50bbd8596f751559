import assert from "node:assert/strict";
import { join } from "node:path";
import { test } from "node:test";
import ts from "typescript";
import { root, run } from "../adoption/support.mjs";
import { faults } from "../live/faults/faults.mjs";
import { patchedSources } from "../live/faults/patching.mjs";

const launch = [process.execPath, join(root, "tests/live/faults/run.mjs")];

test("every patch finds its place, and leaves JavaScript", () => {
  for (const fault of faults) {
    for (const source of Object.values(patchedSources(fault))) {
      const { diagnostics } = ts.transpileModule(source, { fileName: "patched.mjs", reportDiagnostics: true });
      assert.deepEqual(
        diagnostics.map(({ messageText }) => messageText),
        [],
        fault.name,
      );
    }
  }
});

test("a patch that has lost its place is an error", () => {
  assert.throws(() => patchedSources({ name: "stale", patches: [["client.mjs", "no such text", ""]] }), /out of date/);
});

test("each fault has a name of its own, and each rule has a fault", () => {
  assert.equal(new Set(faults.map(({ name }) => name)).size, faults.length);
  const rules = Array.from({ length: 16 }, (_, index) => `LIVE-${index + 1}`);
  assert.deepEqual(new Set(faults.map(({ rule }) => rule)), new Set(rules));
});

test("the launcher starts the client, which names what it lacks", () => {
  assert.match(run(2, [...launch, faults[0].name], {}), /SANKI_RELAY must hold/);
  assert.match(run(2, [...launch, "no-such-fault"]), /no fault "no-such-fault"/);
});
