#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "engine/position/reason.hpp"
#include "engine/position/seat.hpp"

namespace sanki {

/// STATUS-1
enum class Status : std::uint8_t {
    Checkmate,
    Stalemate,
    NoMove,
    Insufficient,
    Repetition,
    MoveLimit,
    MoveCap,
    Timeout,
    Agreement,
    Resignation,
};

inline constexpr std::array statuses{Status::Checkmate,  Status::Stalemate,  Status::NoMove,  Status::Insufficient,
                                     Status::Repetition, Status::MoveLimit,  Status::MoveCap, Status::Timeout,
                                     Status::Agreement,  Status::Resignation};

std::string_view name(Status status);
std::optional<Status> parse_status(std::string_view text);

/// The scores of both seats, out of 100.
using Scores = BySeat<std::int64_t>;

/// STATUS-3
struct Verdict {
    Status status = Status::Resignation;
    std::optional<Seat> loser;

    static constexpr Verdict draw(Status status) { return {status, std::nullopt}; }
    static constexpr Verdict loss(Seat loser, Status status) { return {status, loser}; }

    /// STATUS-2
    constexpr Scores scores() const {
        if (!loser) return {{50, 50}};
        return *loser == Seat::First ? Scores{{0, 100}} : Scores{{100, 0}};
    }
    friend bool operator==(const Verdict&, const Verdict&) = default;
};

/// Why an invocation or a Conclusion has no verdict: CONCL-2 in its order, then CHAIN-9.
enum class NoVerdict : std::uint8_t { OtherSession, NotAPlayer, Pending, BeforeStart, Inconsistent };

/// The word that the ABI uses, such as "before_start".
std::string_view name(NoVerdict cause);
Reason reason_for(NoVerdict cause);

}  // namespace sanki
