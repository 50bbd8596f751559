// `sanki live` over Node's sockets. Its relay is on loopback, and the clients reach nothing else.
import assert from "node:assert/strict";
import test from "node:test";
import { fileURLToPath } from "node:url";
import { run, sanki } from "./support.mjs";

const node = (path) => [process.execPath, fileURLToPath(new URL(path, import.meta.url))];
const live = [...sanki, "live", "--only", "vectors"];

test("a right client passes over TLS, through a dropped connection and a restart", () => {
  const scenes = ["ending/checkmate", "outage/move", "restart/on-move"].flatMap((id) => ["--id", id]);
  assert.match(run(0, [...live, ...scenes, "--", ...node("../../examples/live-client/client.mjs")]), /PASSED: .*\b3 cases checked/);
});

test("a faulty client fails under its rule", () => {
  const faulty = [...node("../live/faults/run.mjs"), "conclusion-without-seats"];
  assert.match(run(1, [...live, "--plain", "--fail-fast", "--id", "ending/checkmate", "--", ...faulty]), /FAILURE LIVE-1:/);
});
