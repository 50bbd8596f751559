// Runs Sashité's own vector files against a program that speaks the line protocol, mapped onto requests as
// docs/upstream-vectors.md says.
// usage: node sashite-vectors.mjs FOLDER COMMAND...
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";

/**
 * A request, and what `view` must make of its response.
 * @typedef {{ request: object, expected: unknown, view?: (response: any) => unknown }} Question
 */

/** The file expects the earlier of two twin premoves. Sashité's later vectors, and SEL-3, keep the later. */
const correctedChains = new Map([["scenario.identical-content-retries-collapse", ["m1", "bb"]]]);

/** @param {any} vector @returns {Question[]} */
function legality({ position, move, legal, result, status }) {
  const request = { op: "apply", position, move: JSON.stringify(move) };
  if (!legal) return [{ request, expected: "illegal", view: (response) => response.error?.code }];
  return [
    { request, expected: [result, status], view: (response) => [response.position, response.status] },
    { request: { op: "classify", position: result }, expected: { status } },
  ];
}

/** @param {any} vector @returns {Question[]} */
function selection({ boundary, cap, candidates, expected }) {
  const renamed = candidates.map((/** @type {any} */ { id, createdAt, legal }) => ({ id, created_at: createdAt, legal }));
  return [{ request: { op: "select", boundary, cap, candidates: renamed }, expected }];
}

/** @param {any} clock */
const renameClock = ({ period, pliesInPeriod, remaining }) => ({ period, plies_in_period: pliesInPeriod, remaining });

/** @param {any} vector @returns {Question[]} */
function clock({ timeControl, clock, elapsed, expected }) {
  const request = { op: "clock", time_control: timeControl, clock: renameClock(clock), elapsed };
  return [{ request, expected: expected.clock ? { ...expected, clock: renameClock(expected.clock) } : expected }];
}

/** @param {string} shortId */
const hex = (shortId) => Buffer.from(shortId).toString("hex").padEnd(64, "0").slice(0, 64);

/** @param {any} vector @param {string | null} timestamper @returns {Question[]} */
function scenario(vector, timestamper) {
  /** @type {Record<string, string>} */
  const seats = { first: "0a".repeat(32), second: "14".repeat(32) };
  /** @type {any[]} */
  const plies = vector.plies;
  const id = hex("session");
  const timeControl = vector.timeControl ?? [[3600, null, null]];
  const events = {
    session: { id, ...seats, timestamper, time_control: timeControl, position: vector.position, start: vector.t0 },
    plies: plies.map((ply) => ({
      id: hex(ply.id),
      signer: seats[ply.seat],
      session: id,
      step: ply.step,
      draw: ply.draw ?? false,
      content: JSON.stringify(ply.move),
      created_at: ply.timedAt,
    })),
    attestations: (timestamper ? plies : []).map((ply) => ({
      id: hex(`att-${ply.id}`),
      signer: timestamper,
      attests: hex(ply.id),
      created_at: ply.timedAt,
    })),
    cutoff: vector.cutoff,
  };
  const chain = correctedChains.get(vector.id) ?? vector.expectedChain;
  /** @type {Question} */
  const state = {
    request: { op: "natural_state", ...events },
    expected: [chain.map(hex), vector.expectedTermination?.status ?? "ongoing"],
    view: ({ chain, end }) => [
      chain?.map((/** @type {{ id: string }} */ link) => link.id),
      end?.ongoing ? "ongoing" : end?.terminal.verdict.status,
    ],
  };
  if (!vector.invoker) return [state];
  const request = { op: "verdict_at", ...events, invoker: vector.invoker };
  return [state, { request, expected: { verdict: vector.expectedVerdict } }];
}

/** @type {Record<string, (vector: any) => Question[]>} */
const files = {
  "legality.json": legality,
  "selection.json": selection,
  "clock.json": clock,
  "scenarios.json": (vector) => [null, "63".repeat(32)].flatMap((timestamper) => scenario(vector, timestamper)),
};

const [folder, program, ...options] = process.argv.slice(2);
for (const [file, toQuestions] of Object.entries(files)) {
  /** @type {{ id: string }[]} */
  const vectors = JSON.parse(readFileSync(join(folder, file), "utf8")).vectors;
  const questions = vectors.flatMap((vector) => toQuestions(vector).map((question) => ({ id: vector.id, ...question })));
  const input = questions.map(({ request }) => `${JSON.stringify(request)}\n`).join("");
  const lines = execFileSync(program, options, { input, encoding: "utf8" }).split("\n");
  const failed = new Set();
  questions.forEach(({ id, expected, view = (response) => response }, index) => {
    if (isDeepStrictEqual(view(JSON.parse(lines[index])), expected)) return;
    failed.add(id);
    console.log(`${id}: expected ${JSON.stringify(expected)}, got ${lines[index]}`);
  });
  console.log(`${file}: ${vectors.length - failed.size} of ${vectors.length} vectors agree`);
  if (failed.size > 0 || vectors.length === 0) process.exitCode = 1;
}
