// Faults in dealing with the relay: LIVE-13 to LIVE-16.

export const relaying = [
  {
    name: "one-page-only",
    rule: "LIVE-13",
    description: "takes the relay's first page for all that it has",
    patches: [["client/reading.mjs", "page.length === 0 || oldest === 0", "true"]],
  },
  {
    name: "page-skips-its-last-second",
    rule: "LIVE-13",
    description: "starts the next page a second before the oldest event of the last",
    patches: [["client/reading.mjs", "oldest === until ? oldest - 1 : oldest", "oldest - 1"]],
  },
  {
    name: "closed-read-is-complete",
    rule: "LIVE-13",
    description: "takes a read that the relay ends with an error for a whole one",
    patches: [
      [
        "client/connection.mjs",
        "/^[a-z-]+:/.test(detail);",
        "false; if (subscription.page) subscription.page.length = 0;",
      ],
    ],
  },
  {
    name: "disconnection-ends-a-read",
    rule: "LIVE-13",
    shipped: "Sashité's library, before 0.1.0",
    description: "takes a disconnection during a read for the end of the results",
    patches: [
      [
        "client/follower.mjs",
        "await this.subject.read(reading);",
        `await this.subject.read(reading).catch(async (error) => {
         if (connection.isOpen) throw error;
         while (!this.client.connection.isOpen) await sleep(20);
         reading.connection = connection = this.client.connection;
       });`,
      ],
      ["client/follower.mjs", "const { bag, connection }", "let { bag, connection }"],
    ],
  },
  {
    name: "no-catching-up",
    rule: "LIVE-13",
    description: "does not read its games again after a disconnection",
    patches: [["client/follower.mjs", "this.#reading?.connection !== connection", "!this.#reading"]],
  },
  {
    name: "games-forgotten-on-restart",
    rule: "LIVE-14",
    description: "after a restart, takes no notice of Game Sessions from before it",
    patches: [
      [
        "client/lobby.mjs",
        "if (session) this.#follow(",
        `const note = session && \`\${process.env.SANKI_DATA}/\${session}\`;
         if (note && !this.#followers.has(\`game \${session}\`)) {
           if (existsSync(note)) return;
           writeFileSync(note, "");
         }
         $&`,
      ],
      ["client/lobby.mjs", "const FIRST_RETRY_MS", 'import { existsSync, writeFileSync } from "node:fs"; $&'],
    ],
  },
  {
    name: "step-played-again-on-restart",
    rule: "LIVE-14",
    description: "after a restart, forgets its last Ply in each game and plays another move there",
    patches: [
      ["client/connection.mjs", "subscription.page?.push(event);", `$& if (last.has(event.id)) return;`],
      [
        "client/connection.mjs",
        'this.#send(["EVENT", event]);',
        "$& if (event.kind === 3423) writeFileSync(`${folder}/${event.tags[0][1]}`, event.id);",
      ],
      [
        "client/connection.mjs",
        "const READ_PATIENCE_MS",
        `import { readdirSync, readFileSync, writeFileSync } from "node:fs";
         const folder = process.env.SANKI_DATA;
         const last = new Set(readdirSync(folder).map((name) => readFileSync(\`\${folder}/\${name}\`, "utf8")));
         $&`,
      ],
      ["client/bot.mjs", "digest.readUInt32BE()", "($& + process.pid)"],
    ],
  },
  {
    name: "refusal-is-acceptance",
    rule: "LIVE-15",
    shipped: "Sashité's bot, until library 0.1.0",
    description: "takes any OK for an acceptance",
    patches: [["client/connection.mjs", "detail === true ||", "true ||"]],
  },
  {
    name: "refused-event-sent-unchanged",
    rule: "LIVE-15",
    description: "sends a refused event again as it was",
    patches: [
      [
        "client/author.mjs",
        "finalizeEvent(mined, this.#secretKey)",
        "(signed[draft.kind + draft.content + draft.tags.filter((tag) => tag[0] !== 'nonce')] ??= $&)",
      ],
      ["client/author.mjs", "export class Author", "const signed = {}; $&"],
    ],
  },
  {
    name: "waits-for-its-own-echo",
    rule: "LIVE-15",
    shipped: "Sashité's older bot, before 0.8.2",
    description: "plays a game that it accepted only once the relay sends its Game Session back",
    patches: [
      [
        "client/connection.mjs",
        "this.#onEvent(event); // A relay need not send it back.",
        "if (event.kind !== 3422) this.#onEvent(event);",
      ],
      ["client/connection.mjs", 'this.#send(["EVENT", event]);', "$& if (event.kind === 3422) unechoed.add(event.id);"],
      [
        "client/connection.mjs",
        "subscription.page?.push(event);",
        "$& if (subscription.page && unechoed.has(event.id)) return;",
      ],
      ["client/connection.mjs", "const READ_PATIENCE_MS", "const unechoed = new Set(); $&"],
      ["client/challenge.mjs", "position), stamp);", "$& isSent = true;"],
      ["client/challenge.mjs", "const isPast = () =>", "let isSent = false; $& isSent ||"],
    ],
  },
  {
    name: "lost-ok-signed-again",
    rule: "LIVE-16",
    description: "signs a second Game Session when no OK comes, without looking for the first",
    patches: [
      ["client/connection.mjs", "this.#unacknowledged.get(event.id)?.settle();", ""],
      [
        "client/author.mjs",
        "} else if (draft.kind !== KIND.ply) {",
        "} else if (draft.kind === KIND.gameSession && connection.isOpen) { return this.publish(connection, draft, now() + 1); $&",
      ],
    ],
  },
  {
    name: "sent-late-after-an-outage",
    rule: "LIVE-16",
    shipped: "Sashité's library, before 0.1.2",
    description: "queues an event that a disconnection left unanswered, and also stamps it again",
    patches: [
      ["client/connection.mjs", "this.#unacknowledged.get(event.id)?.settle();", ""],
      [
        "client/author.mjs",
        "if (error instanceof Refusal) {",
        `if (!connection.isOpen) {
           await until(now() + 1);
           const next = await Connection.open(this.relay, () => {});
           await next.publish(finalizeEvent(mined, this.#secretKey)).catch(() => {});
           const again = { ...draft, tags: draft.tags.filter((tag) => tag[0] !== "nonce") };
           await this.publish(next, again, now() + 1).finally(() => next.close());
         } else $&`,
      ],
      ["client/author.mjs", "import { Refusal }", "import { Connection, Refusal }"],
    ],
  },
];
