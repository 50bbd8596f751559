// Installs a packed npm package in a new copy of examples/npm, on any system.
// usage: node install.mjs PACKAGE.tgz FOLDER
import assert from "node:assert/strict";
import { execSync } from "node:child_process";
import { cpSync, statSync } from "node:fs";
import { join } from "node:path";

const [packed, folder] = process.argv.slice(2);
assert.ok(statSync(packed).size < 10e6, `${packed} is 10 MB or more`);
cpSync(new URL("../../examples/npm", import.meta.url), folder, { recursive: true });
cpSync(packed, join(folder, "package.tgz"));
execSync("npm install --no-audit --no-fund --save-dev ./package.tgz typescript@5.9.3 @types/node@20", { cwd: folder, stdio: "inherit" });
