// Canonical timing (STAMP-1 to STAMP-5), and the attestations that confer it (events.md, section 8).
import { reader } from "./bag.mjs";
import { need } from "./breach.mjs";
import { KIND } from "./event.mjs";
import { marked, one } from "./tags.mjs";

/** @import { Bag } from "./bag.mjs" */
/** @import { Event } from "./event.mjs" */

/** @typedef {{relay: string, timestamper?: undefined} | {relay?: undefined, timestamper: string}} Designation */

/** No instant or duration reaches this (STAMP-5, MATCH-4). */
export const TIME_LIMIT = 2 ** 40;

const readAttestation = reader(KIND.attestation, (event) => {
  need(event.content === "" && event.created_at < TIME_LIMIT); // ATT-2, STAMP-5
  return { event, attests: one(marked(event, "e", "attests")) }; // ATT-1
});

/**
 * @param {Bag} bag
 * @param {Event} event
 * @param {Designation} designation
 * @returns {number | undefined} Undefined while the event is pending.
 */
export function timingOf(bag, event, { relay, timestamper }) {
  if (relay !== undefined) {
    if (!bag.told.accepted(event.id, relay)) return undefined;
    need(event.created_at < TIME_LIMIT);
    return event.created_at;
  }
  const dates = bag.citing(event.id).flatMap((id) => {
    const attestation = readAttestation(bag, id);
    const counts = attestation?.attests === event.id && attestation.event.pubkey === timestamper; // ATT-3
    return counts ? attestation.event.created_at : [];
  });
  return dates.sort((a, b) => a - b)[0];
}

/**
 * The winner of a race: the smallest (timing, id).
 * @template {{event: Event, timing: number}} T
 * @param {T[]} rivals
 * @returns {T | undefined}
 */
export function earliest(rivals) {
  return rivals.sort((a, b) => a.timing - b.timing || a.event.id.localeCompare(b.event.id, "en"))[0];
}
