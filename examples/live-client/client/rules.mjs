// From a Rule System's id to its running module (RS-4, WASM-10).
import { createHash } from "node:crypto";
import { Kernel } from "../kernel.mjs";
import { unlessBreached } from "../nostr/breach.mjs";
import { KIND } from "../nostr/event.mjs";
import { moduleNamedBy } from "../nostr/rule-system.mjs";
import { Connection } from "./connection.mjs";

const ABI = "sashite.sanki.kernel-abi/1";

/** @type {(relay: string, id: string) => Promise<{event: import("../nostr/event.mjs").Event, kernel: Kernel}>} */
export async function loadRules(relay, id) {
  const connection = await Connection.open(relay, () => {});
  const [event] = await connection.readPage({ ids: [id] }).finally(() => connection.close());
  const module = event?.kind === KIND.ruleSystem && unlessBreached(() => moduleNamedBy(event));
  if (!module || module.abi !== ABI) throw new Error(`${relay} has no Rule System ${id} for ${ABI}`);
  for (const url of module.urls) {
    const bytes = await download(url).catch((error) => console.error(`${JSON.stringify(url)}: ${error}`));
    if (!bytes || createHash("sha256").update(bytes).digest("hex") !== module.digest) continue;
    const kernel = new Kernel(bytes);
    if (kernel.description.game === module.game) return { event, kernel };
  }
  throw new Error(`no url of the Rule System ${id} serves its module`);
}

/** @param {string} url */
async function download(url) {
  const response = await fetch(url, { signal: AbortSignal.timeout(60_000) });
  return new Uint8Array(await response.arrayBuffer());
}
