import { check, vectors } from "sanki-conformance";
import { expect, test } from "vitest";
import { answer } from "./client.mjs";

test.each(vectors({ ops: ["elapsed"], level: "required" }))("$id", async ({ request, response }) => {
  expect(await answer(request, JSON.stringify(request))).toEqual(response);
});

test("generated cases", { timeout: 120_000 }, async () => {
  const report = await check(answer, { only: "properties", level: "required", cases: 2000 });
  expect(report.passed, report.text).toBe(true);
});
