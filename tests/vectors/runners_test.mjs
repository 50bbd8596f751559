import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { build, run, scratch } from "../adoption/support.mjs";

const sanki = join(build, "sanki");
const archive = run(0, [sanki, "vectors", "pack"]).trim();
run(0, ["tar", "-xzf", archive]);
const unpacked = join(scratch, archive.replace(".tar.gz", ""));

test("the archive is reproducible and under 5 MB, and its checksums hold", () => {
  assert.ok(readFileSync(join(scratch, archive)).length < 5e6);
  run(0, [sanki, "vectors", "pack", "--output", "again/copy.tar.gz"], { ...process.env, TZ: "Asia/Tokyo" });
  assert.ok(readFileSync(join(scratch, archive)).equals(readFileSync(join(scratch, "again/copy.tar.gz"))));
  run(0, ["sha256sum", "--check", `${archive}.sha256`]);
  assert.match(run(0, ["env", "-C", unpacked, "sha256sum", "--check", "SHA256SUMS"]), /positions.json: OK[^]*run.py: OK/);
});

/** A program that has `elapsed` alone, with a statement that may spoil it. */
const elapsedOnly = (spoiler = "") => [
  "node",
  "-e",
  `require("readline").createInterface({ input: process.stdin }).on("line", (line) => {
    const { op, anchor, timing } = JSON.parse(line);
    let answer = op === "elapsed" ? { elapsed: Math.max(0, timing - anchor) } : { error: { message: "", code: "unsupported_op" } };
    ${spoiler};
    process.stdout.write(" " + JSON.stringify(answer) + "\\r\\n");
  })`,
];

for (const runner of [
  ["python3", join(unpacked, "run.py")],
  ["node", join(unpacked, "run.mjs")],
]) {
  const check = (status, options, command) => run(status, [...runner, "--timeout", "120", ...options, "--", ...command]);
  const faulty = (fault) => [sanki, "serve", "--fault", fault];

  test(`${runner[0]}: the reference passes every vector that a line can carry`, () => {
    const [, passed, skipped] = /^(\d+) passed, 0 failed, 0 warned, (\d+) skipped\nPASSED: covers all \d+ operations and all 9 pairings\n$/.exec(check(0, ["--strict"], [sanki, "serve"]));
    assert.equal(Number(passed) + Number(skipped), JSON.parse(readFileSync(join(unpacked, "manifest.json"))).counts.total);
    assert.ok(skipped < 100);
  });

  test(`${runner[0]}: a fault fails with its rule, unless it is outside the client's pairings`, () => {
    const command = faulty("nifu-counts-tokin");
    assert.match(check(1, ["--match", "nifu"], command), /FAILED positions\/drops\/nifu-exceptions\/\S+ \(DROP-4\)/);
    check(0, ["--match", "positions/drops", "--pairing", "chess/chess"], command);
  });

  test(`${runner[0]}: leniency is a warning, unless --strict`, () => {
    const command = faulty("feen-digits-summed");
    assert.match(check(0, ["--match", "positions/notation"], command), /WARNED positions\/notation\/split-run/);
    check(1, ["--match", "positions/notation", "--strict"], command);
  });

  test(`${runner[0]}: a program with one operation is held to that one`, () => {
    assert.match(check(0, ["--match", "clocks/bare/"], elapsedOnly()), /unsupported: apply, .*\n6 passed, 0 failed/);
    const options = ["--match", "clocks/bare/elapsed"];
    assert.match(check(1, options, elapsedOnly("if (answer.elapsed === 1) answer.elapsed = true")), /5 passed, 1 failed/);
    assert.match(check(1, options, elapsedOnly("if (timing === 2147483649) process.exit(3)")), /ended without answering/);
    assert.match(check(1, ["--match", "verdicts/"], elapsedOnly()), /no required vector passed/);
  });

  test(`${runner[0]}: a silent program fails, and one that cannot be started is told apart`, () => {
    assert.match(check(1, ["--start-timeout", "0.1"], ["sleep", "600"]), /no answer in 0.1 s/);
    assert.match(check(2, [], ["./no-such-program"]), /cannot run: .*no-such-program/);
    assert.match(check(2, ["--pairing", "chess"], ["cat"]), /no vector has the pairing chess/);
    assert.match(check(2, ["--vectors", "nowhere"], ["cat"]), /manifest.json/);
  });
}

test("a case or a rule that is not required can be run by itself, and passes only once it is right", () => {
  const chosen = [sanki, "check", "--id", "positions/notation/split-run", "--", sanki, "serve"];
  assert.match(run(0, chosen), /PASSED/);
  assert.match(run(1, [...chosen, "--fault", "feen-digits-summed"]), /no chosen case passed/);
  assert.match(run(0, [sanki, "check", "--rule", "ABI-10", "--cases", "20"]), /PASSED/);
  assert.match(run(1, [sanki, "check", "--id", "verdicts/*", "--", ...elapsedOnly()]), /no required case was checked/);
});

test("`sanki check --exhaustive` passes the model, and fails a fault with a case that can be run again", () => {
  const small = [sanki, "check", "--exhaustive", "--plies", "0", "--id", "exhaustive/*", "--pairing", "ogi/chess"];
  assert.match(run(0, [...small, "--", sanki, "serve", "--model"]), /required vectors +724 passed/);
  const report = run(1, [...small, "--", sanki, "serve", "--fault", "latest-conclusion-wins"]);
  assert.match(report, /CONCL-5/);
  const [, rerun] = /rerun: +sanki (check --exhaustive .*exhaustive\/ogi-chess\/.*)/.exec(report);
  assert.match(run(1, ["sh", "-c", `"$0" ${rerun}`, sanki]), /required vectors +1 failed/);
  assert.match(run(2, [sanki, "check", "--plies", "1"]), /--exhaustive/);
});
