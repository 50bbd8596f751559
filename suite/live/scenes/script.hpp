#pragma once

#include <deque>
#include <string>
#include <string_view>
#include <vector>

#include "suite/live/scenes/pasts.hpp"
#include "suite/live/scenes/steps.hpp"

namespace sanki::live {

/// A named scene as it is written. Unless told otherwise, the client is first in a game that the opponent could win
/// with the move that is due.
class Draft {
  public:
    /// `rules` has spaces between them.
    Draft(std::string id, std::string_view rules, std::string note);

    /// The first `length` moves of the line have been played, and the opponent is on move.
    Draft& after(const Line& line, std::size_t length, double pace = 1);
    /// The client has the other seat, and so is on move.
    Draft& client_on_move();
    Draft& seconds_left(std::int64_t seconds);
    Draft& last_move_offers_draw();
    Draft& starting(Start start);
    Draft& attested();
    Draft& controlled();
    Draft& advisory();
    Draft& takes(std::vector<Step> steps);

    Scene scene;
};

class Script {
  public:
    Draft& add(std::string id, std::string_view rules, std::string note) {
        return drafts_.emplace_back(std::move(id), rules, std::move(note));
    }
    std::vector<Scene> scenes() const;

  private:
    std::deque<Draft> drafts_;
};

// The sections of live.md.
void write_publishing(Script& script);
void write_believing(Script& script);
void write_misbehaving(Script& script);

}  // namespace sanki::live
