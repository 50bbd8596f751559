// What `JSON.parse` hides: repeated members, the spelling of numbers, and unpaired surrogates.

/**
 * The texts of an array's elements, or of an object's names and values in turn.
 * `{"a": [1, 2], "a": 3.0}` gives `"a"`, `[1, 2]`, `"a"` and `3.0`.
 * @param {string} json Accepted by `JSON.parse`.
 */
export function partsOf(json) {
  const parts = [];
  let inString = false;
  let depth = 0;
  let start = 0;
  for (const { 0: mark, index } of json.matchAll(/\\.|["{}[\]:,]/g)) {
    if (mark === '"') inString = !inString;
    if (inString) continue;
    if (depth === 1 && ":,]}".includes(mark)) parts.push(json.slice(start, index).trim());
    if (depth === 0 || (depth === 1 && ":,".includes(mark))) start = index + 1;
    if ("{[".includes(mark)) depth++;
    if ("}]".includes(mark)) depth--;
  }
  return parts;
}

/** @param {string} json */
export function escapesLoneSurrogate(json) {
  // Each escape is a surrogate pair, half of one, or anything else.
  const escapes = json.matchAll(/\\(?:ud[89ab]..\\ud[c-f]..|(ud[89a-f])|.)/gi);
  return [...escapes].some(([, lone]) => lone);
}
