import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { check, documented, root, scratch } from "./support.mjs";

/** The example passes with its known failures, and needs every one of them. */
function checkExample(name, options) {
  const list = join(root, "examples", name, "known-failures.txt");
  const adapter = join(root, "examples", name, "adapter.mjs");
  const output = check(0, [...options, "--known-failures", list, "--", process.execPath, adapter]);
  assert.match(output, /Set aside as known failures: \d/);
  assert.doesNotMatch(output, /excused nothing/);
  assert.match(readFileSync(list, "utf8"), new RegExp(`${libraryVersion(name)}\\b`), "the list is about this version");
}

function libraryVersion(example) {
  const { devDependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  return devDependencies[example.replace(/-js$/, ".js")];
}

test("chess.js differs from Sanki just where its list says", () => {
  checkExample("chess-js", ["--pairing", "chess/chess", "--level", "required", "--cases", "100"]);
});

test("nostr-tools differs from the rules just where its list says", () => {
  checkExample("nostr-tools", ["--op", "validate_event", "--strict", "--cases", "100"]);
});

test("the newcomer's adapter passes, and fails on TIME-9 once broken as the page says", () => {
  const adapter = documented("test-your-client.md", "python");
  const words = ["--level", "required", "--cases", "100", "--", "python3", "adapter.py"];
  writeFileSync(join(scratch, "adapter.py"), adapter);
  assert.match(check(0, words), /skipped/);
  writeFileSync(join(scratch, "adapter.py"), adapter.replace("max(0, ", "("));
  assert.match(check(1, words), /FAILURE TIME-9/);
});
