import { closeSync, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startFunction } from "./function-child.mjs";
import { runProgram } from "./program.mjs";

/** @import { Answer, Level, Op, Pairing } from "./messages.mjs" */

/**
 * The options of `sanki check`, in camel case. A list repeats its option.
 * @typedef {object} CheckOptions
 * @property {number | bigint | string} [seed]
 * @property {number} [cases]
 * @property {number} [time] In seconds.
 * @property {number} [timeout] In seconds, for an async function's answer.
 * @property {number} [startTimeout] The same for its first answer.
 * @property {"vectors" | "properties"} [only]
 * @property {string | readonly string[]} [vectors]
 * @property {readonly Op[]} [ops]
 * @property {Pairing | readonly Pairing[]} [pairing]
 * @property {Level | readonly Level[]} [level]
 * @property {string | readonly string[]} [id]
 * @property {string | readonly string[]} [rule]
 * @property {string} [shard]
 * @property {readonly (Op | "*")[]} [require]
 * @property {boolean} [strict]
 * @property {boolean} [failFast]
 * @property {boolean} [exhaustive]
 * @property {number} [plies]
 * @property {number} [conclusions]
 * @property {number} [instants]
 * @property {boolean} [coverage]
 * @property {string} [knownFailures]
 * @property {string} [writeKnownFailures]
 * @property {string} [save]
 * @property {string} [junit]
 * @property {string} [html]
 */

/** @typedef {"passed" | "failed" | "warned" | "known" | "skipped"} Outcome */
/** @typedef {Record<Outcome, number>} Tally */
/**
 * @typedef {{ id: string, level: Level, rules: string[], pairing: string, note: string, shrunk: boolean,
 *   laws: { id: string, detail: string }[], differences: string[], history: string[], request: string,
 *   expected: string, actual?: string, breakdown?: { cause: string, stderr: string },
 *   right_when_fresh: boolean, rerun: string }} Example
 */
/**
 * @typedef {{ rule: string, rule_text: string, outcome: Outcome, cases: number, warnings: number,
 *   behaves_like: { name: string, description: string } | null, examples: Example[] }} Group
 */

/**
 * The JSON report of `sanki check`, with `passed` and `text`.
 * @typedef {object} Report
 * @property {boolean} passed Whether `sanki check` would exit with 0, as it does once it has written the known failures.
 * @property {string} text The report as a terminal would show it.
 * @property {"passed" | "failed" | "interrupted"} status
 * @property {string[]} objections Why it failed.
 * @property {string[]} remarks
 * @property {1} format
 * @property {string} subject
 * @property {string} seed
 * @property {string} repeat The command that repeats the run.
 * @property {number} seconds
 * @property {{ all: Tally, vectors: Record<Level, Tally>, generated: Record<Level, Tally> }} counts
 * @property {{ all: boolean, operations: Op[], pairings: Pairing[], operations_left_out: Op[], pairings_left_out: Pairing[] }} covers
 * @property {Group[]} groups
 * @property {{ id: string, outcome: Outcome, remark?: string }[]} vectors
 * @property {{ system: string, id: string, rules: string[], outcome: Outcome, cases: Tally, remark?: string }[]} laws
 * @property {Op[]} unsupported
 * @property {Record<string, Record<string, number>>} [coverage] With that option: cases by family and class.
 * @property {Record<string, number>} known_failures The cases that each entry set aside.
 * @property {string[]} stale_known_failures
 */

/** @param {CheckOptions} options @returns {string[]} */
function flagsOf(options) {
  return Object.entries(options).flatMap(([name, value]) => {
    const flag = name === "ops" ? "--op" : `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
    if (value === undefined || value === false) return [];
    if (name === "jobs" || name === "json") throw new RangeError(`check() has no option ${name}: it asks one request at a time, and returns the report`);
    if (Array.isArray(value) && value.length === 0) throw new RangeError(`the option ${name} is an empty list`);
    return value === true ? [flag] : [value].flat().map((one) => `${flag}=${one}`);
  });
}

/**
 * Runs `sanki check` on a function. A wrong client gives a report that has not `passed`; the promise is rejected only
 * if the test could not be run.
 * @param {Answer} answer
 * @param {CheckOptions} [options]
 * @returns {Promise<Report>}
 */
export async function check(answer, options = {}) {
  if (typeof answer !== "function") throw new TypeError("check() takes the function to test, then its options");
  const flags = flagsOf(options);
  const folder = mkdtempSync(join(tmpdir(), "sanki-"));
  const [json, text] = [join(folder, "report.json"), join(folder, "report.txt")];
  const output = openSync(text, "w");
  try {
    const words = ["check", ...flags, "--jobs=1", `--json=${json}`, "--", "YOUR-ADAPTER"];
    const status = await runProgram(words, { output, startChild: () => startFunction(answer) });
    if (status > 1) throw new Error(readFileSync(text, "utf8").trim());
    return { ...JSON.parse(readFileSync(json, "utf8")), passed: status === 0, text: readFileSync(text, "utf8") };
  } finally {
    closeSync(output);
    rmSync(folder, { recursive: true });
  }
}
