#pragma once

#include <optional>
#include <string>
#include <vector>

#include "suite/systems/nostr/game_report.hpp"

namespace sanki {

/// The start of a game, a half-move, or the instant at which it is judged. Its texts may quote any bytes.
struct GameStep {
    struct Loss {
        std::string event;
        std::string why;
    };

    std::string label;  ///< In the list of moves.
    std::string title;
    Instant at;
    Position position;
    BySeat<std::string> clocks;
    std::optional<Move> move{};
    std::optional<Seat> on_move{};
    bool decides = false;
    std::vector<std::string> notes{};
    std::vector<Loss> losses{};  ///< The events that did not count here.
};

/// The game must be open or concluded. The last step is its Conclusion, or the instant of its outlook.
std::vector<GameStep> steps_of(const nostr::Judgement& judgement, const nostr::GameReport& report);

}  // namespace sanki
