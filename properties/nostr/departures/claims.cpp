// Departures of a Conclusion that suit any ending. Each claim is an event of its own, so they can share a bag.
#include "properties/nostr/departures/tables.hpp"

namespace sanki::nostr {

std::span<const Departure> claim_departures() {
    using namespace words;
    // clang-format off
    static constexpr Departure rows[] = {
        {"C3425-8", "Right claim", claim_outrun, {claim.at(31)}},
        {"C3425-6 TAG-4", "Results in the other order", claim_outrun, {claim.at(31), claim.reverse("result")}},
        {"C3425-5 C3425-4 TAG-4", "Seats and players in the other order", claim_outrun,
         {claim.at(31), claim.reverse("seat"), claim.reverse("p")}},
        {"C3425-1", "Second e tag", claim_refused, {claim.add("e|<founding>")}},
        {"C3425-2", "Founding for the session", claim_refused, {claim.recast("<session>", "<founding>")}},
        {"C3425-3", "Stranger for the signer", claim_refused, {claim.signed_by("<stranger>")}},
        {"C3425-3", "Timestamper for the signer", claim_refused, {claim.in(attested).signed_by("<timestamper>")}},
        {"C3425-3", "Matchmaker for the signer", claim_refused, {claim.in(Origin::Pairing).signed_by("<matchmaker>")}},
        {"C3425-10 DLG-1", "Delegate for the signer", claim_refused, {claim.delegated()}},
        {"C3425-4", "Third p tag", claim_refused, {claim.add("p|<stranger>")}},
        {"C3425-5", "Seats swapped", claim_refused,
         {claim.set("seat|<first>", 2, "second"), claim.set("seat|<second>", 2, "first")}},
        {"C3425-6", "Result with a leading zero", claim_refused, {claim.set("result|<second>", 2, "0<was>")}},
        {"C3425-7", "Status in capitals", claim_refused, {claim.content("<^status>")}},
        {"C3425-7 POW-4", "Work that is not done", claim_refused, {claim.set("nonce", 2, "40")}},
        {"C3425-12", "No timing", claim_pending, {claim.at(21), claim.untimed()}},
        {"NOSTR-11", "Bad signature", claim_absent, {claim.at(22), claim.forged()}},
        {"C3425-11 ATT-3", "Attestation by a stranger", claim_pending,
         {claim.at(23), claim.stamp().signed_by("<stranger>")}},
    };
    // clang-format on
    return rows;
}

std::vector<Departure> near_misses(const Ending& ending, Seat concluder) {
    using namespace words;
    const Verdict right = ending.verdicts[concluder];
    std::vector<Departure> rows;
    for (const Status status : statuses) {
        for (const auto loser : {std::optional(Seat::Second), std::optional<Seat>(), std::optional(Seat::First)}) {
            // These causes may well hold, and be outranked.
            const bool is_off_the_board =
                loser ? status == Status::Timeout || status == Status::Resignation : status == Status::Agreement;
            const bool is_near = status == right.status || loser == right.loser || is_off_the_board;
            if (!is_near || Verdict{status, loser} == right) continue;
            const auto score = [&](Seat seat) { return !loser ? "50" : loser == seat ? "0" : "100"; };
            rows.push_back({"C3425-8 C3425-14",
                            "Claim that is nearly right",
                            claim_refused,
                            {claim.content(name(status)), claim.scores(score(Seat::First), score(Seat::Second))}});
        }
    }
    if (right.status != Status::Resignation && ending.pause_before_last == 0) {
        rows.push_back({"C3425-8 PLY-9",
                        "Claim made before the last move",
                        claim_refused,
                        {claim.at(9 - ending.pause_after_last)}});
    }
    return rows;
}

}  // namespace sanki::nostr
