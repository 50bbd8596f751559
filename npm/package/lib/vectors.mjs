import { readFileSync } from "node:fs";

/** @import { Level, Op, Pairing, Request, Response } from "./messages.mjs" */

/**
 * A golden vector whose request and response are JSON values. One whose response is the error `malformed` has a
 * request that departs from its type on purpose. The requests of `history`, if any, are asked first.
 * @template {Op} [O=Op]
 * @typedef {O extends Op
 *   ? { id: string, level: Level, rules: string[], note: string, pairing?: Pairing, history?: Request[],
 *       request: Request<O>, response: Response<O> }
 *   : never} Vector
 */

/** @param {string} name */
const read = (name) => JSON.parse(readFileSync(new URL(`../share/sanki/vectors/${name}`, import.meta.url), "utf8"));

/**
 * A misspelt filter would silently test less.
 * @param {string} filter @param {string | readonly string[] | undefined} given @param {string[]} known
 * @returns {(...offered: string[]) => boolean}
 */
function chooser(filter, given, known) {
  if (given === undefined) return () => true;
  const chosen = [given].flat();
  const unknown = chosen.find((name) => !known.includes(name));
  if (unknown !== undefined || chosen.length === 0) {
    throw new RangeError(`${filter} takes ${[...new Set(known)].sort().join(", ")}; not ${JSON.stringify(unknown ?? [])}`);
  }
  return (...offered) => offered.some((name) => chosen.includes(name));
}

/**
 * The golden vectors that pass every filter given. Those that concern no pairing pass any `pairing`. The few that give
 * exact bytes or a digest are left out: `check` runs them.
 * @template {Op} [O=Op]
 * @param {{ pairing?: Pairing | readonly Pairing[], ops?: readonly O[], level?: Level | readonly Level[] }} [filters]
 * @returns {Vector<O>[]}
 */
export function vectors({ pairing, ops, level, ...others } = {}) {
  for (const name in others) throw new TypeError(`vectors() has no filter ${JSON.stringify(name)}`);
  /** @type {[string, { topic?: string, operations?: string[], pairings?: string[] }][]} */
  const files = Object.entries(read("manifest.json").files);
  const hasPairing = chooser("pairing", pairing, files.flatMap(([, file]) => file.pairings ?? []));
  const hasOp = chooser("ops", ops, files.flatMap(([, file]) => file.operations ?? []));
  const hasLevel = chooser("level", level, ["required", "abi", "advisory"]);
  return files
    .filter(([, file]) => file.topic && hasOp(...(file.operations ?? [])) && (!file.pairings || hasPairing(...file.pairings)))
    .flatMap(([name]) => read(name).vectors)
    .filter((vector) => vector.request && vector.response && hasOp(vector.request.op) && hasLevel(vector.level))
    .filter((vector) => !vector.pairing || hasPairing(vector.pairing));
}
