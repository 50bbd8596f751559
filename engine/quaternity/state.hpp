#pragma once

#include <cstdint>
#include <optional>

#include "engine/quaternity/position.hpp"

namespace sanki::quaternity {

struct Offer {
    Player proposer;
    Each<Player, bool> accepted{};

    friend bool operator==(const Offer&, const Offer&) = default;
};

/// QBOARD-5
struct State {
    Position position;
    std::optional<Offer> offer{};
    bool draw_agreed = false;

    friend bool operator==(const State&, const State&) = default;
};

enum class Outcome : std::uint8_t { InProgress, Win, DrawAgreed, DrawStalemate, Unresolved };

constexpr Words<5> words(Outcome /*tag*/) {
    return {"in_progress", "win", "draw_agreed", "draw_stalemate", "unresolved"};
}

/// QEND-2
constexpr bool is_over(Outcome outcome) { return outcome != Outcome::InProgress && outcome != Outcome::Unresolved; }

/// The outcome if the match is over. This is cheap, since it does not need the guard.
std::optional<Outcome> ending_of(const State& state);

/// QEND-1
Outcome outcome_of(const State& state);

}  // namespace sanki::quaternity
