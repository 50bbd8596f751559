// The Nostr vectors, as tests of a copy of the example's Nostr layer. They run in this process, and whatever a mutant
// cannot change is worked out once, so that most mutants cost milliseconds.
import { readFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { isDeepStrictEqual } from "node:util";

/** Only a mutant of these can change what `readEvent` gives. */
const READING_EVENTS = ["breach.mjs", "event.mjs", "json.mjs"];

const load = (...path) => import(pathToFileURL(resolve(...path)).href);

/** A module is evaluated once for each path, so each mutant that is loaded afresh needs its own folder. */
export async function loadLayer(folder) {
  return { ...(await load(folder, "event.mjs")), ...(await load(folder, "operations.mjs")) };
}

function memoised(compute, keyOf = (argument) => argument) {
  const results = new Map();
  return (argument) => {
    const key = keyOf(argument);
    if (!results.has(key)) results.set(key, compute(argument));
    return results.get(key);
  };
}

/** The smallest first. Those with `request_text` test JSON strictness, which the adapter leaves to the module. */
function readVectors(folder) {
  const read = (name) => JSON.parse(readFileSync(join(folder, name), "utf8"));
  return Object.entries(read("manifest.json").files)
    .flatMap(([name, { topic }]) => (topic ? read(name).vectors : []))
    .filter(({ request }) => ["validate_event", "judge_events"].includes(request?.op))
    .map((vector) => ({ ...vector, size: JSON.stringify(vector.request).length }))
    .sort((a, b) => a.size - b.size);
}

export class VectorTests {
  /** @param example A copy of examples/live-client. */
  static async of(example) {
    const { Kernel } = await load(example, "kernel.mjs");
    return new VectorTests(await loadLayer(join(example, "nostr")), new Kernel(readFileSync(process.env.SANKI_MODULE)));
  }

  constructor(layer, kernel) {
    this.vectors = readVectors(process.env.SANKI_VECTORS);
    this.layer = layer;
    this.readUnmutated = memoised(layer.readEvent);
    this.kernel = { description: kernel.description, ask: memoised((request) => kernel.ask(request), JSON.stringify) };
  }

  /** What is wrong with a layer's answer, if anything. */
  failure({ request, response }, layer = this.layer, read = layer.readEvent) {
    try {
      const answer = layer.answer(request, this.kernel, read);
      const isRight = response.error ? answer.error?.code === response.error.code : isDeepStrictEqual(answer, response);
      return isRight ? undefined : `answered ${JSON.stringify(answer)}`;
    } catch (error) {
      return `threw ${error}`;
    }
  }

  /** The first vector, of those with the given ids if there are any, that fails a layer with a mutant in `file`. */
  killerOf(layer, file, ids) {
    const read = READING_EVENTS.includes(file) ? memoised(layer.readEvent) : this.readUnmutated;
    const index = this.vectors.findIndex(
      (vector) => (ids?.has(vector.id) ?? true) && this.failure(vector, layer, read),
    );
    if (index < 0) return undefined;
    // The next mutant is a neighbour of this one, and often falls to the same vector.
    this.vectors.unshift(...this.vectors.splice(index, 1));
    return this.vectors[0];
  }

  /** A kill must be the mutant's doing, and not that of something remembered from another. */
  needPassUnmutated(vector) {
    const failure = this.failure(vector, this.layer, this.readUnmutated);
    if (failure) throw new Error(`${vector.id} fails with no mutant: ${failure}`);
  }
}
