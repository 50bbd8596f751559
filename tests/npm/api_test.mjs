import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { stripVTControlCharacters } from "node:util";
import { argumentsFromWindows, fromWindows, toWindows } from "../../npm/package/lib/paths.mjs";
import { api, installed, run } from "./support.mjs";

const { check, vectors } = api;
const options = { level: "required", seed: 1, cases: 200, ops: ["elapsed"] };
const elapsed = (floor) => ({ anchor, timing }) => ({ elapsed: Math.max(floor, timing - anchor) });

test("a right function passes, sync or async, and leaves Node's own status alone", async () => {
  for (const answer of [elapsed(0), async (request) => elapsed(0)(request)]) {
    const report = await check(answer, options);
    assert.ok(report.passed, report.text);
    assert.deepEqual(report.covers.operations, ["elapsed"]);
    assert.ok(report.counts.generated.required.passed >= 200);
  }
  assert.equal(process.exitCode, undefined);
});

test("a wrong function fails under its rule", async () => {
  const report = await check(elapsed(-Infinity), options);
  assert.deepEqual([report.passed, report.groups[0].rule], [false, "TIME-9"]);
  assert.match(report.text, /FAILURE TIME-9/);
  assert.equal(process.exitCode, undefined);
});

test("an exception, a promise that never settles and a function that has nothing all fail", async () => {
  const thrown = await check(() => assert.fail("my bug"), options);
  assert.match(thrown.text, /threw an exception[^]*my bug/);
  const hung = await check(() => new Promise(() => {}), { ...options, timeout: 0.1, startTimeout: 0.1, failFast: true });
  assert.match(hung.text, /timed out/);
  assert.deepEqual([thrown.passed, hung.passed, (await check(() => {}, options)).passed], [false, false, false]);
});

test("a misspelt option or filter is refused", async () => {
  await assert.rejects(check(elapsed(0), { pairing: "chess/shogi" }), /chess\/shogi/);
  await assert.rejects(check(elapsed(0), { casse: 1 }), /--casse/);
  await assert.rejects(check(elapsed(0), { jobs: 2 }), /no option jobs/);
  await assert.rejects(check(elapsed(0), { ops: [] }), /empty/);
  assert.throws(() => vectors({ ops: ["elapse"] }), /elapsed/);
  assert.throws(() => vectors({ op: "elapsed" }), /no filter/);
});

test("vectors are filtered by pairing, operation and level", () => {
  const all = vectors();
  const kept = all.filter(({ request, level, pairing = "chess/chess" }) => request.op === "check" && level === "required" && pairing === "chess/chess");
  assert.ok(kept.length > 10 && kept.length < all.length);
  assert.deepEqual(vectors({ pairing: "chess/chess", ops: ["check"], level: "required" }), kept);
  assert.ok(!vectors({ pairing: "chess/chess" }).some(({ request }) => request.op === "quaternity_match"));
});

test("the examples pass, under node:test and vitest", () => {
  // Vitest colours its output wherever CI is set.
  const printed = stripVTControlCharacters(run(0, ["npm test"], { shell: true, cwd: installed }));
  assert.match(printed, /pass 1\b[^]*Tests.* \d+ passed/);
});

test("CommonJS can load it", { skip: !process.features.require_module && "this Node cannot require a module" }, () => {
  assert.match(run(0, [process.execPath, "-p", 'typeof require("sanki-conformance").check'], { cwd: installed }), /function/);
});

test("the types accept the example, and refuse a wrong request or response", () => {
  writeFileSync(
    join(installed, "misuse.ts"),
    `import { check, vectors, type Request, type Response } from "sanki-conformance";
     export const anchor: number = vectors({ ops: ["elapsed"] })[0].request.anchor;
     export const rerun: string = (await check(() => undefined, { startTimeout: 1 })).groups[0].examples[0].rerun;
     // @ts-expect-error
     vectors({ ops: ["elapsed"] })[0].request.position;
     // @ts-expect-error
     export const request: Request<"apply"> = { op: "apply", position: "" };
     // @ts-expect-error
     export const response: Response<"classify"> = { status: "mate" };
     // @ts-expect-error
     check((request) => ({ elapsed: request.anchor }));
     // @ts-expect-error
     check(() => undefined, { pairing: "chess/shogi" });`,
  );
  const tsc = [process.execPath, join(installed, "node_modules", "typescript", "bin", "tsc")];
  const flags = ["--noEmit", "--strict", "--checkJs", "--allowJs", "--skipLibCheck", "--module", "nodenext", "--target", "es2022"];
  run(0, [...tsc, ...flags, "misuse.ts", "vitest.test.ts", "node.test.mjs"], { cwd: installed });
});

test("Windows paths are shown to the program as POSIX ones, and a client's words are left alone", () => {
  assert.deepEqual(
    argumentsFromWindows(["check", "--json=C:\\a\\r.json", "--vectors", "mine\\v", "--save", "d:/s", "--", "C:\\bot.exe"]),
    ["check", "--json=/C:/a/r.json", "--vectors", "mine/v", "--save", "/d:/s", "--", "C:\\bot.exe"],
  );
  assert.deepEqual([fromWindows("C:\\a\\b"), "/C:", "a/b"].map(toWindows), ["C:/a/b", "C:/", "a/b"]);
});
