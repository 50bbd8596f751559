// `sanki verify`, `fetch` and `explain` against a real relay. Every url here is of a server that the test started.
import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { promisify } from "node:util";
import * as nip19 from "nostr-tools/nip19";
import { build, scratch } from "../adoption/support.mjs";
import { asLines, foolsMate, keys, longestGame, move, newGame, sanki } from "./games.mjs";
import { authority, certificates, startRelay } from "./loopback_relay.mjs";

const trusting = { SSL_CERT_FILE: authority };
const mate = { status: "checkmate", result: { first: 0, second: 100 } };
const nevent = (game, ...relays) => nip19.neventEncode({ id: game.id, relays: relays.map(({ url }) => url), kind: 3422 });
const run = (status, words, env = trusting) => sanki(status, words, env);
const verify = async (status, words, env) => JSON.parse((await run(status, ["verify", "--json", ...words], env)).stdout);

async function hostedGame(t, options) {
  const relay = await startRelay(t, options);
  const game = foolsMate(relay.url.replace(/^ws:/, "wss:"));
  await relay.publish(game.events);
  return { relay, game };
}

function assertIncomplete(report, cause) {
  assert.equal(report.complete, false);
  assert.match(report.incomplete[0].reason, cause);
  for (const game of report.games) assert.deepEqual([game.verdict, game.outlook, game.if_accepted], [null, null, null]);
}

test("a game of 600 Plies is read through pages of 200, with 260 of them in one second", async (t) => {
  const relay = await startRelay(t);
  const game = newGame(relay.url, ["3600"]);
  longestGame().forEach((text, n) => game.play(n % 2, (n >> 1) + 1, n >= 100 && n < 360 ? 100 : n, move(text)));
  game.conclude(0, 601, "movecap", 50);
  await relay.publish(game.events);

  const [read] = (await verify(0, [nevent(game, relay)])).games;
  assert.deepEqual([read.verdict.status, read.moves.length], ["movecap", 600]);

  await run(0, ["fetch", nevent(game, relay), "-o", "long.jsonl"]);
  const saved = readFileSync(join(scratch, "long.jsonl"), "utf8").trimEnd().split("\n").map((line) => JSON.parse(line).id);
  assert.deepEqual(saved.sort(), game.events.map(({ id }) => id).sort());
  assert.equal((await verify(0, ["long.jsonl"])).games[0].state, "pending");
  assert.deepEqual((await verify(0, ["long.jsonl", "--from-relay", `${relay.url}/`])).games, [read]);
});

test("a game is named in any form, and so is a player", async (t) => {
  const { relay, game } = await hostedGame(t);
  const ply = game.events[3].id;
  const forms = [game.id, nip19.noteEncode(ply), `nostr:${nevent(game)}`, nevent(game).toUpperCase()];
  for (const form of [...forms, nip19.npubEncode(keys[0]), nip19.nprofileEncode({ pubkey: keys[1] })]) {
    assert.deepEqual((await verify(0, [form, "--relay", relay.url])).games[0].verdict, mate, form);
  }
  assert.match((await run(0, ["explain", nevent(game, relay)])).stdout, /is concluded/);

  writeFileSync(join(scratch, "game.jsonl"), asLines(game.events));
  writeFileSync(join(scratch, "ids"), game.events.map(({ id }) => nip19.neventEncode({ id, author: keys[0] })).join("\n"));
  const told = ["--accepted", "ids", "--game", nevent(game), "--matchmaker", nip19.npubEncode(keys[0])];
  const report = await verify(0, ["game.jsonl", ...told]);
  assert.deepEqual([report.games[0].verdict, report.told.matchmakers], [mate, [keys[0]]]);

  const refusal = async (...words) => (await run(2, ["verify", ...words])).stderr;
  assert.match(await refusal(nip19.noteEncode(keys[0]), "--relay", relay.url), /no relay that was read holds/);
  assert.match(await refusal(nevent(game)), /no default relay/);
  assert.match(await refusal(nevent(game, relay).slice(0, -1)), /checksum/);
  assert.match(await refusal("game.jsonl", "--game", nip19.npubEncode(keys[0])), /expected an event id/);
  const secret = nip19.nsecEncode(new Uint8Array(32).fill(1));
  for (const words of [[secret], ["game.jsonl", "--matchmaker", secret]]) {
    assert.doesNotMatch(await refusal(...words), /nsec1/);
  }
});

test("the relay settles a file to which the loser added a backdated move", async (t) => {
  const { relay, game } = await hostedGame(t);
  game.play(0, 2, 21, move("e2e4"));
  writeFileSync(join(scratch, "edited.jsonl"), asLines(game.events));
  assert.equal((await verify(0, ["edited.jsonl"])).games[0].verdict, null);
  assert.equal(relay.connections, 0, "a url in an event is never followed");

  const accomplice = await startRelay(t);
  await accomplice.publish(game.events);
  assert.equal((await verify(0, [nevent(game, accomplice)])).games[0].verdict, null);
  assert.equal(relay.connections, 0);
  for (const words of [["edited.jsonl", "--relay", relay.url], [nevent(game, accomplice, relay)]]) {
    assert.deepEqual((await verify(0, words)).games[0].verdict, mate);
  }
});

test("a relay that is no clock, or is read without TLS, times nothing", async (t) => {
  const { relay, game } = await hostedGame(t);
  relay.limitation = { created_at_lower_limit: 3600 };
  const { stdout } = await run(0, ["verify", nevent(game, relay)]);
  assert.match(stdout, /cannot serve as a clock: it accepts events dated 3600 s back[^]*1 pending/);

  const plain = await hostedGame(t, { tls: null });
  const [read] = (await verify(0, [nevent(plain.game, plain.relay)])).games;
  assert.deepEqual([read.verdict, read.if_accepted.verdict], [null, mate]);
});

