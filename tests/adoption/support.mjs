import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));
export const build = process.env.SANKI_BUILD;
export const scratch = mkdtempSync(join(tmpdir(), "sanki-adoption-"));
process.on("exit", () => rmSync(scratch, { recursive: true }));

/** Runs a program in the scratch folder, demands its exit status, and gives all that it wrote. */
export function run(status, [program, ...words], env = process.env) {
  const result = spawnSync(program, words, { cwd: scratch, env, encoding: "utf8", maxBuffer: 1 << 26 });
  const output = `${result.stdout}${result.stderr}`;
  assert.equal(result.status, status, `${program} ${words.join(" ")}\n${result.error ?? output}`);
  return output;
}

/** The timeout keeps a loaded machine from making this a test of speed. */
export const check = (status, words, env) =>
  run(status, [join(build, "sanki"), "check", "--seed", "1", "--jobs", "1", "--timeout", "60", ...words], env);

/** The first block of code in a language on a page of the docs. */
export function documented(page, language) {
  return new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``).exec(readFileSync(join(root, "docs", page), "utf8"))[1];
}
