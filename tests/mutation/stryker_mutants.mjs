// Stryker's mutants of the Nostr layer: conditions, operators, strings, regular expressions and blocks.
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { Stryker } from "@stryker-mutator/core";

export async function runStrykerMutants(example, scratch) {
  process.chdir(example);
  const results = await new Stryker({
    mutate: ["nostr/*.mjs"],
    plugins: [fileURLToPath(new URL("stryker_runner.mjs", import.meta.url))],
    testRunner: "vectors",
    coverageAnalysis: "perTest",
    concurrency: 1,
    timeoutMS: 120_000,
    reporters: [],
    tempDirName: scratch,
    symlinkNodeModules: false,
    disableTypeChecks: false,
    logLevel: "error",
  }).runMutationTest();

  return results.map(({ fileName, location: { start, end }, replacement, status }) => {
    const lines = readFileSync(fileName, "utf8")
      .split("\n")
      .slice(start.line - 1, end.line);
    const text = lines.join("\n");
    const original = text.slice(start.column - 1, text.length - lines.at(-1).length + end.column - 1);
    // A timeout is no kill, since a busy machine could cause it.
    return {
      file: basename(fileName),
      number: start.line,
      line: lines[0],
      original,
      replacement,
      isKilled: status === "Killed",
    };
  });
}
