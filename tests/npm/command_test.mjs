import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { installed, native, onLinux, packageFolder, run, sanki } from "./support.mjs";

const game = fileURLToPath(new URL("../../examples/game.jsonl", import.meta.url));
const generated = ["check", "--only", "properties", "--seed", "1", "--cases", "300"];
const script = (source) => ["--", process.execPath, "--eval", source];

test("npx finds the program, which has no install script", () => {
  const { version, scripts } = JSON.parse(readFileSync(join(packageFolder, "package.json")));
  // Warnings about the machine's own npm settings may follow.
  const [printed] = run(0, ["npx --no -- sanki-conformance --version"], { shell: true, cwd: installed }).split(/\r?\n/);
  assert.equal(printed, version);
  assert.equal(scripts, undefined);
  assert.match(readFileSync(join(packageFolder, "NOTICES.txt"), "utf8"), /== libsecp256k1-dev ==[^]*== Apache-2.0 ==/);
});

test("a right client passes, and a faulty one fails under its rule", () => {
  assert.match(run(0, [...sanki, ...generated, "--", ...sanki, "serve"]), /PASSED: .*300 cases checked/);
  const faulty = ["--op", "select", "--", ...sanki, "serve", "--fault", "boundary-is-anterior"];
  assert.match(run(1, [...sanki, ...generated, ...faulty]), /FAILURE SEL-1:/);
  assert.match(readFileSync("sanki-failures.jsonl", "utf8"), /"op":"select"/);
});

for (const [seed, fault] of [["1", "own-offer-accepted"], ["2", "forgery-hides-event"], ["18446744073709551615", "castling-out-of-check"]]) {
  test(`seed ${seed} gives the native program's JSON report`, onLinux, () => {
    const vectors = seed === "1" ? [] : ["--only", "properties"];
    const words = ["check", ...vectors, "--seed", seed, "--cases", "1500", "--coverage", "--json", "-", "--", ...native, "serve", "--fault", fault];
    const [ours, theirs] = [sanki, native].map((program) => ({ ...JSON.parse(run(1, [...program, ...words])), seconds: 0 }));
    assert.deepEqual(ours, theirs);
  });
}

test("the other commands print what the native program does", onLinux, () => {
  for (const words of [
    ["generate", "--seed", "7", "--count", "2000"],
    ["vectors", "list", "--rule", "SEL-*"],
    ["explain", "SEL-4"],
    ["explain", "nonlaws/*"],
    ["verify", "--json", "--at", "1800000000", game],
  ]) {
    assert.ok(run(0, [...sanki, ...words]) === run(0, [...native, ...words]), words.join(" "));
  }
});

test("stdin is read, as cases, as requests and as a dump", () => {
  const cases = run(0, [...sanki, "generate", "--seed", "1", "--count", "200"]);
  assert.match(run(0, [...sanki, "check", "--only", "vectors", "--vectors", "-"], { input: cases }), /200 cases/);
  const request = '{"op":"elapsed","anchor":5,"timing":9}\n';
  assert.equal(run(0, [...sanki, "serve"], { input: request }), '{"elapsed":4}\n');
  assert.match(run(0, [...sanki, "explain", "-"], { input: readFileSync(game) }), /Game Session/);
});

test("a module is checked", () => {
  const module = join(packageFolder, "share", "sanki", "sanki.wasm");
  assert.match(run(0, [...sanki, ...generated, "--wasm", module]), /PASSED/);
});

test("a program that cannot start, exits or hangs is reported with the cause", () => {
  assert.match(run(2, [...sanki, ...generated, "--", "no-such-program"]), /cannot start "no-such-program"/);
  assert.match(run(1, [...sanki, ...generated, ...script("console.error('last words'); process.exit(3)")]), /exited with status 3[^]*last words/);
  const patience = ["--timeout", "0.2", "--start-timeout", "0.2", "--fail-fast"];
  assert.match(run(1, [...sanki, ...generated, ...patience, ...script("setInterval(() => {}, 1000)")]), /timed out/);
});

test("a report replaces no other kind of file, and shards share one list", async () => {
  writeFileSync("notes.txt", "mine");
  run(2, [...sanki, ...generated, "--json", "notes.txt"]);
  assert.equal(readFileSync("notes.txt", "utf8"), "mine");

  const faulty = ["--", ...sanki, "serve", "--fault", "boundary-is-anterior"];
  const chosen = ["check", "--only", "vectors", "--op", "select", "--jobs", "1"];
  const shards = [1, 2, 3].map((shard) => [sanki[1], ...chosen, "--shard", `${shard}/3`, "--write-known-failures", "known.txt", ...faulty]);
  await Promise.all(shards.map((words) => once(spawn(sanki[0], words, { stdio: "ignore" }), "exit")));
  run(0, [...sanki, ...chosen, "--known-failures", "known.txt", ...faulty]);
  assert.deepEqual(readdirSync(".").filter((name) => name.includes("lock")), []);
});

test("Ctrl-C ends the run and its client, and the report is still written", { skip: process.platform === "win32" }, async () => {
  const client = script("fs.writeFileSync('pid.new', String(process.pid)); fs.renameSync('pid.new', 'pid'); setInterval(() => {}, 1000)");
  const running = spawn(sanki[0], [sanki[1], ...generated, "--jobs", "1", "--json", "cut.json", ...client], { stdio: "ignore" });
  while (!existsSync("pid")) await setTimeout(20);
  running.kill("SIGINT");
  assert.deepEqual(await once(running, "exit"), [2, null]);
  assert.equal(JSON.parse(readFileSync("cut.json")).status, "interrupted");
  const isRunning = () => !/^(Z|$)/.test(run(0, ["sh", "-c", `ps -o stat= -p ${readFileSync("pid")} || true`]).trim());
  for (let tries = 0; tries < 100 && isRunning(); ++tries) await setTimeout(20);
  assert.ok(!isRunning());
});
