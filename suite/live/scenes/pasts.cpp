#include "suite/live/scenes/pasts.hpp"

#include <fmt/format.h>

#include "engine/position/play.hpp"
#include "engine/session/replay.hpp"
#include "properties/kernel/generators/session_plan.hpp"
#include "suite/live/play/opponent.hpp"

namespace sanki::live {
namespace {

// The shortest known games to stalemate and to bare kings are Sam Loyd's.
constexpr std::string_view to_stalemate =
    "e2e3 a7a5 d1h5 a8a6 h5a5 h7h5 h2h4 a6h6 a5c7 f7f6 c7d7 e8f7 d7b7 d8d3 b7b8 d3h7 b8c8 f7g6 c8e6";
constexpr std::string_view to_bare_kings =
    "e2e4 d7d5 e4d5 d8d5 f1d3 d5a2 d3h7 a2b1 h7g8 b1c2 g8f7 e8f7 a1a7 c2c1 a7b7 h8h2 b7b8 h2g2 d1c1 g2g1 h1g1 a8b8 "
    "c1c7 b8b2 c7c8 b2d2 c8f8 f7f8 g1g7 d2f2 g7e7 f8e7 e1f2";
/// First ends with a King on a8, a Knight on b8, and five Pawns that wall them in.
constexpr std::string_view to_no_move =
    "e2e4 h7h5 e1e2 h8h6 e2d3 h6g6 d3c3 g6g2 c3b3 g2h2 a2a4 h2h1 a4a5 h1g1 c2c4 g1f1 e4e5 f1f2 d2d4 f2f1 d4d5 f1d1 "
    "b1c3 d1c1 c4c5 c1a1 c5c6 d7d6 c6b7 c8g4 e5e6 b8c6 d5c6 d8d7 e6d7 e8d8 b3b4 a8b8 b4b5 h5h4 b5a6 h4h3 a6a7 h3h2 "
    "c3d5 g7g6 d5b4 g6g5 b4a6 f7f6 a6b8 f6f5 a7a8 f5f4 a5a6 f4f3 a6a7 a1a6 b2b4 f3f2 b4b5 g4h3 b5a6 e7e6";

Line marathon_to(Status ending) {
    for (std::uint64_t seed = 0;; ++seed) {
        Random random(seed);
        const SessionCase built = build_session(draw_marathon_plan(random, 0), Publishing::Signable);
        const Replay replay(built.session);
        const auto state = replay.state_at(instant(time_limit - 1));
        const auto* end = std::get_if<Terminal>(&state->end);
        if (end == nullptr || end->verdict.status != ending) continue;
        if (ending == Status::MoveLimit && state->chain.size() > 150) continue;
        Line line{built.session.terms.position.pairing};
        for (const Link& link : state->chain) line.contents.push_back(to_content(link.move));
        return line;
    }
}

}  // namespace

Line chess_line(std::string_view moves) {
    Line line;
    for (std::size_t at = 0; at < moves.size(); at += 5)
        line.contents.push_back(fmt::format(R"(["{}","{}",null])", moves.substr(at, 2), moves.substr(at + 2, 2)));
    return line;
}

Line opening_line(Pairing variants, std::size_t length) {
    Line line{variants};
    for (Position position = initial_position(variants); line.contents.size() < length;)
        position = apply_content(position, line.contents.emplace_back(quiet_move(position)))->position;
    return line;
}

Line line_to(Status ending) {
    switch (ending) {
        case Status::Checkmate: return chess_line("f2f3 e7e5 g2g4 d8h4");
        case Status::Stalemate: return chess_line(to_stalemate);
        case Status::NoMove: return chess_line(to_no_move);
        case Status::Insufficient: return chess_line(to_bare_kings);
        case Status::Repetition: return chess_line("g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8");
        default: return marathon_to(ending);
    }
}

Past past_of(const Line& line, std::size_t length, double pace) {
    Past past;
    for (std::size_t played = 0; played < length; ++played) {
        const auto half_move = static_cast<std::int64_t>(played) + 1;
        past.plies.push_back({seat_on_move(half_move), step_of(half_move), line.contents[played], false,
                              static_cast<std::int64_t>(static_cast<double>(half_move) * pace)});
    }
    return past;
}

}  // namespace sanki::live
