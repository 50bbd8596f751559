// Applies a fault's patches to the example's sources, in memory. It is also the module hook that serves the result.
import { readFileSync } from "node:fs";

export const example = new URL("../../../examples/live-client/", import.meta.url);

/** The text as a pattern in which any run of white space matches any other. */
const loosely = (text) => new RegExp(text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, "\\s+"), "g");

/** The patched sources, by url. It throws unless each patch finds its text exactly once. */
export function patchedSources({ name, patches }) {
  const sources = {};
  for (const [file, before, after] of patches) {
    const url = new URL(file, example);
    const source = sources[url] ?? readFileSync(url, "utf8");
    const count = source.match(loosely(before))?.length ?? 0;
    if (count !== 1) throw new Error(`the fault ${name} is out of date: ${file} has ${count} of: ${before}`);
    sources[url] = source.replace(loosely(before), (found) => after.replaceAll("$&", () => found));
  }
  return sources;
}

let served;

export function initialize(sources) {
  served = sources;
}

export function load(url, context, loadAsUsual) {
  return url in served ? { format: "module", source: served[url], shortCircuit: true } : loadAsUsual(url, context);
}
