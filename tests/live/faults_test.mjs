import assert from "node:assert/strict";
import { test } from "node:test";
import { faults } from "./faults/faults.mjs";
import { brokenRules, faulty, inParallel, optionsFor, report, summary } from "./running.mjs";

// To keep this short, each fault meets only the named scenes of its rule. `trials.mjs` gives each a default run.
test("every planted fault fails under its own rule", async () => {
  const missed = await inParallel(faults, 22, async (fault) => {
    const options = ["--only", "vectors", "--rule", fault.rule, "--timeout", "6", ...optionsFor(fault)];
    const run = await report(options, faulty(fault.name));
    return brokenRules(run).includes(fault.rule) ? [] : [`${fault.name} (${fault.rule}): ${summary(run)}`];
  });
  assert.deepEqual(missed.flat(), []);
});
