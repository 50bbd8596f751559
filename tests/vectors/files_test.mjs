import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import Ajv from "ajv";
import { build, root, run, scratch } from "../adoption/support.mjs";

const folder = join(root, "vectors");
const bytesOf = (name) => readFileSync(join(folder, name));
const read = (name) => JSON.parse(bytesOf(name));
const sanki = (status, ...words) => run(status, [join(build, "sanki"), "vectors", ...words]);
const lines = (text) => text.split("\n").filter(Boolean);

const manifest = read("manifest.json");
const topicFiles = Object.keys(manifest.files).filter((name) => manifest.files[name].topic);
const vectors = topicFiles.flatMap((name) => read(name).vectors);
const ids = vectors.map(({ id }) => id);
const named = (pattern) => ids.filter((id) => (pattern.endsWith("*") ? id.startsWith(pattern.slice(0, -1)) : id === pattern));

test("the committed files are what `sanki vectors write` writes", () => {
  sanki(0, "write", "fresh");
  assert.deepEqual(readdirSync(join(scratch, "fresh")), readdirSync(folder));
  for (const name of readdirSync(folder)) {
    assert.ok(readFileSync(join(scratch, "fresh", name)).equals(bytesOf(name)), `${name} is stale: run sanki vectors write vectors`);
  }
});

test("recomputing one rule system leaves the others' files as they are", () => {
  sanki(0, "write", "partial", "--system", "quaternity");
  assert.ok(readFileSync(join(scratch, "partial/manifest.json")).equals(bytesOf("manifest.json")));
});

test("no released id vanishes or changes its request, and every id is on record", () => {
  const released = new Set(lines(readFileSync(new URL("released.txt", import.meta.url), "utf8")));
  const current = new Set(lines(sanki(0, "list", "--fingerprints")));
  assert.deepEqual([...released].filter((line) => !current.has(line)), []);
  assert.deepEqual([...current].filter((line) => !released.has(line)), [], "add these as docs/vectors.md says");
});

test("there are 3,000 vectors or more, with unique ids, in 40 MB or less", () => {
  assert.ok(vectors.length >= 3000);
  assert.equal(new Set(ids).size, ids.length);
  assert.ok(readdirSync(folder).reduce((sum, name) => sum + statSync(join(folder, name)).size, 0) <= 40e6);
});

test("the files validate against the schema, and a damaged vector does not", () => {
  const validate = new Ajv().compile(read("schema.json"));
  for (const name of [...topicFiles, "manifest.json", "rules.json"]) {
    assert.ok(validate(read(name)), `${name}: ${JSON.stringify(validate.errors)}`);
  }
  const sound = vectors.find(({ request, response }) => request && response);
  const fileWith = (change) => JSON.parse(JSON.stringify({ format: 1, topic: "clocks", vectors: [{ ...sound, ...change }] }));
  assert.ok(validate(fileWith({})));
  for (const damage of [
    { id: "no topic" },
    { rules: [] },
    { level: "optional" },
    { request: undefined },
    { request_text: "{}" },
    { request: { op: "elapsed", timing: 2 ** 53 } },
    { response: undefined },
    { response: { error: { code: "illegal", message: "" } } },
  ]) {
    assert.ok(!validate(fileWith(damage)), JSON.stringify(damage));
  }
});

test("the manifest has the counts and each file's digest", () => {
  assert.deepEqual([...Object.keys(manifest.files), "manifest.json"].sort(), readdirSync(folder).sort());
  for (const [name, { sha256, counts }] of Object.entries(manifest.files)) {
    assert.equal(createHash("sha256").update(bytesOf(name)).digest("hex"), sha256, name);
    if (counts) assert.equal(counts.total, read(name).vectors.length, name);
  }
  assert.equal(manifest.counts.total, vectors.length);
  assert.equal(manifest.counts.required, vectors.filter(({ level }) => level === "required").length);
});

test("the manifest says which operations and pairings each file is for", () => {
  for (const name of topicFiles) {
    const { topic, operations, pairings } = manifest.files[name];
    const held = read(name).vectors;
    for (const { id, request, response, pairing } of held) {
      assert.ok(id.startsWith(`${topic}/`), id);
      if (request && !response?.error) assert.ok(operations.includes(request.op), id);
      if (pairings && topic !== "quaternity") assert.ok(pairings.includes(pairing), id);
    }
    const [, label] = /\.(\w+-\w+)\.json$/.exec(name) ?? [];
    if (label) assert.deepEqual(pairings, [label.replace("-", "/")]);
  }
  assert.deepEqual(manifest.files["quaternity.json"].pairings, []);
});

test("a choice of pairings leaves Quaternity out", () => {
  const options = ["--pairing", "chess/chess", "--op", "quaternity_match"];
  assert.equal(sanki(0, "list", ...options), "");
  assert.match(run(1, [join(build, "sanki"), "check", "--cases", "20", ...options]), /no required case/);
});

