// A rule is one line, `need(…)`. The first that fails ends the reading of its event.

const BREACH = new Error("the event breaks a rule");

/**
 * @param {unknown} condition
 * @returns {asserts condition}
 */
export function need(condition) {
  if (!condition) throw BREACH;
}

/**
 * @template T
 * @param {() => T} read
 * @returns {T | undefined} Undefined if a `need` failed.
 */
export function unlessBreached(read) {
  try {
    return read();
  } catch (error) {
    if (error !== BREACH) throw error;
    return undefined;
  }
}

/**
 * @param {unknown} value
 * @param {RegExp} pattern
 */
export function matching(value, pattern) {
  need(typeof value === "string" && pattern.test(value));
  return value;
}

/** An id or a key (NOSTR-2, TAG-2). @param {unknown} value */
export function hex(value) {
  return matching(value, /^[0-9a-f]{64}$/);
}