test("a certificate must be for that host, from a trusted root", async (t) => {
  const byName = ({ url }) => ({ url: url.replace("127.0.0.1", "localhost") });
  const wrong = await hostedGame(t, { tls: certificates.ofAnotherHost });
  assertIncomplete(await verify(1, [nevent(wrong.game, wrong.relay)]), /not trusted: IP address mismatch/);
  assertIncomplete(await verify(1, [nevent(wrong.game, byName(wrong.relay))]), /not trusted: hostname mismatch/i);
  const self = await hostedGame(t, { tls: certificates.selfSigned });
  assertIncomplete(await verify(1, [nevent(self.game, self.relay)]), /not trusted/);
  const { relay, game } = await hostedGame(t);
  assertIncomplete(await verify(1, [nevent(game, relay)], {}), /not trusted/);
  assert.equal((await verify(0, [nevent(game, byName(relay))])).counts.events, game.events.length);
});

test("no redirect is followed, and no proxy is used", async (t) => {
  const { relay, game } = await hostedGame(t);
  const elsewhere = await startRelay(t, { tls: null });
  const proxy = elsewhere.url.replace("ws:", "http:");
  const proxies = ["http", "https", "wss", "all"].flatMap((name) => [`${name}_proxy`, `${name.toUpperCase()}_PROXY`]);
  await verify(0, [nevent(game, relay)], { ...trusting, ...Object.fromEntries(proxies.map((name) => [name, proxy])) });
  relay.redirect = elsewhere.url;
  assertIncomplete(await verify(1, [nevent(game, relay)]), /no redirect is followed/);
  assert.equal(elsewhere.connections, 0);
});

test("a relay that stalls, closes early, never ends or sends forgeries gives no verdict", async (t) => {
  const { relay, game } = await hostedGame(t);
  const send = (socket, ...message) => socket.send(JSON.stringify(message));
  const forever = (socket, act) => {
    const timer = setInterval(act, 5);
    socket.on("close", () => clearInterval(timer));
  };
  const plies = game.events.slice(2);
  const quick = ["--timeout", "4"];
  const faults = [
    [/in time/, quick, () => {}],
    [/in time/, quick, (socket) => forever(socket, () => socket.ping())],
    [/in time/, quick, (socket, sub) => forever(socket, () => send(socket, "EVENT", sub, plies[0]))],
    [/closed/, [], (socket, sub) => (plies.forEach((ply) => send(socket, "EVENT", sub, ply)), socket.close())],
    [/closed|reset/, [], (socket) => socket.terminate()],
    [/rate-limited/, [], (socket, sub) => send(socket, "CLOSED", sub, "rate-limited: \u001b[2J")],
    [/over 4 MiB/, [], (socket) => send(socket, "NOTICE", "x".repeat(5 << 20))],
    [/NOSTR-8/, [], (socket, sub) => send(socket, "EVENT", sub, { ...plies[0], content: move("e2e4") })],
    [/NOSTR-11/, [], (socket, sub) => send(socket, "EVENT", sub, { ...plies[0], sig: plies[1].sig })],
  ];
  for (const [cause, options, fault] of faults) {
    relay.meddle = (socket, [, sub, filter]) => filter.kinds?.includes(3423) && (fault(socket, sub), true);
    const report = await verify(1, [nevent(game, relay), ...options]);
    assertIncomplete(report, cause);
    assert.ok(!report.incomplete[0].reason.includes("\u001b"));
  }

  await run(1, ["fetch", nevent(game, relay), "-o", "partial.jsonl"]);
  assert.ok(!existsSync(join(scratch, "partial.jsonl")));
  writeFileSync(join(scratch, "piped.jsonl"), (await run(1, ["fetch", nevent(game, relay)])).stdout);
  assertIncomplete(await verify(1, ["piped.jsonl", "--from-relay", relay.url]), /NOSTR-11/);
});

test("a failure of the relay's store is not taken for the end of the game", async (t) => {
  const { relay, game } = await hostedGame(t);
  const find = relay.store.find.bind(relay.store);
  relay.store.find = (filter) => (filter.kinds?.includes(3423) ? assert.fail("database is locked") : find(filter));
  assertIncomplete(await verify(1, [nevent(game, relay)]), /database is locked/);
});

test("fetch replaces only a dump that it loses nothing of", async (t) => {
  const { relay, game } = await hostedGame(t);
  const fetch = (status) => run(status, ["fetch", nevent(game, relay), "-o", "kept.jsonl"]);
  await fetch(0);
  await relay.publish([game.conclude(0, 50, "checkmate", 0)]);
  await fetch(0);
  relay.store.events.splice(3, 1);
  await fetch(2);
  assert.equal(readFileSync(join(scratch, "kept.jsonl"), "utf8").split("\n").length, game.events.length + 1);
});

test("progress shows on a terminal, and nowhere else", async (t) => {
  const { relay, game } = await hostedGame(t);
  const env = { ...process.env, ...trusting, TERM: "xterm", SANKI: join(build, "sanki") };
  const command = `"$SANKI" verify ${nevent(game, relay)}`;
  const { stdout } = await promisify(execFile)("script", ["-qec", command, "/dev/null"], { env });
  assert.match(stdout, /\[KConnecting to wss[^]*\[KRead 7 events with a valid id/);
  assert.equal((await run(0, ["verify", nevent(game, relay)])).stderr, "");
});
