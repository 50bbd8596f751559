import assert from "node:assert/strict";
import { cpSync, mkdtempSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root, run, scratch } from "./support.mjs";

// A copy has its own lock, and no build to disturb.
const scripts = join(scratch, "a checkout", "scripts");
cpSync(join(root, "scripts"), scripts, { recursive: true });

/** The environment of a machine that has the basic tools, no compiler, and stand-ins given as shell code. */
function machine(standIns = {}) {
  const PATH = mkdtempSync(join(scratch, "bin-"));
  for (const tool of ["bash", "env", "dirname", "readlink", "flock", "uname", "mktemp", "rm", "xargs", "printf"]) {
    symlinkSync(run(0, ["bash", "-c", `type -P ${tool}`]).trim(), join(PATH, tool));
  }
  for (const [name, code] of Object.entries(standIns)) {
    writeFileSync(join(PATH, name), `#!/bin/sh\n${code}\n`, { mode: 0o755 });
  }
  return { ...process.env, PATH };
}

test("without apt the scripts list what to install and stop", () => {
  assert.match(run(2, [join(scripts, "sanki"), "check"], machine()), /no apt-get.*: g\+\+ cmake ninja-build pkg-config\n$/);
  assert.match(run(2, [join(scripts, "test")], machine()), /no apt-get.*: g\+\+ .* nodejs npm /);
});

test("with apt they install just what is missing, through sudo unless root", () => {
  const env = machine({ "apt-get": 'echo "apt-get $*"; exit 1', sudo: 'echo sudo; exec "$@"', cmake: "", ninja: "" });
  const output = run(2, [join(scripts, "sanki"), "check"], env);
  assert.match(output, /installing g\+\+ pkg-config\n[^]*apt-get .* install .* g\+\+ pkg-config\n.*could not install/);
  assert.equal(output.includes("sudo\n"), process.getuid() !== 0);
});

test("the action refuses inputs that name nothing to test, or two things", () => {
  for (const [inputs, cause] of [
    [{ SANKI_COMMAND: " " }, /exactly one of/],
    [{ SANKI_COMMAND: "cat", SANKI_WASM: "kernel.wasm" }, /exactly one of/],
    [{ SANKI_MODE: "verify", SANKI_COMMAND: "cat" }, /'check' or 'live'/],
    [{ SANKI_MODE: "live", SANKI_WASM: "kernel.wasm" }, /takes a 'command'/],
    [{ SANKI_COMMAND: "node 'adapter.mjs" }, /'command' has an unmatched quote/],
  ]) {
    assert.match(run(2, [join(scripts, "action")], { ...machine(), ...inputs }), cause);
  }
});
