// Reading from a relay over Node's sockets. Every url here is of a server that the test started.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import test from "node:test";
import { onLinux, sanki } from "./support.mjs";

/** Its status and its report. */
const verify = (words, env) =>
  new Promise((resolve) =>
    execFile(sanki[0], [sanki[1], "verify", "--json", ...words], { env: { ...process.env, ...env } }, (error, stdout) =>
      resolve([error?.code ?? 0, JSON.parse(stdout)]),
    ),
  );

test("a game is read from its relay, unless that is not trusted, stalls or hangs up", onLinux, async (t) => {
  const { foolsMate } = await import("../verify/games.mjs");
  const { authority, startRelay } = await import("../verify/loopback_relay.mjs");
  const relay = await startRelay(t);
  const game = foolsMate(relay.url);
  await relay.publish(game.events);
  const words = [game.id, "--relay", relay.url];
  const trusting = { NODE_EXTRA_CA_CERTS: authority };

  const [status, { games }] = await verify(words, trusting);
  assert.deepEqual([status, games[0].verdict.status], [0, "checkmate"]);

  const assertIncomplete = ([failed, report], cause) => {
    assert.ok(failed > 0 && !report.complete);
    assert.match(report.incomplete[0].reason, cause);
  };
  assertIncomplete(await verify(words, {}), /certificate/);
  relay.meddle = () => true;
  assertIncomplete(await verify([...words, "--timeout", "3"], trusting), /in time/);
  relay.meddle = (socket) => (socket.terminate(), true);
  assertIncomplete(await verify(words, trusting), /closed/);
});
