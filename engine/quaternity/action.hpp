#pragma once

#include <cstdint>
#include <optional>
#include <variant>

#include "engine/quaternity/piece.hpp"

namespace sanki::quaternity {

struct Move {
    Square from;
    Square to;
    std::optional<Kind> promotion{};
};

struct Pass {};

struct ProposeDraw {};

struct Respond {
    Player player;
    bool accept;
};

/// The cause makes no difference to the match (QFREEZE-1).
struct Freeze {
    enum class Cause : std::uint8_t { Resign, TimeLoss, Walkover };
    Player player;
    Cause cause = Cause::Resign;
};

inline constexpr std::array freeze_causes{Freeze::Cause::Resign, Freeze::Cause::TimeLoss, Freeze::Cause::Walkover};

constexpr Words<3> words(Freeze::Cause /*tag*/) { return {"resign", "time_loss", "walkover"}; }

struct Undo {};

/// QJSON-3
using Action = std::variant<Move, Pass, ProposeDraw, Respond, Freeze, Undo>;

/// Whether the action is of one of the given types.
template <class... Types>
constexpr bool is(const Action& action) {
    return (std::holds_alternative<Types>(action) || ...);
}

}  // namespace sanki::quaternity
