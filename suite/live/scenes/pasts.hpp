#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/session/verdict.hpp"
#include "suite/live/scene.hpp"

namespace sanki::live {

/// A game from the initial position.
struct Line {
    Pairing variants{};
    std::vector<std::string> contents{};
};

/// Of chess against chess, from moves such as "e2e4 e7e5".
Line chess_line(std::string_view moves);
/// Any `length` moves that leave the game open.
Line opening_line(Pairing variants, std::size_t length);
/// A game whose last move brings about an ending of the board or of its history.
Line line_to(Status ending);

/// The first `length` moves of a line, `pace` seconds apart.
Past past_of(const Line& line, std::size_t length, double pace = 1);

}  // namespace sanki::live
