#include "engine/nostr/cause.hpp"

#include <array>

namespace sanki::nostr {

Reason reason_for(Cause cause) {
    using enum Cause;
    switch (cause) {
        case NoNonce: return {"POW-2", "it needs exactly one nonce tag, with a committed difficulty"};
        case BadDifficulty: return {"POW-3", "its committed difficulty is not a whole number"};
        case TooLittleWork: return {"POW-4", "its id shows less proof of work than it commits to"};
        case BadGame: return {"MATCH-1", "it needs exactly one game tag, with a lower-case name"};
        case BadRules: return {"MATCH-2", "it needs exactly one e tag marked rules"};
        case BadDesignation: return {"MATCH-3", "it must name exactly one wss:// timing relay or one timestamper"};
        case BadTimeControl: return {"MATCH-4", "its time control is missing or malformed"};
        case TimeOutOfRange: return {"STAMP-5", "its timing or start_at is 2^40 or more"};
        case BadModule: return {"RS-1", "it needs exactly one well-formed x tag and one abi tag"};
        case BadRuleSystemForm: return {"RS-2", "it needs one nonce, no expiration, and clean text up to 4096 bytes"};
        case BadRuleSystemLinks: return {"RS-3", "a url, spec or source tag is malformed or repeated"};
        case GameOfOtherRules: return {"RS-5", "its game is not the game of its rule system"};
        case NotARuleSystem: return {"RS-6", "what it names as its rules is not a conforming Rule System of its game"};
        case BadOpponent:
            return {"DC-1",
                    "its p tags must name one opponent and at most a timestamper, all different from the signer"};
        case BadVariantTerm: return {"DC-3", "a variant tag is malformed, repeated or not for a player"};
        case BadSeatTerm: return {"DC-4", "its seat tag is malformed or repeated"};
        case BadAcceptUntil: return {"DC-5", "it needs one accept_until after its own date, and no expiration"};
        case BadMessage: return {"DC-6", "its message is over 255 characters or holds control characters"};
        case BadChallengeLinks:
            return {"DC-7", "it has a stray e tag, or is a rematch that lacks a link, a variant or the seat"};
        case RematchChangesTerms: return {"DC-8", "a rematch must keep the players and the terms, and swap the seats"};
        case RematchWithoutConclusion: return {"DC-9", "it does not cite a conforming Conclusion of the previous game"};
        case BadEntry: return {"OC-1", "it needs one matchmaker, no stray p or e tag, and empty content"};
        case BadEntryTerm: return {"OC-2", "a variant or filter tag is malformed or repeated"};
        case BadPairingForm:
            return {"PAIR-1", "it must name two Open Challenges and its rules alone, and have empty content"};
        case BadPairingPlayers:
            return {"PAIR-2", "its p tags must name two players other than its signer, and at most a timestamper"};
        case BadPairingSeats: return {"PAIR-3", "it must give each player one seat and one variant"};
        case BadFoundUntil: return {"PAIR-4", "it needs one found_until after its own date"};
        case PairingAgainstEntries:
            return {"PAIR-5", "it does not rest on two conforming Open Challenges that ask for this game"};
        case EntryLapsed: return {"PAIR-6", "it came after one of its Open Challenges had lapsed"};
        case BadSessionLinks: return {"GS-1", "its e tags must name its rules and one challenge or Pairing"};
        case BadSessionPlayers: return {"GS-2", "it must name two players, one of them its signer"};
        case BadSessionSeats: return {"GS-3", "it must give each player one seat and one variant"};
        case BadSessionForm:
            return {"GS-4", "its content is empty or over 4096 bytes, or its start_at is malformed or repeated"};
        case BadFounding: return {"GS-5", "what it was founded on is not a conforming challenge or Pairing"};
        case TermsDiffer: return {"GS-6", "its game, rules or source of timing differ from those agreed"};
        case LineupDiffers: return {"GS-7", "its signer, players, seats or variants differ from those agreed"};
        case WrongPosition: return {"GS-8", "it does not start from the initial position of its two variants"};
        case FoundedLate: return {"GS-9", "it came after the deadline of its challenge or Pairing"};
        case BadPlyLink: return {"PLY-1", "it needs exactly one e tag, marked game_session"};
        case PlyWithoutGame: return {"PLY-10", "what it names is not a Game Session that counts"};
        case PlyByStranger: return {"PLY-2", "its signer is not one of the players"};
        case BadPlyOpponent: return {"PLY-3", "it needs exactly one p tag, naming the other player as opponent"};
        case BadStep: return {"PLY-4", "it needs exactly one step tag, with a number from 1"};
        case BadDrawTag: return {"PLY-5", "its draw tag is repeated or has a value"};
        case BadPlyContent: return {"PLY-6", "its content is empty, over 256 characters or holds control characters"};
        case PlyBeforeStart: return {"PLY-9", "it is timed before the start of the game"};
        case BadAttestsTag: return {"ATT-1", "it needs exactly one e tag marked attests"};
        case AttestationWithContent: return {"ATT-2", "its content is not empty"};
        case BadConclusionLink: return {"C3425-1", "it needs exactly one e tag, marked game_session"};
        case ConclusionWithoutGame: return {"C3425-2", "what it names is not a Game Session that counts"};
        case ConclusionByStranger: return {"C3425-3", "its signer is not one of the players"};
        case BadConclusionPlayers: return {"C3425-4", "its p tags are not exactly the two players"};
        case BadConclusionSeats: return {"C3425-5", "its seat tags are not those of the game"};
        case BadResults:
            return {"C3425-6", "it needs one result for each player that it names, the two adding up to 100"};
        case BadStatus: return {"C3425-7", "its content is not one lower-case word"};
        case WrongClaim: return {"C3425-8", "its claim is not what the rules give at that moment"};
        case ConclusionBeforeStart: return {"C3425-9", "it is timed before the start of the game"};
        case NotAccepted: return {"STAMP-1", "the timing relay is not known to have accepted it"};
        case NotAttested: return {"STAMP-2", "the timestamper has not attested it"};
        case PairingPending: return {"GS-12", "its Pairing has no timing yet"};
        case SessionPending: return {"C3425-17", "its Game Session is pending"};
        case Refused: return {"GEN-3", "the input shows that the relay refused it, or never answered"};
        case NotYet: return {"TIME-7", "it is timed after the instant of this report, so it has not happened"};
        case InputIncomplete: return {"RELAY-3", "the input is incomplete, so nothing can be judged"};
        case EntriesAbsent:
            return {"PAIR-7", "an Open Challenge that it names is missing, and its matchmaker is not trusted"};
        case FoundingAbsent: return {"GS-12", "the challenge or Pairing that it was founded on is missing"};
        case FoundingUnverified: return {"GS-12", "its Pairing is unverified"};
        case RulesNotHeld: return {"RS-5", "it is played under a rule system that the verifier does not stand in for"};
        case SessionAbsent: return {"C3425-17", "the Game Session that it names is missing"};
        case SessionUnverified: break;
    }
    return {"C3425-13", "its Game Session is unverified"};
}

std::string_view name(State state) {
    constexpr std::array<std::string_view, 4> names{"conforming", "non_conforming", "pending", "unverified"};
    return names[static_cast<std::size_t>(state)];
}

}  // namespace sanki::nostr
