// `sanki check`, run.py and run.mjs on one table of programs.
import assert from "node:assert/strict";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { build, root, run, scratch } from "./support.mjs";

const vector = (id, level, request, response, more = {}) => ({ id, rules: ["TIME-9"], level, note: "", request, response, ...more });
const elapsed = (timing) => ({ op: "elapsed", anchor: 0, timing });
const separators = "\u2028\u2029\x85";
const vectors = [
  vector("t/first", "required", elapsed(1), { elapsed: 1 }),
  vector("t/result", "required", elapsed(7001), { elapsed: 7001 }),
  vector("t/error", "required", { ...elapsed(7002), anchor: "x" }, { error: { code: "malformed" } }),
  vector("t/separators", "required", { op: "elapsed", anchor: 0, [separators]: 0, timing: 7003 }, { error: { code: "malformed" } }),
  vector("t/sequence", "required", elapsed(7004), { elapsed: 7004 }, { history: [elapsed(55), JSON.stringify(elapsed(56))] }),
  vector("t/describe", "abi", { op: "describe" }, { game: separators }),
  vector("t/advisory", "advisory", elapsed(7005), { elapsed: 7005 }),
  vector("t/last", "advisory", elapsed(7006), { elapsed: 7006 }),
];
mkdirSync(join(scratch, "set"));
writeFileSync(join(scratch, "set/t.json"), JSON.stringify({ format: 1, topic: "t", vectors }));
const files = { "t.json": { topic: "t", operations: ["describe", "elapsed"] } };
writeFileSync(join(scratch, "set/manifest.json"), JSON.stringify({ format: 1, suite_version: "1", files }));

/** A right program, but that it runs `deed` on the requests that match the shell pattern. */
const except = (pattern, deed) => [
  "sh",
  "-c",
  `while IFS= read -r line; do timing=\${line##*:}; timing=\${timing%\\}}
     case $line in
       ${pattern}) ${deed} ;;
       *:7002* | *:7003*) echo '{"error":{"code":"malformed","message":""}}' ;;
       *'"elapsed"'*) echo "{\\"elapsed\\":$timing}" ;;
       *'"describe"'*) echo '{"game":"${separators}"}' ;;
       *) echo '{"error":{"code":"unsupported_op","message":""}}' ;;
     esac; before=$timing
   done`,
];
const right = except("never", ":");
const onResult = (format) => except("*:7001*", `printf '${format}'`);
const onError = (format) => except("*:7002*", `printf '${format}\\n'`);
const onAdvisory = (deed) => except("*:7005*", deed);
const declining = except('*"describe"*', `echo '{"error":{"code":"unsupported_op"}}'`);
const known = (name, text) => (writeFileSync(join(scratch, name), text), ["--known-failures", name]);

