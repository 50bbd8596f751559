// npm install --save-dev sanki-conformance && npm test
import assert from "node:assert/strict";
import test from "node:test";
import { check } from "sanki-conformance";
import { answer } from "./client.mjs";

test("the client conforms", async () => {
  const report = await check(answer, { level: "required", require: ["elapsed"], cases: 2000 });
  assert.ok(report.passed, report.text);
});
