#!/usr/bin/env node
// SPDX-License-Identifier: Apache-2.0
// Checks a program that answers one JSON request a line against the Sanki conformance vectors.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

/**
 * @typedef {object} Vector
 * @property {string} id
 * @property {string[]} rules
 * @property {string} level
 * @property {string} note
 * @property {string} [pairing]
 * @property {(object | string)[]} [history]
 * @property {{op: string}} [request]
 * @property {string} [request_text]
 * @property {object} [response]
 * @property {string} [response_sha256]
 */

/**
 * @typedef {object} Answer
 * @property {string} text
 * @property {string} comparable in canonical form, an error having its code alone
 * @property {boolean} isCanonical
 */

/** @typedef {NonNullable<ReturnType<typeof readOptions>>} Options */

const USAGE = `usage: run.mjs [--vectors FOLDER] [--pairing chess/chess]... [--level LEVEL]... [--match TEXT] [--strict]
               [--require OPERATION]... [--known-failures FILE] [--timeout SECONDS] [--start-timeout SECONDS] -- COMMAND...`;
const LEVELS = ["required", "abi", "advisory"];
const SHOWN = 10; // of failures, and of warnings
const MOST_LINE_BYTES = 12 << 20;
const MOST_BREAKDOWNS = 30; // at a level that only warns, before the rest of it is skipped; a timeout counts as ten
const UNSUPPORTED = '{"error":{"code":"unsupported_op"}}';

/** The program crashed, hung or broke the line protocol. */
class Breakdown extends Error {
  /** @param {string} cause */
  constructor(cause, weight = 1) {
    super(cause);
    this.weight = weight;
  }
}

/** @param {string} line */
const print = (line) => process.stdout.write(`${line}\n`);

/** @param {string} character */
const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

/** @param {Buffer} output */
const excerpt = (output) => JSON.stringify(output.toString("utf8", 0, 120));

/** @param {any} value @returns {string} */
function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (typeof value === "string" && /\p{Surrogate}/u.test(value)) throw new Error("half of a surrogate pair");
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const names = Object.keys(value).sort();
  return `{${names.map((name) => `${canonical(name)}:${canonical(value[name])}`)}}`;
}

