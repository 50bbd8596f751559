// The services behind `relay::Listener`. A listener is known by its port.
import { once } from "node:events";
import { createServer as createPlain } from "node:http";
import { createServer as createSecure } from "node:https";
import { WebSocketServer } from "ws";
import { Alarm } from "./alarm.mjs";

/** @import { IncomingMessage, ServerResponse } from "node:http" */
/** @import { WebSocket } from "ws" */
/** @import { Services } from "./program.mjs" */
/** @typedef {{ tls?: { cert: string, key: string }, max_message_bytes: number, max_connections: number, max_unsent_bytes: number }} Site */

/** The values of `Arrival::Kind`. */
const kinds = { opened: 0, message: 1, closed: 2 };
/** A peer is not read while so many arrivals wait. */
const mostWaiting = 256;

class Listener {
  /** @type {Map<string | undefined, { type: string, bytes: Uint8Array }>} */
  documents = new Map();
  /** @type {Map<number, { socket: WebSocket, written: Promise<unknown> }>} */
  #peers = new Map();
  /** @type {{ kind: number, from: number, bytes: Uint8Array }[]} */
  #arrivals = [];
  #alarm = new Alarm();
  #lastId = 0;
  #site;

  /** @param {Site} site */
  constructor(site) {
    this.#site = site;
    this.server = site.tls ? createSecure(site.tls) : createPlain();
    this.server.maxConnections = site.max_connections;
    this.server.on("request", (request, response) => this.#serveDocument(request, response));
    const sockets = new WebSocketServer({ noServer: true, maxPayload: site.max_message_bytes });
    this.server.on("upgrade", (request, stream, head) => sockets.handleUpgrade(request, stream, head, (socket) => this.#admit(socket)));
  }

  /** @param {number} milliseconds */
  async poll(milliseconds) {
    if (this.#arrivals.length === 0) await this.#alarm.wait(milliseconds);
    for (const { socket } of this.#peers.values()) socket.resume();
    const arrivals = this.#arrivals.splice(0);
    return {
      value: arrivals.map(({ kind, from, bytes }) => ({ kind, from, size: bytes.length })),
      bytes: Buffer.concat(arrivals.map(({ bytes }) => bytes)),
    };
  }

  /** @param {number} to @param {Uint8Array} bytes */
  send(to, bytes) {
    const peer = this.#peers.get(to);
    if (!peer) return;
    if (peer.socket.bufferedAmount > this.#site.max_unsent_bytes) return peer.socket.terminate();
    peer.written = new Promise((resolve) => peer.socket.send(bytes, { binary: false }, resolve));
  }

  /** What was sent before still arrives. @param {number} to */
  drop(to) {
    const peer = this.#peers.get(to);
    peer?.written.then(() => peer.socket.terminate());
  }

  close() {
    for (const { socket } of this.#peers.values()) socket.terminate();
    this.server.close().closeAllConnections();
  }

  /** @param {WebSocket} socket */
  #admit(socket) {
    const from = ++this.#lastId;
    const note = (/** @type {number} */ kind, bytes = new Uint8Array()) => {
      if (this.#arrivals.push({ kind, from, bytes }) >= mostWaiting) socket.pause();
      this.#alarm.ring();
    };
    this.#peers.set(from, { socket, written: Promise.resolve() });
    note(kinds.opened);
    socket.on("message", (/** @type {Buffer<ArrayBuffer>} */ bytes) => note(kinds.message, bytes));
    socket.on("error", () => socket.terminate());
    socket.on("close", () => {
      this.#peers.delete(from);
      note(kinds.closed);
    });
  }

  /** @param {IncomingMessage} request @param {ServerResponse} response */
  #serveDocument(request, response) {
    const document = this.documents.get(request.url);
    response.writeHead(document ? 200 : 404, {
      ...(document && { "content-type": document.type }),
      // NIP-11 asks for these, so that a page in a browser can read it.
      "access-control-allow-origin": "*",
      "access-control-allow-headers": "*",
      "access-control-allow-methods": "GET",
      connection: "close",
    });
    response.end(request.method === "GET" ? document?.bytes : undefined);
  }
}

/** @returns {Services} */
export function listenerServices() {
  /** @type {Record<number, Listener>} */
  const listeners = {};
  return {
    certificates: async () => ({ value: (await import("./certificates.mjs")).makeCertificates() }),
    async listener_open(site) {
      const listener = new Listener(site);
      await once(listener.server.listen(site.port, "127.0.0.1"), "listening");
      const { port } = /** @type {import("node:net").AddressInfo} */ (listener.server.address());
      listeners[port] = listener;
      return { value: port };
    },
    listener_offer: ({ port, path, type }, bytes) => void listeners[port].documents.set(path, { type, bytes }),
    listener_poll: ({ port, milliseconds }) => listeners[port].poll(milliseconds),
    listener_send: ({ port, to }, bytes) => listeners[port].send(to, bytes),
    listener_drop: ({ port, to }) => listeners[port].drop(to),
    listener_close: (port) => listeners[port].close(),
  };
}
