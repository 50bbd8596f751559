#pragma once

#include <array>
#include <string_view>

namespace sanki::nostr {

/// The departures that are shown in every pairing. Between them they catch each planted fault that needs a game.
inline constexpr auto pairing_samples = std::to_array<std::string_view>({
    "Conclusion with a second, unmarked e tag",
    "Conclusion with a second, malformed session tag",
    "Conclusion that names the founding",
    "Conclusion signed by a stranger",
    "Conclusion with a third, unmarked p tag",
    "Conclusion without seat tags",
    "Resignation with its results in the other order",
    "Result with a leading zero",
    "Status with a capital",
    "Agreement with results of 70 and 30",
    "Draw under an unknown status",
    "Game Session attested in time and again late",
    "Game Session dated 2^40 without its founding",
    "Attestation of a Ply with a space for content",
    "Conclusion attested by its signer",
    "Attestation without its session tag",
    "Legal move after a tab",
    "Unaccepted Ply ahead of one that offers",
    "Game Session with a slash after the relay",
    "Game Session dated late and attested in time",
    "Earlier rival with a wrong position",
    "Increment of 2^40",
    "Rule System without a module",
    "Another game under its own Rule System",
    "Challenge without a nonce",
    "Challenge with its deadline twice",
    "Challenge that expires",
    "Message with a form feed",
    "Changed rematch whose old session is absent",
    "Pairing with one entry absent and the other faulty",
    "Ply changed after signing",
    "Forged copies ahead of the attestations",
    "Every event respelt",
    "Attestation of the Pairing under the key of matchmaker",
    "Reply of kind 3424",
    "Event of kind 62 aimed at everything by its signer",
    "Deadline tag of a challenge that is empty",
    "Step tag of a Ply before a bare one",
    "Entry with 0 bits for a commitment to \"\"",
    "Message with U+0001 after a letter",
    "Second entry with one more period",
    "Rematch of a non-conforming Game Session",
    "Self-timed reply dated 2^53 - 1",
    "Reply with a draw tag of an empty value",
    "Legal move after a no-break space",
    "Earlier rival that takes the other open seat",
    "Two equal Conclusions at one time",
    "Later Conclusion with more work committed",
});

}  // namespace sanki::nostr