const table = [
  ["a right program", 0, right, ["--strict", "--require", "elapsed,desc*"]],
  ["CRLF", 0, onResult('{"elapsed":7001}\\r\\n'), ["--strict"]],
  ["white space", 0, onResult(' { "elapsed": 7001 } \\n')],
  ["white space under --strict", 1, onResult('{"elapsed": 7001}\\n'), ["--strict"]],
  ["another spelling of the number", 0, onResult('{"elapsed":7.001e3}\\n')],
  ["a wrong number", 1, onResult('{"elapsed":7000}\\n')],
  ["a number as a string", 1, onResult('{"elapsed":"7001"}\\n')],
  ["a member too many", 1, onResult('{"elapsed":7001,"more":null}\\n')],
  ["a member twice, the last right", 1, onResult('{"elapsed":-7,"elapsed":7001}\\n')],
  ["a member twice, once escaped", 1, onResult('{"elapsed":7001,"\\\\u0065lapsed":7001}\\n')],
  ["a byte order mark", 1, onResult('\\357\\273\\277{"elapsed":7001}\\n')],
  ["white space that JSON lacks", 1, onResult('{"elapsed":7001}\\f\\n')],
  ["a NUL", 1, onResult('{"elapsed":7001}\\0\\n')],
  ["an array", 1, onResult('[{"elapsed":7001}]\\n')],
  ["no answer", 1, onResult("\\n")],
  ["two lines", 1, onResult('{"elapsed":7001}\\n\\n')],
  ["an error with more inside it", 0, onError('{"error":{"code":"malformed","data":[1],"message":"a:b"}}')],
  ["an error with a result", 1, onError('{"elapsed":0,"error":{"code":"malformed"}}')],
  ["an error with two codes", 1, onError('{"error":{"code":"illegal","code":"malformed"}}')],
  ["an error that is not UTF-8", 1, onError('{"error":{"code":"malformed","message":"\\377"}}')],
  ["an error with half a surrogate pair", 1, onError('{"error":{"code":"malformed","message":"\\\\ud83d"}}')],
  ["an error with NaN", 1, onError('{"error":{"code":"malformed","message":NaN}}')],
  ["a last line that only the exit ends", 1, except("*:7006*", `printf '{"elapsed":7006}'; exit`), ["--strict"]],
  ["a line after the end of input", 1, ["sh", "-c", `${right[2]}; echo '{}'`]],
  ["a failing status after the end of input", 0, ["sh", "-c", `${right[2]}; exit 3`]],
  ["a crash on a required probe", 1, ["false"]],
  ["a crash on the probe of an abi operation", 0, except('*"describe"*', "exit 3")],
  ["the same under --strict", 1, except('*"describe"*', "exit 3"), ["--strict"]],
  ["a crash on an advisory case", 0, onAdvisory("exit 3")],
  ["a log line on an advisory case", 0, onAdvisory(`printf 'log\\n{"elapsed":7005}\\n'`)],
  ["a wrong advisory case that --level leaves out", 0, onAdvisory("echo {}"), ["--strict", "--level", "required,abi"]],
  ["no required case", 1, right, ["--level", "advisory"]],
  ["a reader that cannot take raw separators", 0, except([...separators].map((one) => `*'${one}'*`).join("|"), "exit 3")],
  ["an answer that depends on the request before", 1, except("*:7004*", 'echo "{\\"elapsed\\":$((before == 56 ? 0 : 7004))}"')],
  ["a slow start", 0, ["sh", "-c", `sleep 3; ${right[2]}`], ["--timeout", "2"]],
  ["a start past its wait", 1, ["sleep", "600"], ["--timeout", "0.1", "--start-timeout", "0.1"]],
  ["an operation that is declined", 0, declining, ["--strict"]],
  ["the same under --require", 1, declining, ["--require", "describe"]],
  ["the same, accepted", 0, declining, ["--require", "describe", ...known("lacking", "support/describe@d88e3159\n")]],
  ["a list in UTF-16", 2, right, known("wide", Buffer.from("t/result\n", "utf16le"))],
  ["a list with a comment in Latin-1", 0, onResult("{}\n"), known("latin", Buffer.from("t/result # é\n", "latin1"))],
  ["a known failure", 0, onResult("{}\\n"), known("listed", "\ufeff# Ours\r\n\r\n t/result # for now\r\n")],
  ["a known crash", 0, except("*:7001*", "exit 3"), known("crash", "t/result\n")],
  ["a known answer", 0, onResult("{ }\\n"), known("pinned", "t/result@44136fa3\n")],
  ["a known error", 0, onResult('{"error":{"code":"illegal","message":"no"}}\\n'), known("refused", "t/result@fa8b7bec\n")],
  ["another answer than the known one", 1, onResult("{}\\n"), known("changed", "t/result@breakdown\n")],
  ["a known answer that is now right", 1, right, known("mended", "t/result@44136fa3\n")],
  ["a known failure that passes", 1, right, known("stale", "t/result\n")],
  ["words that parsers like to change", 0, ["sh", "-c", `[ "$0 $*" = '[a,b] [] -- --strict' ] || exit; ${right[2]}`, "[a,b]", "[]", "--", "--strict"]],
  ["no command", 2, []],
  ["no such program", 2, ["./absent"]],
  ["no such level", 2, right, ["--level", "high"]],
  ["no such operation", 2, right, ["--require", "absent"]],
  ["no such list", 2, right, ["--known-failures", "absent"]],
];

const judges = {
  "sanki check": [join(build, "sanki"), "check", "--only", "vectors", "--jobs", "1"],
  "run.py": ["python3", join(root, "examples/runners/run.py")],
  "run.mjs": [process.execPath, join(root, "examples/runners/run.mjs")],
};

for (const [name, judge] of Object.entries(judges)) {
  for (const [what, status, program, options = []] of table) {
    test(`${name}: ${what}`, () => void run(status, [...judge, "--vectors", "set", ...options, "--", ...program]));
  }

  test(`${name}: the last line says what a pass covers`, () => {
    assert.match(run(0, [...judge, "--vectors", "set", "--", ...declining]), /PASSED: covers only 1 of \d+ operations \(elapsed\).*\n$/);
  });

  test(`${name}: stdout that cannot be written`, () => {
    const output = run(0, ["sh", "-c", '"$@" >/dev/full; echo status $?', "sh", ...judge, "--vectors", "set", "--", ...right]);
    assert.match(output, /^status 2$/m);
  });
}
