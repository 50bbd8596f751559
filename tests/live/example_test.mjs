import assert from "node:assert/strict";
import { test } from "node:test";
import { example, report, summary } from "./running.mjs";

test("the example client passes a default run, as a bot and controlled", async () => {
  const [bot, controlled] = await Promise.all([report(["--seed", "1"], example), report(["--seed", "2", "--controlled", "--plain"], example)]);
  for (const [run, atLeast] of [[bot, 120], [controlled, 140]]) {
    assert.equal(run.exit, 0, summary(run));
    assert.ok(run.counts.all.passed >= atLeast, run.remarks.join("\n"));
  }
});