/** @param {string} json */
const countMembers = (json) => json.replace(/"[^"\\]*(?:\\.[^"\\]*)*"/g, "").split(":").length - 1;

/** @param {Buffer} line @returns {Answer} */
function readAnswer(line) {
  if (line.length === 0) return { text: "", comparable: "", isCanonical: true };
  try {
    const text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(line);
    const value = JSON.parse(text);
    const whole = canonical(value);
    if (!whole.startsWith("{")) throw new Error("no object");
    // An object that has a member twice has no one value, so it equals nothing.
    if (whole !== text && countMembers(whole) < countMembers(text)) return { text, comparable: text, isCanonical: false };
    const isError = value.error && Object.keys(value).length === 1;
    return { text, comparable: isError ? canonical({ error: { code: value.error.code } }) : whole, isCanonical: whole === text };
  } catch {
    throw new Breakdown(`the program wrote a line that is not a JSON object: ${excerpt(line)}`);
  }
}

/** One run of the program under test. */
class Process {
  hasAnswered = false;
  #output = Buffer.alloc(0);
  #hasEnded = false;
  #wake = () => {};

  /** @param {string[]} command */
  constructor([file, ...words]) {
    this.child = spawn(file, words, { stdio: ["pipe", "pipe", "inherit"] });
    this.started = once(this.child, "spawn");
    this.child.stdin.on("error", () => {}); // The end of stdout reports it.
    this.child.stdout.on("data", (chunk) => {
      this.#output = Buffer.concat([this.#output, chunk]);
      this.#wake();
    });
    this.child.stdout.on("close", () => {
      this.#hasEnded = true;
      this.#wake();
    });
  }

  /** False if the time ran out first. @param {() => boolean} isEnough @param {number} seconds */
  #waitFor(isEnough, seconds) {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, seconds * 1000, false);
      this.#wake = () => {
        if (!this.#hasEnded && !isEnough()) return;
        clearTimeout(timer);
        resolve(true);
      };
      this.#wake();
    });
  }

  #surplus() {
    const isBanner = /^\s*> /.test(this.#output.toString("utf8", 0, 120));
    const hint = isBanner ? " (the banner of `npm run`, which --silent leaves out)" : "";
    return new Breakdown(`the program wrote a surplus line: ${excerpt(this.#output)}${hint}`);
  }

  /** The line that comes back, without its LF or CRLF. @param {string} request @param {number} timeout in seconds */
  async exchange(request, timeout) {
    await this.started;
    if (this.#output.length > 0) throw this.#surplus();
    this.child.stdin.write(`${request}\n`);
    if (!(await this.#waitFor(() => this.#output.includes("\n") || this.#output.length > MOST_LINE_BYTES, timeout))) {
      const hint = this.hasAnswered ? "" : "; a slow start needs --start-timeout";
      throw new Breakdown(`no answer in ${timeout} s (is stdout flushed after each line?)${hint}`, 10);
    }
    const output = this.#output;
    const end = output.indexOf("\n");
    if (output.length > MOST_LINE_BYTES) throw new Breakdown("the program wrote 12 MiB without ending its line");
    if (end < 0) throw new Breakdown("the program ended without answering with a whole line");
    if (end < output.length - 1) throw this.#surplus();
    this.#output = Buffer.alloc(0);
    this.hasAnswered = true;
    return output.subarray(0, output[end - 1] === 0x0d ? end - 1 : end);
  }

  /** Ends its input. Anything more that it writes is a surplus line. */
  async finish() {
    this.child.stdin.end();
    await this.#waitFor(() => this.#output.length > 0, 2);
    if (this.#output.length > 0) throw this.#surplus();
  }

  stop() {
    this.child.stdin.destroy();
    this.child.stdout.destroy();
    this.child.kill("SIGKILL");
  }
}

/**
 * Undefined for what a line cannot carry. Some readers end a line at U+0085, U+2028 and U+2029, so those are escaped.
 * @param {object | string | undefined} request
 */
function asLine(request) {
  const text = typeof request === "object" ? JSON.stringify(request) : request;
  if (text === undefined || /[\r\n]|\\[\x85\u2028\u2029]/.test(text.replaceAll("\\\\", ""))) return undefined;
  return text.replace(/[\x85\u2028\u2029]/g, escaped);
}

/** The earlier requests, if it has any, and then its own; undefined if one cannot be sent. @param {Vector} vector */
function linesOf({ history = [], request, request_text: text }) {
  const lines = [...history, request ?? text].flatMap((one) => asLine(one) ?? []);
  return lines.length > history.length ? lines : undefined;
}

/** @param {string} request */
const operation = (request) => /"op"\s*:\s*"(\w+)"/.exec(request)?.[1] ?? "";

/** Its operation, if it is a valid request, which may serve to ask whether that is supported. @param {Vector} vector */
const plainOperation = ({ request, response = {} }) => ("error" in response ? undefined : request?.op);

/** @param {string} text @param {string} glob */
const matches = (text, glob) => new RegExp(`^${glob.replace(/[^\w*?]/g, escaped).replace(/\*/g, ".*").replace(/\?/g, ".")}$`).test(text);

/** @param {Vector} vector @param {Answer} answer */
function isRight(vector, { comparable }) {
  if (vector.response) return comparable === canonical(vector.response);
  return createHash("sha256").update(comparable).digest("hex") === vector.response_sha256;
}

/** @param {Set<string>} passed @param {Set<string>} whole @param {string} plural */
function shareOf(passed, whole, plural) {
  const covered = [...whole].filter((name) => passed.has(name)).sort();
  if (covered.length === whole.size) return `all ${whole.size} ${plural}`;
  if (covered.length === 0) return `none of the ${whole.size} ${plural}`;
  return `only ${covered.length} of ${whole.size} ${plural} (${covered.join(", ")})`;
}

/** @param {string} comparable */
const fingerprintOf = (comparable) => createHash("sha256").update(comparable).digest("hex").slice(0, 8);

/** The vectors against one program, which is started again after each breakdown. */
class Run {
  /** @type {Process | undefined} */
  #process;
  #tally = { passed: 0, failed: 0, warned: 0, known: 0, skipped: 0 };
  /** @type {Record<string, number>} */
  #breakdowns = { required: 0, abi: 0, advisory: 0 };
  /** @type {string[]} */
  #objections = [];
  /** @type {{operations: Set<string>, pairings: Set<string>}} */
  #covered = { operations: new Set(), pairings: new Set() };
  #passedRequired = false;
  #notedSpelling = false;
  #isOver = false;

  /** @param {Options} options @param {Set<string>} known */
  constructor(options, known) {
    this.options = options;
    this.known = known;
    this.listed = new Set([...known].flatMap((entry) => [entry, entry.replace(/@([0-9a-f]{8}|breakdown)$/, "")]));
  }

  /** Undefined after a breakdown, which counts against the vector. @param {Vector} vector @param {string[]} lines */
  async #ask(vector, lines) {
    const running = (this.#process ??= new Process(this.options.command));
    let answer;
    try {
      for (const line of lines) {
        answer = readAnswer(await running.exchange(line, running.hasAnswered ? this.options.timeout : this.options.startTimeout));
      }
      return answer;
    } catch (error) {
      this.#recordBreakdown(vector, lines[lines.length - 1], error);
    }
  }

  /** @param {Vector} vector @param {string} request @param {string} actual */
  #recordFailure(vector, request, actual, fingerprint = "") {
    const binds = this.options.strict || vector.level === "required";
    const isKnown = this.known.has(vector.id) || this.known.has(`${vector.id}@${fingerprint}`);
    const outcome = isKnown ? "known" : binds ? "failed" : "warned";
    if (++this.#tally[outcome] > SHOWN || outcome === "known") return outcome;
    const expected = vector.response ? canonical(vector.response) : (vector.response_sha256 ?? "");
    print(`${outcome.toUpperCase()} ${vector.id} (${vector.rules.join(", ")})`);
    for (const [label, text] of Object.entries({ note: vector.note, request, expected, actual })) {
      if (text) print(`  ${label.padEnd(9)}${text.slice(0, 2000).replace(/[^ -~]/g, escaped)}${text.length > 2000 ? "..." : ""}`);
    }
    return outcome;
  }

  /** @param {Vector} vector @param {string} request @param {unknown} error */
  #recordBreakdown(vector, request, error) {
    if (!(error instanceof Breakdown)) throw error;
    this.stop();
    const outcome = this.#recordFailure(vector, request, error.message, "breakdown");
    this.#isOver = outcome === "failed";
    if (outcome === "warned") this.#breakdowns[vector.level] += error.weight;
  }

  /** Support is settled once for each operation, by its shortest request that is no error. @param {Vector[]} vectors */
  async #unsupportedOperations(vectors) {
    const probes = vectors.filter(plainOperation).map(({ request, level }) => ({ level, line: asLine(request) ?? "", op: request?.op ?? "" }));
    probes.sort((left, right) => LEVELS.indexOf(left.level) - LEVELS.indexOf(right.level) || left.line.length - right.line.length);
    const asked = new Set();
    const unsupported = [];
    for (const { op, level, line } of probes) {
      if (asked.has(op) || this.#isOver) continue;
      asked.add(op);
      const isRequired = this.options.require.some((glob) => matches(op, glob));
      const check = { id: `support/${op}`, rules: ["ABI-1"], level: isRequired ? "required" : level, note: "" };
      if ((await this.#ask(check, [line]))?.comparable !== UNSUPPORTED) continue;
      unsupported.push(op);
      if (isRequired) this.#recordFailure(check, line, `--require names ${op}, which is not supported`, fingerprintOf(UNSUPPORTED));
    }
    return unsupported.sort();
  }

  /** @param {Vector} vector @param {string[]} lines */
  async #checkVector(vector, lines) {
    const request = lines[lines.length - 1];
    const answer = await this.#ask(vector, lines);
    if (!answer) return;
    if (!isRight(vector, answer)) {
      return void this.#recordFailure(vector, request, answer.text || "(no answer)", fingerprintOf(answer.comparable));
    }
    this.#tally.passed++;
    this.#passedRequired ||= vector.level === "required";
    if (!("error" in (vector.response ?? {}))) {
      this.#covered.operations.add(operation(request));
      this.#covered.pairings.add(vector.pairing ?? "");
    }
    if (this.listed.has(vector.id)) this.#objections.push(`the known failure ${vector.id} passed`);
    if (!answer.isCanonical && !this.#notedSpelling && this.options.levels.includes("abi")) {
      this.#notedSpelling = true;
      const note = "The value is right, but its bytes are not in canonical form.";
      this.#recordFailure({ ...vector, id: "protocol/canonical-bytes", rules: ["ABI-6"], level: "abi", note }, request, answer.text);
    }
  }

  /** @param {Vector[]} vectors */
  async check(vectors) {
    const unsupported = await this.#unsupportedOperations(vectors);
    for (const vector of vectors) {
      if (this.#isOver || !vector.id.includes(this.options.match) || !this.options.levels.includes(vector.level)) continue;
      const lines = linesOf(vector);
      if (!lines || unsupported.includes(operation(lines[lines.length - 1])) || this.#breakdowns[vector.level] >= MOST_BREAKDOWNS) {
        this.#tally.skipped++;
      } else {
        await this.#checkVector(vector, lines);
      }
    }
    const ending = { id: "protocol/end-of-input", rules: ["ABI-1"], level: "required", note: "" };
    await this.#process?.finish().catch((error) => this.#recordBreakdown(ending, "", error));
    if (unsupported.length > 0) print(`unsupported: ${unsupported.join(", ")}`);
  }

  /** @param {Set<string>} operations @param {Set<string>} pairings */
  conclude(operations, pairings) {
    const counts = Object.entries(this.#tally).filter(([outcome, count]) => outcome !== "known" || count > 0);
    print(counts.map(([outcome, count]) => `${count} ${outcome}`).join(", "));
    const objections = this.#objections;
    if (this.#tally.failed > 0) objections.unshift(`${this.#tally.failed} failed`);
    if (!this.#passedRequired && !this.#isOver) objections.push("no required vector passed");
    const covers = `${shareOf(this.#covered.operations, operations, "operations")} and ${shareOf(this.#covered.pairings, pairings, "pairings")}`;
    print(objections.length > 0 ? `FAILED: ${objections.slice(0, SHOWN).join("; ")}` : `PASSED: covers ${covers}`);
    return objections.length === 0;
  }

  stop() {
    this.#process?.stop();
    this.#process = undefined;
  }
}

/** Without a byte order mark. @param {string} path */
const readText = (path) => new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(path));

/** @param {string | undefined} path */
function readKnownFailures(path) {
  const lines = path === undefined ? [] : new TextDecoder().decode(readFileSync(path)).split(/[\r\n]/);
  const entries = lines.map((line) => line.replace(/(^|[ \t])#.*/s, "").trim());
  if (entries.some((entry) => /[\0\ufffd]/.test(entry))) throw new Error(`${path} is not in UTF-8`);
  const rules = entries.filter((entry) => /^[A-Z][A-Z0-9]*-[0-9]+$/.test(entry));
  if (rules.length > 0) print(`only \`sanki check\` accepts failures by rule, so these excuse nothing: ${rules.sort().join(", ")}`);
  return new Set(entries);
}

/** Undefined for --help. */
function readOptions() {
  const { values, positionals: command } = parseArgs({
    allowPositionals: true,
    options: {
      vectors: { type: "string" },
      pairing: { type: "string", multiple: true },
      level: { type: "string", multiple: true },
      match: { type: "string" },
      strict: { type: "boolean" },
      require: { type: "string", multiple: true },
      "known-failures": { type: "string" },
      timeout: { type: "string" },
      "start-timeout": { type: "string" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return undefined;
  if (command.length === 0) throw new Error(`there is no command after --\n${USAGE}`);
  const timeout = Number(values.timeout ?? 10);
  const startTimeout = Number(values["start-timeout"] ?? Math.max(30, 6 * timeout));
  if (![timeout, startTimeout].every((seconds) => seconds > 0 && seconds < 1e6)) {
    throw new Error("a timeout must be a positive number of seconds");
  }
  const listed = (/** @type {string[]} */ lists = []) => lists.flatMap((list) => list.split(","));
  const places = [".", "../vectors", "../../vectors"].map((place) => fileURLToPath(new URL(place, import.meta.url)));
  return {
    command,
    folder: values.vectors ?? places.find((place) => existsSync(join(place, "manifest.json"))) ?? places[0],
    pairings: listed(values.pairing),
    levels: listed(values.level ?? LEVELS),
    match: values.match ?? "",
    strict: values.strict ?? false,
    require: listed(values.require),
    knownFailures: values["known-failures"],
    timeout,
    startTimeout,
  };
}

/** @param {Options} options */
async function checkProgram(options) {
  const read = (/** @type {string} */ name) => JSON.parse(readText(join(options.folder, name)));
  const { format, files } = read("manifest.json");
  if (format !== 1) throw new Error(`this runner reads format 1, not ${format}`);
  /** @type {{name: string, operations?: string[], pairings?: string[]}[]} */
  const topics = Object.keys(files).flatMap((name) => (files[name].topic ? { ...files[name], name } : []));
  const chosen = options.pairings;
  const isWanted = (pairings = chosen) => chosen.length === 0 || pairings.some((pairing) => chosen.includes(pairing));
  /** @type {Vector[]} */
  const all = topics.flatMap(({ name, pairings }) => (isWanted(pairings) ? read(name).vectors : []));
  const vectors = all.filter(({ pairing }) => !pairing || isWanted([pairing]));
  vectors.sort((left, right) => Number(left.level !== "required") - Number(right.level !== "required"));
  for (const pairing of chosen) {
    if (!vectors.some((vector) => vector.pairing === pairing)) throw new Error(`no vector has the pairing ${pairing}`);
  }
  for (const level of options.levels) {
    if (!LEVELS.includes(level)) throw new Error(`there is no level ${level}`);
  }
  const present = [...new Set(vectors.flatMap((vector) => plainOperation(vector) ?? []))];
  for (const glob of options.require) {
    if (!present.some((op) => matches(op, glob))) throw new Error(`--require ${glob} matches no operation`);
  }

  const run = new Run(options, readKnownFailures(options.knownFailures));
  await run.check(vectors).finally(() => run.stop());
  // A file that is for no pairing at all is another game's.
  const operations = topics.flatMap((topic) => (topic.pairings?.length === 0 ? [] : (topic.operations ?? [])));
  return run.conclude(new Set(operations), new Set(topics.flatMap((topic) => topic.pairings ?? [])));
}

/** @param {Error} error @returns {never} */
function giveUp(error) {
  console.error(`cannot run: ${error.message}`);
  process.exit(2);
}

async function main() {
  const options = readOptions();
  if (!options) print(USAGE);
  return !options || (await checkProgram(options)) ? 0 : 1;
}

process.stdout.on("error", giveUp);
process.exitCode = await main().catch(giveUp);
