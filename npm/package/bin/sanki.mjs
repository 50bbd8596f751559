#!/usr/bin/env node
import { runProgram } from "../lib/program.mjs";

process.exit(await runProgram(process.argv.slice(2), { forwardsSignals: true }));
