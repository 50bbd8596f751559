// The services behind `relay::Link`. They follow no redirect and use no proxy.
import { on, once } from "node:events";
import { get as getPlain } from "node:http";
import { get as getSecure } from "node:https";
import WebSocket from "ws";

/** @import { Services } from "./program.mjs" */

/**
 * @template T
 * @param {number} milliseconds @param {Promise<T>} work
 * @returns {Promise<T>}
 */
function within(milliseconds, work) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(reject, milliseconds, new Error("no answer in time"));
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** @param {import("node:http").ClientRequest} request @param {number} maxBytes */
async function bodyOf(request, maxBytes) {
  const [response] = await once(request, "response");
  if (response.statusCode !== 200) throw new Error(`HTTP status ${response.statusCode}`);
  const chunks = [];
  for await (const chunk of response) {
    if ((maxBytes -= chunk.length) < 0) throw new Error("its document is too long");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

/** @returns {Services} */
export function relayServices() {
  /** @type {Record<number, { socket: WebSocket, messages: AsyncIterator<Buffer[]> }>} */
  const links = {};
  return {
    async relay_information({ url, milliseconds, max_bytes }) {
      const get = url.startsWith("wss") ? getSecure : getPlain;
      const request = get(url.replace("ws", "http"), { agent: false, headers: { accept: "application/nostr+json" } });
      request.on("error", () => {});
      return { bytes: await within(milliseconds, bodyOf(request, max_bytes)).finally(() => request.destroy()) };
    },
    async relay_open({ link, url, milliseconds, max_bytes }) {
      const socket = new WebSocket(url, { maxPayload: max_bytes, perMessageDeflate: false });
      socket.on("error", () => {});
      links[link] = { socket, messages: on(socket, "message", { close: ["close"], highWaterMark: 16, lowWaterMark: 8 }) };
      await within(milliseconds, once(socket, "open"));
    },
    relay_send: ({ link }, bytes) => links[link].socket.send(bytes, { binary: false }),
    async relay_receive({ link, milliseconds }) {
      const { done, value } = await within(milliseconds, links[link].messages.next());
      if (done) throw new Error("the connection was closed");
      return { bytes: value[0] };
    },
    relay_close({ link }) {
      links[link]?.socket.terminate();
      delete links[link];
    },
  };
}
