#pragma once

#include <array>
#include <string_view>

// The departures that are shown in every pairing. Between them they catch each planted fault that needs a game.
namespace sanki::nostr {

/// Harmless departures that are made together, in a self-timed game and in an attested one.
inline constexpr auto harmless_samples = std::to_array<std::string_view>({
    "Game Session with its players in the other order",
    "Challenge that leaves the seat open",
    "Move in time only in the second period",
    "Forged copies ahead of the Game Session and the Ply",
    "Every event respelt",
    "Events that have expired",
    "Reply of kind 3424",
    "Resignation with its results in the other order",
    "Conclusion with exactly the 5 bits committed",
});
inline constexpr auto harmless_attested_samples = std::to_array<std::string_view>({
    "Game Session dated late and attested in time",
    "Game Session attested in time and again late",
    "Ply sent before t0 and again after it",
    "Attested Conclusion dated 2^53 - 1",
    "Attestation without its session tag",
});

inline constexpr auto pairing_samples = std::to_array<std::string_view>({
    "Conclusion with a second, unmarked e tag",
    "Conclusion with an upper-case session id",
    "Conclusion with an npub in a seat tag only",
    "Conclusion with a second, malformed session tag",
    "Conclusion that names the founding",
    "Conclusion signed by a stranger",
    "Conclusion with a third, unmarked p tag",
    "Result with a leading zero",
    "Status with a capital",
    "Conclusion with 0 bits of 1 committed",
    "Draw under an unknown status",
    "Later cutoff with one digit more",
    "Ply that the relay has not accepted",
    "Game Session dated 2^40 without its founding",
    "Attestation of the Game Session with content",
    "Legal move after a tab",
    "Game Session with a slash after the relay",
    "Earlier rival with a wrong position",
    "Increment of 2^40",
    "Rule System without a module",
    "Another game under its own Rule System",
    "Challenge with its deadline twice",
    "Deadline of 20 digits",
    "Message with the neighbours of the refused ranges",
    "Changed rematch whose old session is absent",
    "Entry without a nonce",
    "Pairing of an entry with another time control",
    "Trusted Pairing with one entry absent and the other faulty",
    "Attestation changed after signing",
    "Attestation of the Pairing under the key of matchmaker",
    "Reply of kind 3424",
    "Event of kind 62 aimed at everything by its signer",
    "Step tag of a Ply before a bare one",
    "Message with U+0001 after a letter",
    "Rematch that cites a wrong claim, in reverse",
    "Reply with a draw tag of an empty value",
    "Earlier rival that takes the other open seat",
    "Two equal Conclusions at one time",
});

}  // namespace sanki::nostr
