#pragma once

#include <string>
#include <vector>

#include "suite/verify/verification.hpp"

// What the report, the explanation and the page of a game all say. Whoever prints these texts escapes them.
namespace sanki::nostr {

/// "second wins by checkmate (0/100)"
std::string in_words(const Verdict& verdict);

/// Who times the game.
std::string timing_of(const SessionRecord& session);

/// What an open game offers each player, a line each.
std::vector<std::string> prospects_of(const Outlook& outlook);

/// What the user can do about a game that is neither open nor concluded.
std::vector<std::string> advice_on(const Verification& verification, const VerifiedGame& game);

/// "dump.jsonl:7: the read was cut short: rate-limited: slow down (RELAY-3)"
std::string in_words(const Gap& gap);

/// The gaps, and the relays that cannot serve as clocks.
std::vector<std::string> cautions_on(const Verification& verification);

/// What is taken on trust.
std::vector<std::string> assumptions_of(const Verification& verification);

inline constexpr std::string_view no_verdict =
    "This is no verdict: a player can sign any date, and only the relay's refusal stops a false one.";

}  // namespace sanki::nostr
