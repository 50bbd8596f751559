#!/usr/bin/env node
import { runProgram } from "../lib/program.mjs";

const words = process.argv.slice(2);
const status = await runProgram(words, { forwardsSignals: true });
if (status === 1 && process.env.npm_command === "exec" && ["check", "live"].includes(words[0])) {
  console.error("To run a command of this report, write `npx sanki-conformance` for `sanki`.");
}
process.exit(status);
