// `validate_event` and `judge_events` (events.md, section 15).
import { getPow } from "nostr-tools/nip13";
import { Bag } from "./bag.mjs";
import { hex, need, unlessBreached } from "./breach.mjs";
import { KIND, readEvent } from "./event.mjs";
import { judgeConclusion, outcomeOf } from "./judge.mjs";

/** @import { Kernel } from "../kernel.mjs" */

/** @typedef {Record<string, unknown>} Members */

export const OPERATIONS = { validate_event: validateEvent, judge_events: judgeEvents };

/** @type {(request: Members & {op: keyof OPERATIONS}, kernel: Kernel, read?: typeof readEvent) => object} */
export function answer({ op, ...members }, kernel, read = readEvent) {
  return unlessBreached(() => OPERATIONS[op](members, read, kernel)) ?? { error: { code: "malformed", message: "" } };
}

/** WOP-3. @type {(members: Members, read: typeof readEvent) => object} */
function validateEvent({ text, ...others }, read) {
  need(Object.keys(others).length === 0);
  const event = read(string(text));
  return event ? { difficulty: getPow(event.id), id: event.id, valid: true } : { valid: false };
}

/** WOP-4 to WOP-7. @type {(members: Members, read: typeof readEvent, kernel: Kernel) => object} */
function judgeEvents({ events: texts, accepted, rules, matchmakers, ...others }, read, kernel) {
  need(Object.keys(others).length === 0);
  const acceptedIds = accepted === "all" ? undefined : new Set(array(accepted).map(hex));
  const bag = new Bag({
    accepted: (id) => acceptedIds?.has(id) ?? true,
    rules: array(rules).map(hex),
    matchmakers: array(matchmakers).map(hex),
    kernel,
    plainRelays: [],
  });
  const events = array(texts).map((text) => read(string(text)));
  const valid = events.filter((event) => event !== undefined);
  for (const event of valid) bag.add(event);

  /** @type {<T>(kind: number, judge: (id: string) => T) => Record<string, T>} */
  const each = (kind, judge) =>
    Object.fromEntries(valid.filter((event) => event.kind === kind).map(({ id }) => [id, judge(id)]));
  const sessions = each(KIND.gameSession, (id) => outcomeOf(bag, id));
  const conclusions = each(KIND.conclusion, (id) => String(judgeConclusion(bag, id)?.state ?? "non_conforming"));
  for (const outcome of Object.values(sessions))
    if ("conclusion" in outcome) conclusions[outcome.conclusion] = "canonical";
  return { conclusions, invalid: events.flatMap((event, index) => (event ? [] : index)), sessions };
}

/** @param {unknown} value */
function string(value) {
  need(typeof value === "string");
  return value;
}

/** @type {(value: unknown) => unknown[]} */
function array(value) {
  need(Array.isArray(value));
  return value;
}
