#pragma once

#include <vector>

#include "properties/quaternity/choices.hpp"
#include "properties/quaternity/trace.hpp"

namespace sanki::quaternity {

/// Turns choices into actions, good and bad, that suit the state of a match, and plays them on the reference.
class Actor {
  public:
    Actor(Match match, std::vector<Action> cues) : match_(std::move(match)), cues_(std::move(cues)) {}

    /// A choice that is not about actions does nothing.
    void act(const Choice& choice);

    const Match& match() const { return match_; }
    const std::vector<Step>& steps() const& { return steps_; }
    std::vector<Step> steps() && { return std::move(steps_); }

  private:
    const Position& position() const { return match_.state.position; }
    /// Counted from the player on turn.
    Player seat(std::uint8_t value) const { return seat_after(position().seating.turn, value); }

    /// Whether it was applied. Past a bound on the length of a match, nothing is tried.
    bool attempt(const Action& action);

    /// Undoes the action if it is applied.
    void probe(const Action& action);

    void aim_move(choices::Move choice);
    void respond(choices::Respond choice);
    void freeze(choices::Freeze choice);
    void undo(choices::Undo choice);
    void stray(choices::Stray choice);
    void sweep(choices::Sweep choice);
    void raid(choices::Raid choice);
    void canvass(choices::Canvass choice);
    void shuttle(choices::Shuttle choice);
    void cue(choices::Cue choice);
    void poll(choices::Poll choice);

    Match match_;
    std::vector<Action> cues_;
    std::size_t cues_taken_ = 0;
    std::vector<Step> steps_;
};

}  // namespace sanki::quaternity