test("each move that a named position vector asks about is also a Ply", () => {
  const inPlay = vectors.filter(({ id }) => id.startsWith("in-play/"));
  const stemOf = (id, pairing) => `${id.split("/").slice(1, 3).join("/")} ${pairing}`;
  const played = new Set(inPlay.flatMap(({ id, pairing, request }) => request.plies.map(({ content }) => `${stemOf(id, pairing)} ${content}`)));
  const asked = vectors.filter(({ id, level, request }) => /^positions\/(?!generated)/.test(id) && level === "required" && request?.op === "apply");
  const missing = asked.filter(({ id, pairing, request }) => !played.has(`${stemOf(id, pairing)} ${request.move}`));
  assert.ok(asked.length > 4000);
  // No Ply of second is looked at in a game that is over.
  assert.deepEqual(missing.filter(({ id }) => !/(dead-but-playable|uchifuzume-bars-the-drop)\/.*second$/.test(id)), []);
});

test("the index gives every rule of the pages its vectors or a reason", () => {
  const pages = readdirSync(join(root, "docs/rules")).map((name) => readFileSync(join(root, "docs/rules", name), "utf8"));
  const defined = new Set(pages.flatMap((page) => page.match(/(?<=\*\*)[A-Z][A-Z0-9]*-\d+|NONLAW-\d+/g) ?? []));
  const { rules } = read("rules.json");
  assert.deepEqual(Object.keys(rules).sort(), [...defined].sort());
  const citers = new Map([...defined].map((rule) => [rule, []]));
  for (const vector of vectors) {
    for (const rule of vector.rules) (citers.get(rule) ?? assert.fail(`${vector.id} cites ${rule}`)).push(vector.id);
  }
  for (const [rule, { vectors: patterns = [], reason }] of Object.entries(rules)) {
    assert.deepEqual(patterns.flatMap((pattern) => (pattern.endsWith("*") ? named(pattern) : pattern)).sort(), citers.get(rule).sort(), rule);
    assert.ok(patterns.length > 0 || reason, rule);
  }
});

test("the docs name only vectors that exist, and the findings cover every open point", () => {
  const topics = topicFiles.map((name) => manifest.files[name].topic).join("|");
  const findings = readFileSync(join(root, "docs/findings.md"), "utf8");
  const pages = findings + readFileSync(join(root, "docs/vectors.md"), "utf8") + bytesOf("README.md");
  for (const pattern of pages.match(new RegExp(`(?<=[\`"'])(${topics})/[\\w./*-]+(?=[\`"'])`, "g"))) {
    assert.ok(named(pattern).length > 0, pattern);
  }
  for (const rule of Object.keys(read("rules.json").rules).filter((id) => id.includes("OPEN-"))) {
    assert.match(findings, new RegExp(`\\b${rule}\\b`));
  }
});

test("`sanki vectors list` filters by id, rule and level, and refuses a filter that can match nothing", () => {
  const listed = (...words) => lines(sanki(0, "list", ...words)).map((line) => line.split("\t")[0]);
  const chosen = (keeps) => vectors.filter(keeps).map(({ id }) => id);
  assert.deepEqual(listed("--id", "nonlaws/*"), named("nonlaws/*"));
  assert.deepEqual(
    listed("--rule", "CASTLE-2", "--level", "advisory"),
    chosen(({ rules, level }) => rules.includes("CASTLE-2") && level === "advisory"),
  );
  assert.deepEqual(JSON.parse(sanki(0, "list", "--json", "--id", ids[0])), vectors[0]);
  assert.match(sanki(2, "list", "--rule", "CASTLE-7"), /CASTLE-7/);
});

test("each operation's shapes fit its vectors, and refuse a member too many or too few", () => {
  const ajv = new Ajv().addSchema(read("schema.json"), "vectors");
  const fits = (shape, value) => ajv.validate(`vectors#/definitions/${shape}`, value);
  const samples = new Map();
  for (const { id, request, response, level } of vectors) {
    if (!request || !response || level !== "required" || response.error?.code === "malformed") continue;
    assert.ok(fits(`${request.op}_request`, request), `${id}: ${ajv.errorsText()}`);
    assert.ok(fits(response.error ? "error_response" : `${request.op}_response`, response), `${id}: ${ajv.errorsText()}`);
    if (!response.error) samples.set(request.op, { request, response });
  }
  const ask = (request) => JSON.parse(spawnSync(join(build, "sanki"), ["serve"], { input: JSON.stringify(request), maxBuffer: 1 << 24 }).stdout);
  for (const request of [{ op: "describe" }, { op: "ggn", variant: "ogi" }]) samples.set(request.op, { request, response: ask(request) });
  assert.deepEqual([...samples.keys()].sort(), read("schema.json").definitions.operations.required.sort());
  for (const [op, { request, response }] of samples) {
    assert.ok(fits(`${op}_request`, request) && fits(`${op}_response`, response), op);
    assert.ok(!fits(`${op}_request`, { ...request, more: 1 }) && !fits(`${op}_response`, {}), op);
  }
});

test("the npm package's types are those of the schema", () => {
  const written = run(0, [process.execPath, join(root, "npm/write-types.mjs")]);
  assert.equal(readFileSync(join(root, "npm/package/lib/operations.d.mts"), "utf8"), written);
});
