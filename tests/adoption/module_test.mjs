import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build, check, documented, root, run, scratch } from "./support.mjs";

const ours = join(build, "sanki.wasm");

/** Our module with the last occurrence of some bytes replaced by as many others. */
function patched(before, after) {
  const bytes = readFileSync(ours);
  bytes.write(after, bytes.lastIndexOf(before));
  writeFileSync(join(scratch, "patched.wasm"), bytes);
  return "patched.wasm";
}

function assembled(before, after) {
  const text = readFileSync(join(root, "tests/process/bare_module.wat"), "utf8");
  writeFileSync(join(scratch, "bad.wat"), text.replace(before, after));
  run(0, ["wat2wasm", "bad.wat", "-o", "bad.wasm"]);
  return "bad.wasm";
}

test("our module passes at every level", () => {
  check(0, ["--wasm", ours, "--strict", "--cases", "500"]);
});

test("an import, a trap and a wrong ABI string are named", () => {
  for (const [before, after, cause] of [
    ["(memory", '(import "env" "now" (func)) (memory', /WASM-1[^]*imports env\.now/],
    ["(i32.const 64)))", "unreachable))", /trapped in call\(.*unreachable/],
    ["abi/1", "abi/2", /WASM-5[^]*names its ABI "sashite\.sanki\.kernel-abi\/2"/],
  ]) {
    assert.match(check(1, ["--wasm", assembled(before, after), "--only", "properties", "--cases", "5"]), cause);
  }
});

test("a module of the right shape still needs the right answers", () => {
  const wrong = patched("movecap", "movecat");
  assert.match(check(1, ["--wasm", wrong, "--id", "wasm/extreme-session"]), /WASM-13[^]*movecat/);
});

test("without Node the test cannot be run", () => {
  assert.match(check(2, ["--wasm", ours], { PATH: scratch }), /Node\.js 18 or later/);
});

test("the documented loader asks our module", async () => {
  const { loadKernel } = await import(`data:text/javascript,${encodeURIComponent(documented("wasm.md", "js"))}`);
  const ask = await loadKernel(readFileSync(ours));
  assert.deepEqual(ask({ op: "classify", position: "4k^3/8/8/8/8/8/8/4K^3 / W/w" }), { status: "insufficient" });
});
