// @nostr-relay/core on 127.0.0.1, under a throwaway certificate authority.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import http from "node:http";
import https from "node:https";
import { join } from "node:path";
import { EventRepository } from "@nostr-relay/common";
import { NostrRelay } from "@nostr-relay/core";
import { matchFilter } from "nostr-tools/filter";
import { WebSocketServer } from "ws";
import { scratch } from "../adoption/support.mjs";

const pageLimit = 200;

function certify(name, ...options) {
  const request = `req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=${name}`.split(" ");
  execFileSync("openssl", [...request, "-keyout", `${name}.key`, "-out", `${name}.pem`, ...options], {
    cwd: scratch,
    stdio: "pipe",
  });
  return { key: readFileSync(join(scratch, `${name}.key`)), cert: readFileSync(join(scratch, `${name}.pem`)) };
}

certify("authority");
export const authority = join(scratch, "authority.pem");
const issued = (name, subject) =>
  certify(name, "-CA", authority, "-CAkey", "authority.key", "-addext", `subjectAltName=${subject}`);
export const certificates = {
  right: issued("right", "IP:127.0.0.1,DNS:localhost"),
  ofAnotherHost: issued("another", "DNS:another.invalid"),
  selfSigned: certify("self", "-addext", "subjectAltName=IP:127.0.0.1"),
};

class Store extends EventRepository {
  events = [];
  isSearchSupported = () => false;
  destroy = async () => {};
  upsert(event) {
    this.events.push(event);
    return { isDuplicate: false };
  }
  find(filter) {
    const found = this.events.filter((event) => matchFilter(filter, event));
    return found.sort((a, b) => b.created_at - a.created_at).slice(0, Math.min(filter.limit ?? pageLimit, pageLimit));
  }
}

/** It stops when the test ends. `meddle(socket, request)` returns true to answer a REQ in the relay's place. */
export async function startRelay(test, { tls = certificates.right } = {}) {
  const store = new Store();
  const core = new NostrRelay(store, { filterResultCacheTtl: 0 });
  const server = tls ? https.createServer(tls) : http.createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const relay = {
    url: `${tls ? "wss" : "ws"}://127.0.0.1:${server.address().port}`,
    store,
    connections: 0,
    limitation: { created_at_lower_limit: 1 },
    meddle: () => false,
    redirect: undefined,
    async publish(events) {
      for (const event of events) {
        const { success, message } = await core.handleEvent(event);
        if (!success) throw new Error(message);
      }
    },
  };
  const sockets = [];
  server.on("connection", (socket) => (relay.connections = sockets.push(socket)));
  server.on("request", (request, response) => {
    const isAsked = request.headers.accept === "application/nostr+json";
    response.end(isAsked ? JSON.stringify({ limitation: relay.limitation }) : "Use a Nostr client");
  });
  const verifyClient = (_, decide) => decide(!relay.redirect, 302, "Found", { Location: relay.redirect });
  new WebSocketServer({ server, verifyClient }).on("connection", (socket) => {
    core.handleConnection(socket);
    socket.on("error", () => {});
    socket.on("close", () => core.handleDisconnect(socket));
    socket.on("message", (data) => {
      const message = JSON.parse(data);
      if (message[0] !== "REQ" || !relay.meddle(socket, message)) core.handleMessage(socket, message);
    });
  });
  test.after(() => {
    for (const socket of sockets) socket.destroy();
    server.close();
    return core.destroy();
  });
  return relay;
}
