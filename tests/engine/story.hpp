#pragma once

#include <string>
#include <string_view>

#include "engine/session/conclusion.hpp"

namespace sanki::testing {

inline constexpr std::string_view rook_ending = "4k^3/8/8/8/8/8/8/R3K^3 / W/w";
inline constexpr std::string_view back_rank_mate = "6k^1/5ppp/8/8/8/8/8/R3K^3 / W/w";

/// A session in the notation and with the defaults of "Tempting laws that are false" in docs/rules/session.md.
/// Ids rise in the order in which events are added.
struct Story {
    explicit Story(std::string_view plies = "", std::string_view position = rook_ending);

    /// Adds Plies such as "F1 a1a4@10+draw, S1 junk@1..7, F2 fu*a4@20". "junk3@8" is a twin of "junk@3".
    Story& add(std::string_view plies);
    /// Adds a Conclusion that claims a verdict such as "timeout 100/0".
    Story& conclude(Seat signer, std::string_view claim, int at);
    /// Makes the session an attested one, and attests the event that was added last.
    Story& attest(int at);

    /// Such as "a1a4 e8e7".
    std::string chain(int cutoff = 500) const;
    /// "ongoing", or such as "checkmate 100/0 at 20".
    std::string end(int cutoff = 500) const;
    /// Such as "timeout 100/0", or the reason why there is none.
    std::string verdict(Seat invoker, int cutoff = 500) const;
    /// Such as "agreement 50/50 at 15", or "none".
    std::string outcome() const;

    Session session;
    std::vector<Conclusion> conclusions;
    std::uint32_t events = 0;
};

}  // namespace sanki::testing
