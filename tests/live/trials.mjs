#!/usr/bin/env node
// The measurements of docs/live.md. They take too long for CI.
//   trials.mjs right [RUNS]       default runs of the example, as a bot and controlled in turn
//   trials.mjs busy [RUNS]        the same, with a busy loop on every core
//   trials.mjs faults [NAME...]   a default run for each planted fault
// SANKI_BUILD names the build folder, and SIDE_BY_SIDE how many runs go at once.
import { availableParallelism } from "node:os";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import { faults } from "./faults/faults.mjs";
import { brokenRules, example, faulty, inParallel, optionsFor, report, summary } from "./running.mjs";

process.env.SANKI_BUILD ??= fileURLToPath(new URL("../../build/release", import.meta.url));
const [trial, ...words] = process.argv.slice(2);

function rightRuns(count) {
  return Array.from({ length: count }, (_, number) => async () => {
    const run = await report(number % 2 ? ["--controlled"] : [], example);
    return { name: number % 2 ? "controlled" : "bot", run, isAsWanted: run.exit === 0 };
  });
}

function faultyRuns(names) {
  const chosen = faults.filter(({ name }) => names.length === 0 || names.includes(name));
  return chosen.map((fault) => async () => {
    const run = await report(optionsFor(fault), faulty(fault.name));
    return { name: `${fault.name} (${fault.rule})`, run, isAsWanted: brokenRules(run).includes(fault.rule) };
  });
}

if (!["right", "busy", "faults"].includes(trial)) throw new Error("usage: trials.mjs right|busy [RUNS] | faults [NAME...]");
for (let core = 0; trial === "busy" && core < availableParallelism(); ++core) new Worker("for (;;);", { eval: true });

const runs = trial === "faults" ? faultyRuns(words) : rightRuns(Number(words[0] ?? (trial === "busy" ? 5 : 15)));
const outcomes = await inParallel(runs, Number(process.env.SIDE_BY_SIDE ?? 1), async (next) => {
  const { name, run, isAsWanted } = await next();
  const { passed, skipped } = run.counts.all;
  const repeats = run.remarks.find((remark) => remark.includes("repeated alone"))?.split(" ")[0] ?? 0;
  const facts = `${run.seconds.toFixed(0)} s, ${passed} passed (${repeats} alone), ${skipped} skipped`;
  console.log(`${isAsWanted ? "ok   " : "WRONG"} ${name}: ${facts} ${brokenRules(run).join(" ")}`);
  if (!isAsWanted) console.log(summary(run));
  return isAsWanted;
});
console.log(`${outcomes.filter(Boolean).length} of ${outcomes.length} as wanted`);
process.exit(outcomes.every(Boolean) ? 0 : 1);
