#include "properties/nostr/departures/tables.hpp"

namespace sanki::nostr {

std::span<const Departure> bag_departures() {
    using namespace words;
    // clang-format off
    static constexpr Departure rows[] = {
        {"NOSTR-11", "Conclusion with a bad signature", claim_absent, {claim.forged()}},
        {"NOSTR-11", "Ply with a bad signature", stays_open, {ply.forged()}},
        {"NOSTR-11", "Attestation with a bad signature", claim_pending, {claim.stamp().forged()}},
        {"BAG-2 C3425-13", "Game Session with a bad signature", session_absent, {session.forged()}},
        {"BAG-2", "Founding with a bad signature", session_unverified, {founding.forged()}},
        {"BAG-2 WOPEN-6", "Forged copy ahead of the Conclusion", claim_wins, {claim.forged_first()}},
        {"BAG-2 WOPEN-6", "Forged copies ahead of the Game Session and the Ply", stands,
         {(session | ply).forged_first()}},
        {"BAG-2 WOP-5", "Forged copies after the real events", stands,
         {(session | ply | claim).forged_first(), reverse_bag}},
        {"BAG-2 NOSTR-8", "Altered copy after the Conclusion", stands, {claim.altered_copy()}, unstored},
        {"BAG-1", "Bag in reverse", claim_wins, {reverse_bag}},
        {"BAG-1", "Attested rematch in reverse", stands, {rematch.in(attested).include(), reverse_bag}, unstored},
        {"BAG-1 SIG-2", "Every event under two signatures", stands,
         {(founding | session | ply | claim).signed_twice()}},
        {"BAG-4", "Conclusion of the former kind 6425", claim_absent, {claim.kind(6425)}},
        {"BAG-4", "Conclusion of the retired kind 3424", claim_absent, {claim.kind(3424)}},
        {"BAG-4", "Ply of the former kind 6423", stays_open, {ply.kind(6423)}},
        {"BAG-4", "Attestation of the former kind 1041", claim_pending, {claim.stamp().kind(1041)}},
        {"BAG-4", "Game Session of the former kind 6422", {"", "non_conforming"}, {session.kind(6422)}},
        {"BAG-4 GS-5", "Founding of the retired kind 3421", session_refused, {founding.kind(3421)}},
        {"BAG-4 WOPEN-13", "Request to delete the Ply", stands,
         {note.kind(5), note.add("e|<ply>"), note.add("k|3423")}},
        {"BAG-4 WOPEN-13", "Events that have expired", stands, {(session | ply | claim).add("expiration|1")}},
        {"BAG-4", "Attestation that has expired", stands, {claim.stamp().add("expiration|1")}},
        {"TOLD-1", "Self-timed game with nothing accepted", session_pending,
         {session.in(self_timed).include(), accept_none}},
        {"TOLD-1 WOP-4", "Attested game with nothing accepted", stands, {session.in(attested).include(), accept_none}},
        {"TOLD-2 WOP-4", "Several rule systems held", stands, {hold("<absent>"), hold("<0*64>")}, unstored},
        {"TOLD-4", "Offer withheld from the bag", stays_open, {ply.absent()}},
        {"TOLD-4 WOPEN-13", "Reply that comes to light after the Conclusion", claim_refused, {reply.at(19)}},
    };
    // clang-format on
    return rows;
}

}  // namespace sanki::nostr
