// Chromium, driven through its DevTools pipe. It can resolve no name, so it reaches no network.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { scratch } from "../adoption/support.mjs";

const flags = [
  "--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
  "--disable-component-update", "--disable-sync", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND",
  "--remote-debugging-pipe", `--user-data-dir=${join(scratch, "profile")}`,
  ...(process.getuid?.() === 0 ? ["--no-sandbox"] : []),
];

export async function openTab() {
  const browser = spawn(process.env.SANKI_CHROMIUM, flags, { stdio: ["ignore", "ignore", "ignore", "pipe", "pipe"] });
  const exited = once(browser, "exit");
  const died = exited.then(() => Promise.reject(new Error("Chromium has exited")));
  died.catch(() => {});
  const waiting = new Map();
  const notices = [];
  let unread = "";
  browser.stdio[4].setEncoding("utf8").on("data", (data) => {
    const texts = (unread + data).split("\0");
    unread = texts.pop();
    for (const message of texts.map((text) => JSON.parse(text))) {
      if (message.method) notices.push(message);
      waiting.get(message.id ?? message.method)?.(message);
    }
  });
  const awaited = (key) => Promise.race([new Promise((resolve) => waiting.set(key, resolve)), died]);
  let calls = 0;
  let sessionId;
  async function call(method, params = {}) {
    browser.stdio[3].write(`${JSON.stringify({ id: ++calls, method, params, sessionId })}\0`);
    const { result, error } = await awaited(calls);
    if (error || result.exceptionDetails) throw new Error(JSON.stringify(error ?? result));
    return result;
  }
  const { targetId } = await call("Target.createTarget", { url: "about:blank" });
  ({ sessionId } = await call("Target.attachToTarget", { targetId, flatten: true }));
  for (const domain of ["Page", "Runtime", "Log", "Network"]) await call(`${domain}.enable`);
  return {
    call,
    notices,
    go: (url) => Promise.all([awaited("Page.loadEventFired"), call("Page.navigate", { url })]),
    evaluate: async (expression) => (await call("Runtime.evaluate", { expression, returnByValue: true })).result.value,
    async close() {
      sessionId = undefined;
      await call("Browser.close").catch(() => {});
      await exited;
    },
  };
}
