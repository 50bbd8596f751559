// The page of `sanki explain --html`, in Chromium.
import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import test from "node:test";
import { pathToFileURL } from "node:url";
import { root, scratch } from "../adoption/support.mjs";
import { openTab } from "./chromium.mjs";
import { asLines, foolsMate, move, newGame, sanki, start } from "./games.mjs";

test("the page of a game", async (t) => {
  const tab = await openTab();
  t.after(() => tab.close());
  const textOf = (selector) => tab.evaluate(`document.querySelector('${selector}').innerText`);
  const shown = () => textOf("#stage");
  const click = (selector) => tab.evaluate(`document.querySelector('${selector}').click()`);
  const press = (key) => tab.call("Input.dispatchKeyEvent", { type: "keyDown", key });
  async function open(name, input, ...options) {
    if (input.events) writeFileSync(join(scratch, name), asLines(input.events));
    await sanki(0, ["explain", input.events ? name : input, "--html", `${name}.html`, ...options]);
    await tab.go(pathToFileURL(join(scratch, `${name}.html`)).href);
  }

  await t.test("opens at the deciding moment, and steps through the board, the clocks and what lost", async () => {
    await open("example", join(root, "examples/game.jsonl"));
    assert.match(await textOf("h1"), /second wins by checkmate/);
    assert.match(await shown(), /4:46[^]*4:36[^]*The deciding moment\s+Move 2 of second: d8-h4/);
    await press("ArrowLeft");
    assert.match(await shown(), /Move 2 of first: g2-g4[^]*Did not count[^]*g2-g5[^]*not a legal move \(SEL-7\)/);
    assert.doesNotMatch(await shown(), /d8-h4/);
    const moved = `[...document.querySelectorAll(".step:not([hidden]) .moved")].map(
      (cell) => " abcdefgh"[cell.cellIndex] + cell.parentElement.cells[0].innerText + cell.innerText)`;
    assert.deepEqual(await tab.evaluate(moved), ["g4P", "g2"]);
    await click("#Home");
    await click("#ArrowLeft");
    assert.match(await shown(), /5:00[^]*5:00[^]*The start/);
    await click("nav .move");
    assert.match(await shown(), /f2-f3/);
    await press("End");
    assert.match(await shown(), /Conclusion of second[^]*another right one came first/);
    await click("#deciding");
    assert.match(await shown(), /The deciding moment/);
  });

  const relay = "wss://127.0.0.1:1";
  await t.test("shows a loss on time, and an earlier instant", async () => {
    const game = newGame(relay);
    game.play(0, 1, 10, move("e2e4"));
    game.conclude(0, 400, "timeout", 100);
    await open("timeout", game, "--from-relay", relay);
    assert.match(await shown(), /out of time[^]*The deciding moment[^]*first wins on time[^]*VERDICT-4/);
    await open("earlier", game, "--from-relay", relay, "--at", `${start + 70}`);
    assert.match(await shown(), /4:00[^]*second is on move[^]*has not happened/);
    assert.match(await textOf("h1"), /open, with no verdict/);
  });

  await t.test("names no winner of a pending game, and keeps a player's text as text", async () => {
    const game = foolsMate("wss://</title><script>document.title='run'</script>");
    game.play(0, 1, 5, "<img src=x>");
    await open("pending", game);
    assert.equal(await tab.evaluate("document.title"), "sanki game: pending, with no verdict");
    assert.match(await textOf(".caution"), /holds only if its relay accepted/);
    await click("nav .move");
    assert.match(await shown(), /<img src=x>/);
    assert.equal(await tab.evaluate("document.querySelectorAll('img, script').length"), 1);
  });

  await t.test("fits a phone, loads nothing else, and raises no error", async () => {
    await tab.call("Emulation.setDeviceMetricsOverride", { width: 375, height: 700, deviceScaleFactor: 1, mobile: false });
    assert.ok(await tab.evaluate("document.documentElement.scrollWidth <= innerWidth"));
    const noticed = (method) => tab.notices.filter((notice) => notice.method === method);
    assert.deepEqual([...noticed("Runtime.exceptionThrown"), ...noticed("Log.entryAdded")], []);
    assert.deepEqual(noticed("Network.requestWillBeSent").map(({ params }) => params.type), Array(4).fill("Document"));
  });
});

test("a page is of one game, and replaces no other kind of file", async () => {
  const rivals = join(root, "tests/verify/dumps/backdated-rival.jsonl");
  assert.match((await sanki(2, ["explain", rivals, "--html", "rivals.html"])).stderr, /--game/);
  const dump = readFileSync(rivals, "utf8");
  writeFileSync(join(scratch, "dump"), dump);
  const chosen = ["explain", "dump", "--game", JSON.parse(dump.split("\n")[1]).id, "--html"];
  assert.match((await sanki(0, [...chosen, "-"])).stdout, /990 s before Direct Challenge/);
  await sanki(2, [...chosen, "dump"]);
  assert.equal(readFileSync(join(scratch, "dump"), "utf8"), dump);
});
