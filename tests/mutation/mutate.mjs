// Scores the vectors by the mutants of the example's Nostr layer that they kill. scripts/mutate runs it, with the
// module in SANKI_MODULE and the folder of vectors in SANKI_VECTORS.
import { fileURLToPath } from "node:url";
import { runBoundaryMutants } from "./boundary_mutants.mjs";
import { equivalents } from "./equivalents.mjs";
import { runStrykerMutants } from "./stryker_mutants.mjs";

const LEAST_SCORE = 98;

const example = fileURLToPath(new URL("../../examples/live-client", import.meta.url));
// Under the project, so that a copy of the example finds its npm packages.
const scratch = fileURLToPath(new URL("../../build/mutation", import.meta.url));

const changeOf = ({ original, replacement }) => `${original} => ${replacement}`.replace(/\s+/g, " ");

function fail(problem) {
  console.error(`mutate: ${problem}`);
  process.exitCode = 1;
}

/** An entry must name exactly one mutant, and one that survives: the list cannot go stale, or excuse too much. */
function markEquivalents(mutants) {
  for (const [file, change, onLineWith = ""] of equivalents.flatMap(({ mutants: entries }) => entries)) {
    const named = mutants.filter(
      (one) => one.file === file && changeOf(one) === change && one.line.includes(onLineWith),
    );
    if (named.length !== 1) fail(`${file}: ${change}: listed as equivalent, but names ${named.length} mutants`);
    else if (named[0].isKilled) fail(`${file}: ${change}: listed as equivalent, but killed`);
    else named[0].isEquivalent = true;
  }
}

function report(name, mutants) {
  const counted = mutants.filter((mutant) => !mutant.isEquivalent);
  const survivors = counted.filter((mutant) => !mutant.isKilled);
  survivors.sort((a, b) => a.file.localeCompare(b.file) || a.number - b.number);
  for (const survivor of survivors) console.log(`survived ${survivor.file}:${survivor.number}: ${changeOf(survivor)}`);
  const killed = counted.length - survivors.length;
  const score = (100 * killed) / counted.length;
  const equivalent = mutants.length - counted.length;
  console.log(
    `${name}: ${mutants.length} mutants, ${equivalent} equivalent; ${killed} of the other ${counted.length} killed (${score.toFixed(1)}%)`,
  );
  if (!(score >= LEAST_SCORE)) fail(`${name}: under ${LEAST_SCORE}%`);
}

const stryker = await runStrykerMutants(example, scratch);
const boundaries = await runBoundaryMutants(example, scratch);
markEquivalents([...stryker, ...boundaries]);
report("Stryker", stryker);
report("Checks left out and limits moved", boundaries);
