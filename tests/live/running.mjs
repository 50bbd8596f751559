import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const inProject = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

export const example = [process.execPath, inProject("examples/live-client/client.mjs")];
export const faulty = (name) => [process.execPath, inProject("tests/live/faults/run.mjs"), name];
export const scratch = mkdtempSync(join(tmpdir(), "sanki-live-test-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** Starts `sanki live` in the scratch folder. `ended` gives its status and all that it wrote. */
export function start(words, env = process.env) {
  const child = spawn(join(process.env.SANKI_BUILD, "sanki"), ["live", ...words], { cwd: scratch, env });
  const run = { child, stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) child[name].setEncoding("utf8").on("data", (text) => (run[name] += text));
  run.ended = once(child, "close").then(([status]) => ({ status, stdout: run.stdout, stderr: run.stderr }));
  return run;
}

/** The JSON report of a run, with its exit status as `exit`. */
export async function report(options, command) {
  const { status, stdout, stderr } = await start(["--json", "-", "--save", "/dev/null", ...options, "--", ...command]).ended;
  if (stdout === "") throw new Error(stderr);
  return { ...JSON.parse(stdout), exit: status };
}

export const brokenRules = ({ groups }) => groups.filter((group) => group.outcome === "failed").map((group) => group.rule);

/** What went wrong in a run, a line for each rule. */
export const summary = ({ groups, objections, seed }) =>
  [`seed ${seed}`, ...objections, ...groups.map(({ rule, examples: [one] }) => `${rule} ${one.id}: ${one.breakdown.cause}`)].join("\n");

/** The options under which a fault can fail a run. LIVE-5 and LIVE-11 only warn otherwise. */
export const optionsFor = ({ controlled, rule }) => [
  ...(controlled ? ["--controlled"] : []),
  ...(["LIVE-5", "LIVE-11"].includes(rule) ? ["--strict"] : []),
];

/** Maps the items, so many at a time. */
export async function inParallel(items, width, task) {
  const results = [];
  const queue = items.entries();
  const work = async () => {
    for (const [place, item] of queue) results[place] = await task(item);
  };
  await Promise.all(Array.from({ length: width }, work));
  return results;
}
