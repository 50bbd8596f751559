// The wrapper alone: a stand-in for the bot prints the configuration that it is given.
import assert from "node:assert/strict";
import { mkdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { root, run, scratch } from "../adoption/support.mjs";

const data = join(scratch, 'a "quoted" \\ folder');
mkdirSync(data);
const settings = {
  PATH: process.env.PATH,
  SANKI_RELAY: "ws://127.0.0.1:7000",
  SANKI_SECRET_KEY: "01".repeat(32),
  SANKI_RULES: "02".repeat(32),
  SANKI_DATA: data,
};
const wrapped = [join(root, "examples/sanki-bot/run"), "sh", "-c", 'test "$1" = --config && cat "$2"', "bot"];

test("the bot is given the suite's relay, and a key that only its owner can read", () => {
  const lines = run(0, wrapped, settings).matchAll(/^(\w+) = (.*)$/gm);
  const configuration = Object.fromEntries([...lines].map(([, name, value]) => [name, JSON.parse(value)]));
  assert.equal(configuration.relay, settings.SANKI_RELAY);
  assert.equal(configuration.rules, settings.SANKI_RULES);
  assert.equal(readFileSync(configuration.file, "utf8").trim(), settings.SANKI_SECRET_KEY);
  assert.equal(statSync(configuration.file).mode & 0o777, 0o600);
});

test("the bot is not started without a relay that it can use", () => {
  assert.match(run(2, wrapped, { ...settings, SANKI_RELAY: "" }), /SANKI_RELAY is not set/);
  assert.match(run(2, wrapped, { ...settings, SANKI_RELAY: "wss://127.0.0.1:7000" }), /--plain/);
});
