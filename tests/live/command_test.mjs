import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import WebSocket from "ws";
import { example, faulty, scratch, start } from "./running.mjs";

async function until(condition) {
  while (!condition()) await sleep(50);
}

async function output(status, words, env) {
  const run = await start(words, env).ended;
  assert.equal(run.status, status, run.stdout + run.stderr);
  return run.stdout + run.stderr;
}

/** Starts a run with no command, and gives it with the environment that it prints. */
async function waiting(words, lastVariable) {
  const run = start(words);
  await until(() => new RegExp(`${lastVariable}=.*\n`).test(run.stderr));
  const printed = [...run.stderr.matchAll(/^export (\w+)=(.*)$/gm)].map(([, name, value]) => [name, value]);
  return { run, env: { ...process.env, ...Object.fromEntries(printed) } };
}

describe("sanki live", { concurrency: true }, () => {
  test("the relay clients of nostr-tools and rust-nostr talk to the relay", async () => {
    const { run, env } = await waiting([], "NODE_EXTRA_CA_CERTS");
    try {
      await promisify(execFile)(process.execPath, [fileURLToPath(new URL("libraries.mjs", import.meta.url))], { env });
    } finally {
      run.child.kill("SIGINT");
    }
    assert.equal((await run.ended).status, 2);
    assert.ok(!existsSync(dirname(env.SSL_CERT_FILE)));
  });

  test("the relay listens on 127.0.0.1 alone, and ends a connection that sends too much", async () => {
    const { run, env } = await waiting(["--plain"], "SANKI_DATA");
    try {
      const port = Number(new URL(env.SANKI_RELAY).port);
      const listening = new RegExp(`(\\w+):${port.toString(16).toUpperCase().padStart(4, "0")} 0+:0000 0A`);
      assert.equal(listening.exec(readFileSync("/proc/net/tcp", "utf8"))[1], "0100007F");
      assert.match(await output(2, ["--port", `${port}`]), /cannot listen on port/);
      const socket = new WebSocket(env.SANKI_RELAY).on("error", () => {});
      await once(socket, "open");
      socket.send("x".repeat(1 << 20));
      await new Promise((resolve) => socket.on("close", resolve));
    } finally {
      run.child.kill("SIGINT");
    }
  });

  test("a client that is started by hand is tested, but not restarted", async () => {
    const { run, env } = await waiting(["--id", "outage/move", "--id", "restart/on-move"], "NODE_EXTRA_CA_CERTS");
    const client = execFile(example[0], example.slice(1), { env });
    const { status, stdout } = await run.ended;
    client.kill();
    assert.equal(status, 0, stdout);
    assert.match(stdout, /1 passed, 1 skipped[^]*started by hand is not restarted/);
  });

  test("a client that exits, never connects or cannot start gets its cause", async () => {
    assert.match(await output(1, ["--", "sh", "-c", "echo no key >&2; exit 3"]), /exited with status 3\n.*no key/);
    assert.match(await output(1, ["--timeout", "1", "--", "sleep", "60"]), /did not connect to SANKI_RELAY within 3 s/);
    assert.match(await output(2, ["--", "./no-such-client"]), /cannot start/);
    assert.match(await output(2, ["--controlled"]), /needs a COMMAND/);
    assert.match(await output(2, ["--id", "no/such-scene", "--", "true"]), /--id/);
  });

  test("a client that only waits for its user is pointed to --controlled", async () => {
    const words = ["--timeout", "5", "--id", "start/pairing", "--", ...example, "--controlled"];
    assert.match(await output(1, words), /give `sanki live` --controlled/);
  });

  test("no process and no file outlives the run", async () => {
    for (const signal of ["SIGTERM", "SIGKILL"]) {
      const folder = mkdtempSync(join(scratch, "tmp-"));
      const ids = join(scratch, signal);
      const run = start(["--", "sh", "-c", `setsid sleep 600 & echo $$ $! >${ids}; exec sleep 600`], { ...process.env, TMPDIR: folder });
      await until(() => existsSync(ids) && readFileSync(ids, "utf8").endsWith("\n"));
      run.child.kill(signal);
      await run.ended;
      await until(() => readFileSync(ids, "utf8").trim().split(" ").every((id) => !existsSync(`/proc/${id}`)));
      if (signal === "SIGTERM") assert.deepEqual(readdirSync(folder), []);
    }
  });

  test("a failure is drawn, reported, saved, replayed and excused", async () => {
    const client = ["--", ...faulty("conclusion-without-seats")];
    const reports = ["--junit", "live.xml", "--html", "live.html", "--save", "saved.jsonl"];
    const text = await output(1, ["--id", "ending/checkmate", ...reports, ...client]);
    assert.match(text, /FAILURE LIVE-1[^]*a +b +c[^]*relay +Ply 2[^]*client +Conclusion[^]*rerun: +sanki live --id ending\/checkmate --/);
    assert.match(readFileSync(join(scratch, "live.xml"), "utf8"), /name="sanki live"[^]*<failure/);
    assert.match(readFileSync(join(scratch, "live.html"), "utf8"), /class="board"[^]*class="timeline"/);

    writeFileSync(join(scratch, "known.txt"), "LIVE-1\n");
    const [again, mended, excused] = await Promise.all([
      output(1, ["--vectors", "saved.jsonl", "--only", "vectors", ...client]),
      output(0, ["--vectors", "saved.jsonl", "--only", "vectors", "--", ...example]),
      output(0, ["--id", "ending/checkmate", "--id", "ply/in-check", "--known-failures", "known.txt", ...client]),
    ]);
    assert.match(again, /FAILURE LIVE-1/);
    assert.match(mended, /1 passed/);
    assert.match(excused, /1 known/);
  });
});
