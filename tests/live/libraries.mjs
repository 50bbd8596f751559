// Talks to SANKI_RELAY with two libraries' own relay clients. Each publishes a note and reads the other's.
import assert from "node:assert/strict";
import sdk from "@rust-nostr/nostr-sdk";
import { finalizeEvent, generateSecretKey } from "nostr-tools/pure";
import { fetchRelayInformation } from "nostr-tools/nip11";
import { Relay, useWebSocketImplementation } from "nostr-tools/relay";
import WebSocket from "ws";

const url = process.env.SANKI_RELAY;
const note = (age) => finalizeEvent({ kind: 1, created_at: Math.floor(Date.now() / 1000) - age, tags: [], content: "from nostr-tools" }, generateSecretKey());

useWebSocketImplementation(WebSocket);
assert.equal((await fetchRelayInformation(url)).limitation.created_at_lower_limit, 1);
const relay = await Relay.connect(url);
await relay.publish(note(-4));
await assert.rejects(relay.publish(note(60)), /invalid: created_at/);
const pushed = new Promise((resolve) => {
  relay.subscribe([{ kinds: [1] }], { onevent: ({ content }) => content === "from rust-nostr" && resolve() });
});

await sdk.loadWasmAsync();
const client = new sdk.Client(sdk.NostrSigner.keys(sdk.Keys.parse(process.env.SANKI_SECRET_KEY)));
await client.addRelay(url);
await client.connect();
await client.waitForConnection(sdk.Duration.fromSecs(30));
const ahead = sdk.Timestamp.fromSecs(Math.floor(Date.now() / 1000) + 4);
const sent = await client.sendEventBuilder(sdk.EventBuilder.textNote("from rust-nostr").customCreatedAt(ahead));
assert.equal(sent.success.length, 1);
const read = await client.fetchEvents(new sdk.Filter().kind(new sdk.Kind(1)), sdk.Duration.fromSecs(30));
assert.deepEqual(read.toVec().map((event) => event.content).sort(), ["from nostr-tools", "from rust-nostr"]);
await pushed;
process.exit(0);
