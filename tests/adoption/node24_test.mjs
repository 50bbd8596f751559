// Node 24's readline also ends a line at U+2028 and U+2029, so our JavaScript is run on it too.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build, check, root, run, scratch } from "./support.mjs";

const node = process.env.SANKI_NODE_24;
if (!node || !existsSync(node)) {
  console.log("SANKI_NODE_24 must name Node 24. scripts/test sees to that where there is micromamba.");
  process.exit(77);
}

const separators = "\u2028\u2029\x85";
const sanki = join(build, "sanki");
const adapter = (name) => join(root, "examples", name, "adapter.mjs");

test("it is Node 24", () => assert.match(run(0, [node, "--version"]), /^v24\./));

test("the examples end a line at LF alone", () => {
  const input = `{"op":"${separators}"}\n{"op":\r"a"}\n{"op":"b"}`;
  for (const name of ["chess-js", "nostr-tools"]) {
    const answers = execFileSync(node, [adapter(name)], { input, encoding: "utf8" });
    assert.equal(answers, '{"error":{"code":"unsupported_op","message":""}}\n'.repeat(3), name);
  }
});

test("the examples pass", () => {
  const listed = (name) => ["--known-failures", join(root, "examples", name, "known-failures.txt"), "--", node, adapter(name)];
  check(0, ["--op", "validate_event", "--cases", "50", ...listed("nostr-tools")]);
  check(0, ["--op", "classify", "--pairing", "chess/chess", "--level", "required", "--cases", "50", ...listed("chess-js")]);
});

test("a client that uses readline passes", () => {
  const request = { op: "validate_event", text: `{"content":"${separators}"}` };
  writeFileSync(join(scratch, "case"), JSON.stringify({ id: "separators", request, response: { valid: false } }));
  const client = `require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
    JSON.parse(line);
    console.log('{"valid":false}');
  })`;
  check(0, ["--only", "vectors", "--vectors", "case", "--", node, "-e", client]);
});

test("run.mjs judges as on other versions", () => {
  run(0, [node, "--test-name-pattern=^run.mjs", join(root, "tests/adoption/alike_test.mjs")]);
  run(0, [node, join(root, "examples/runners/run.mjs"), "--strict", "--match", "events/", "--", sanki, "serve"]);
});
