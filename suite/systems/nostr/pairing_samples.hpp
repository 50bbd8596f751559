#pragma once

#include <array>
#include <string_view>

namespace sanki::nostr {

/// The departures that are shown in every pairing. Between them they catch each planted fault that needs a game.
inline constexpr auto pairing_samples = std::to_array<std::string_view>({
    "Conclusion with a second, unmarked e tag",
    "Conclusion with an npub in a seat tag only",
    "Conclusion with a second, malformed session tag",
    "Conclusion that names the founding",
    "Conclusion signed by a stranger",
    "Conclusion with a third, unmarked p tag",
    "Resignation with its results in the other order",
    "Result with a leading zero",
    "Status with a capital",
    "Conclusion that commits to 256 bits",
    "Draw under an unknown status",
    "Game Session attested in time and again late",
    "Game Session dated 2^40 without its founding",
    "Attestation of a Ply with a space for content",
    "Attestation without its session tag",
    "Legal move after a tab",
    "Unaccepted Ply ahead of one that offers",
    "Game Session with a slash after the relay",
    "Earlier rival with a wrong position",
    "Increment of 2^40",
    "Rule System without a module",
    "Another game under its own Rule System",
    "Challenge with exactly the 3 bits committed",
    "Challenge with its deadline twice",
    "Challenge that expires",
    "Message with the neighbours of the refused ranges",
    "Changed rematch whose old session is absent",
    "Entry without a nonce",
    "Trusted Pairing with one entry absent and the other faulty",
    "Forged copy ahead of the Conclusion",
    "Attestation changed after signing",
    "Every event respelt",
    "Attestation of the Ply under the key of matchmaker",
    "Reply of kind 3424",
    "Event of kind 62 aimed at everything by its signer",
    "Deadline tag of a challenge with a leading zero",
    "Step tag of a Ply before a bare one",
    "Message with U+0001 after a letter",
    "Second entry with one more period",
    "Rematch that cites a wrong claim, in reverse",
    "Self-timed reply dated 2^53 - 1",
    "Attested Game Session dated 2^40",
    "Reply with a draw tag of an empty value",
    "Earlier rival that takes the other open seat",
    "Two equal Conclusions at one time",
});

}  // namespace sanki::nostr
