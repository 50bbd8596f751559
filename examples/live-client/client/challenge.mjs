// A Direct Challenge to this client, which takes up any that it can play.
import { readDirectChallenge } from "../nostr/direct-challenge.mjs";
import { initialPosition, readGameSession } from "../nostr/game-session.mjs";
import { judgeConclusion, mayBeRematch } from "../nostr/judge.mjs";
import { isHeld } from "../nostr/rule-system.mjs";
import { draftGameSession } from "./drafts.mjs";

/** @import { Bag } from "../nostr/bag.mjs" */
/** @import { DirectChallenge } from "../nostr/direct-challenge.mjs" */
/** @import { Author } from "./author.mjs" */
/** @import { Subject } from "./follower.mjs" */

/** @type {(bag: Bag, author: Author, id: string) => Subject | undefined} */
export function challengeSubject(bag, author, id) {
  const challenge = readDirectChallenge(bag, id);
  if (challenge?.opponent !== author.key || !isPlayable(bag, challenge)) return undefined;
  const { challenger, opponent, rematch } = challenge;
  const seats =
    challenge.seat === "second" ? { first: opponent, second: challenger } : { first: challenger, second: opponent };
  const usual = challenge.variants[challenger] ?? challenge.variants[opponent] ?? "chess";
  const variants = { [challenger]: usual, [opponent]: challenge.variants[opponent] ?? usual };
  const position = initialPosition(bag.told.kernel, seats, variants);
  if (!position) return undefined;

  const isAnswered = () => bag.citing(id).some((answer) => readGameSession(bag, answer)?.event.pubkey === author.key);
  const isLinked = () =>
    !rematch ||
    (judgeConclusion(bag, rematch.concludedBy)?.state === "conforming" && mayBeRematch(bag, challenge, rematch));
  const isPast = () => isAnswered() || (author.stamp(0) ?? 0) > challenge.deadline;

  return {
    roots: () => (rematch ? [id, rematch.of] : [id]),
    async read(reading) {
      if (!isPast()) await reading.acceptances(id, author.key);
    },
    async act(connection) {
      if (isPast()) return "done";
      const stamp = author.stamp(challenge.event.created_at);
      if (!stamp || !isLinked()) return;
      await author.publish(connection, draftGameSession(challenge, seats, variants, position), stamp);
    },
  };
}

/**
 * It must hold the rules, and be reading the relay that times the game.
 * @type {(bag: Bag, challenge: DirectChallenge) => boolean}
 */
function isPlayable(bag, { event, terms }) {
  const { relay } = terms.designation;
  return isHeld(bag, terms) && (relay === undefined || bag.told.accepted(event.id, relay));
}
