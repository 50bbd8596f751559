#!/usr/bin/env node
// SPDX-License-Identifier: Apache-2.0
// Checks a program that answers one JSON request a line against the Sanki conformance vectors.
import { spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

/**
 * @typedef {object} Vector
 * @property {string} id
 * @property {string[]} rules
 * @property {"required" | "abi" | "advisory"} level
 * @property {string} note
 * @property {string} [pairing]
 * @property {{op: string}} [request]
 * @property {string} [request_text]
 * @property {object} [response]
 * @property {string} [response_sha256]
 */

const USAGE =
  "usage: run.mjs [--vectors FOLDER] [--pairing chess/chess]... [--match TEXT] [--strict] [--timeout SECONDS] -- COMMAND...";
const SHOWN = 10; // of failures, and of warnings

/** The program gave no answer. */
class Breakdown extends Error {}

/** @param {string[]} command @param {number} timeout in seconds */
async function start([file, ...args], timeout) {
  const child = spawn(file, args, { stdio: ["pipe", "pipe", "inherit"] });
  await once(child, "spawn");
  child.stdin.on("error", () => {}); // The end of stdout reports it.
  const lines = createInterface({ input: child.stdout, crlfDelay: Infinity })[Symbol.asyncIterator]();
  return {
    /** @param {string} request @returns {Promise<string>} */
    ask: (request) =>
      new Promise((resolve, reject) => {
        const silent = () => reject(new Breakdown(`no answer in ${timeout} s (is stdout flushed after each line?)`));
        const timer = setTimeout(silent, timeout * 1000);
        child.stdin.write(`${request}\n`);
        lines.next().then(({ done, value }) => {
          clearTimeout(timer);
          if (done) reject(new Breakdown("the program ended without answering"));
          else resolve(value);
        });
      }),
    stop() {
      child.stdin.end();
      child.stdout.destroy();
      setTimeout(() => child.kill("SIGKILL"), 1000).unref();
    },
  };
}

/** @param {any} value @returns {string} */
function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical)}]`;
  if (value === null || typeof value !== "object") return JSON.stringify(value);
  const names = Object.keys(value).sort();
  return `{${names.map((name) => `${JSON.stringify(name)}:${canonical(value[name])}`)}}`;
}

/** The answer in canonical form, an error having its code alone. @param {string} answer */
function comparable(answer) {
  try {
    const value = JSON.parse(answer);
    return canonical(value?.error && Object.keys(value).length === 1 ? { error: { code: value.error.code } } : value);
  } catch {
    return answer;
  }
}

/** @param {Vector} vector @param {string} answer */
function isRight(vector, answer) {
  if (vector.response) return comparable(answer) === canonical(vector.response);
  return createHash("sha256").update(comparable(answer)).digest("hex") === vector.response_sha256;
}

/** Undefined for bytes that a line cannot carry. @param {Vector} vector */
function requestLine({ request, request_text: text }) {
  if (request) return JSON.stringify(request);
  return text === undefined || /[\r\n]/.test(text) ? undefined : text;
}

/** @param {string} folder @returns {Vector[]} */
function load(folder) {
  const read = (/** @type {string} */ name) => JSON.parse(new TextDecoder().decode(readFileSync(join(folder, name))));
  const { format, files } = read("manifest.json");
  if (format !== 1) throw new Error(`this runner reads format 1, not ${format}`);
  const vectors = Object.keys(files).flatMap((name) => (files[name].topic ? read(name).vectors : []));
  return vectors.sort((left, right) => Number(left.level !== "required") - Number(right.level !== "required"));
}

/**
 * Support is settled once for each operation, by its shortest request that is no error.
 * @param {(request: string) => Promise<string>} ask @param {Vector[]} vectors
 */
async function unsupportedOperations(ask, vectors) {
  /** @type {Map<string, string>} */
  const probes = new Map();
  for (const { request, response = {}, level } of vectors) {
    if (!request || "error" in response || level === "advisory") continue;
    const line = JSON.stringify(request);
    if (line.length < (probes.get(request.op)?.length ?? Infinity)) probes.set(request.op, line);
  }
  const unsupported = [];
  for (const [op, probe] of probes) {
    if (comparable(await ask(probe)) === '{"error":{"code":"unsupported_op"}}') unsupported.push(op);
  }
  return unsupported.sort();
}

/** @param {string} outcome @param {Vector} vector @param {string} request @param {string} actual */
function show(outcome, vector, request, actual) {
  const expected = vector.response ? canonical(vector.response) : `SHA-256 ${vector.response_sha256}`;
  console.log(`${outcome.toUpperCase()} ${vector.id} (${vector.rules.join(", ")})`);
  for (const [label, text] of Object.entries({ note: vector.note, request, expected, actual })) {
    const plain = text.slice(0, 2000).replace(/[^ -~]/g, (c) => `\\u${c.charCodeAt(0).toString(16).padStart(4, "0")}`);
    console.log(`  ${label.padEnd(9)}${plain}${text.length > 2000 ? "..." : ""}`);
  }
}

/** @param {string[]} command @param {Vector[]} vectors @param {{match: string, strict: boolean, timeout: number}} options */
async function check(command, vectors, { match, strict, timeout }) {
  const tally = { passed: 0, failed: 0, warned: 0, skipped: 0 };
  let checkedRequired = false;
  let program = await start(command, timeout);
  try {
    const unsupported = await unsupportedOperations(program.ask, vectors);
    for (const vector of vectors.filter(({ id }) => id.includes(match))) {
      const request = requestLine(vector);
      if (request === undefined || unsupported.includes(/"op"\s*:\s*"(\w+)"/.exec(request)?.[1] ?? "")) {
        tally.skipped++;
        continue;
      }
      checkedRequired ||= vector.level === "required";
      const answer = await program.ask(request).catch((/** @type {Breakdown} */ breakdown) => breakdown);
      const broke = typeof answer !== "string";
      const binds = strict || vector.level === "required";
      const outcome = !broke && isRight(vector, answer) ? "passed" : binds ? "failed" : "warned";
      tally[outcome]++;
      if (outcome !== "passed" && (tally[outcome] <= SHOWN || broke)) {
        show(outcome, vector, request, broke ? answer.message : answer);
      }
      if (!broke) continue;
      if (binds) break;
      program.stop();
      program = await start(command, timeout);
    }
    if (unsupported.length > 0) console.log(`unsupported: ${unsupported.join(", ")}`);
  } finally {
    program.stop();
  }
  console.log(Object.entries(tally).map(([outcome, count]) => `${count} ${outcome}`).join(", "));
  if (!checkedRequired) console.log("FAILED: no required vector was checked");
  return checkedRequired && tally.failed === 0;
}

async function main() {
  const { values, positionals: command } = parseArgs({
    allowPositionals: true,
    options: {
      vectors: { type: "string" },
      pairing: { type: "string", multiple: true },
      match: { type: "string" },
      strict: { type: "boolean" },
      timeout: { type: "string" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) {
    console.log(USAGE);
    return 0;
  }
  if (command.length === 0) throw new Error(USAGE);
  const timeout = Number(values.timeout ?? 10);
  if (!(timeout > 0)) throw new Error("--timeout must be a positive number");
  const places = [".", "../vectors", "../../vectors"].map((place) => fileURLToPath(new URL(place, import.meta.url)));
  const all = load(values.vectors ?? places.find((place) => existsSync(join(place, "manifest.json"))) ?? places[0]);
  const unknown = values.pairing?.find((pairing) => !all.some((vector) => vector.pairing === pairing));
  if (unknown !== undefined) throw new Error(`no vector has the pairing ${unknown}`);
  const vectors = all.filter(({ pairing }) => !pairing || !values.pairing || values.pairing.includes(pairing));
  return (await check(command, vectors, { match: values.match ?? "", strict: values.strict ?? false, timeout })) ? 0 : 1;
}

process.exitCode = await main().catch((error) => {
  if (error instanceof Breakdown) console.log(`FAILED on a simple request: ${error.message}`);
  else console.error(`cannot run: ${error.message}`);
  return error instanceof Breakdown ? 1 : 2;
});
