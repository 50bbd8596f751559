// Kind 3417, Rule System (events.md, section 4).
import { reader } from "./bag.mjs";
import { hex, matching, need } from "./breach.mjs";
import { KIND } from "./event.mjs";
import { atMostOne, byteLength, exactly, isClean, named, one } from "./tags.mjs";
import { readGame } from "./terms.mjs";

/** @import { Bag } from "./bag.mjs" */
/** @import { Event } from "./event.mjs" */
/** @import { Terms } from "./terms.mjs" */

const readRuleSystem = reader(KIND.ruleSystem, moduleNamedBy);

/** @param {Event} event */
export function moduleNamedBy(event) {
  // RS-2
  one(named(event, "nonce"));
  exactly(0, named(event, "expiration"));
  need(isClean(event.content) && byteLength(event.content) <= 4096);
  // RS-3
  const urls = named(event, "url").map((tag) => tag[1]);
  need(urls.every(Boolean));
  const spec = atMostOne(named(event, "spec"));
  if (spec) hex(spec[1]);
  const source = atMostOne(named(event, "source"));
  if (source) need(source[1] && source[2]);
  // RS-1
  const abi = matching(one(named(event, "abi"))[1], /^[!-~]{1,64}$/);
  return { game: readGame(event), digest: hex(one(named(event, "x"))[1]), abi, urls };
}

/** @type {(bag: Bag, terms: Terms) => boolean} */
export function isHeld(bag, { rules }) {
  return bag.told.rules.includes(rules);
}

/** RS-5, RS-6. @type {(bag: Bag, terms: Terms) => void} */
export function needRulesOfTheGame(bag, terms) {
  if (isHeld(bag, terms)) need(terms.game === bag.told.kernel.description.game);
  if (bag.get(terms.rules)) need(terms.game === readRuleSystem(bag, terms.rules)?.game);
}
