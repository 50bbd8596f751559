import assert from "node:assert/strict";
import { test } from "node:test";
import { faults } from "./faults/faults.mjs";
import { brokenRules, faulty, inParallel, optionsFor, report, summary } from "./running.mjs";

/** The faults that escape the named scenes of their rule. `trials.mjs` gives each a default run. */
async function escaping(some, width, more) {
  const runs = await inParallel(some, width, (fault) =>
    report(["--only", "vectors", "--rule", fault.rule, ...optionsFor(fault), ...more], faulty(fault.name)),
  );
  return some.map((fault, place) => ({ ...fault, run: runs[place] })).filter(({ rule, run }) => !brokenRules(run).includes(rule));
}

test("every planted fault fails under its own rule", async () => {
  // Among so many, a client can be too late to show its fault, which the suite then rightly does not blame.
  const left = await escaping(await escaping(faults, 18, ["--timeout", "6", "--fail-fast"]), 3, []);
  assert.deepEqual(left.map(({ name, run }) => `${name}: ${summary(run)}`), []);
});
