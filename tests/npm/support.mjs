// SANKI_INSTALLED is the folder that install.mjs made. SANKI_NATIVE is the native program, which only Linux has.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

export const installed = process.env.SANKI_INSTALLED ?? assert.fail("SANKI_INSTALLED is not set; run .ci/npm");
export const packageFolder = join(installed, "node_modules", "sanki-conformance");
export const sanki = [process.execPath, join(packageFolder, "bin", "sanki.mjs")];
export const api = await import(pathToFileURL(join(packageFolder, "index.mjs")));
export const onLinux = { skip: process.platform !== "linux" && "the native program runs on Linux" };
export const native = [process.env.SANKI_NATIVE];

process.chdir(mkdtempSync(join(installed, "scratch-")));

/** Gives stdout, then stderr. */
export function run(status, [program, ...words], options = {}) {
  const env = { ...process.env, NODE_TEST_CONTEXT: undefined };
  const done = spawnSync(program, words, { encoding: "utf8", maxBuffer: 1 << 28, env, ...options });
  assert.equal(done.status, status, `${words.join(" ")}\n${done.error ?? ""}${done.stdout}${done.stderr}`.slice(-4000));
  return done.stdout + done.stderr;
}
