#include "properties/nostr/endings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "engine/position/feen.hpp"
#include "engine/position/move_list.hpp"
#include "engine/position/play.hpp"
#include "properties/nostr/split.hpp"

namespace sanki::nostr {
namespace {

/// Seconds in which any clock runs out, even after the longest game.
constexpr std::int64_t long_pause = 2000;

std::vector<std::string> contents_of(std::string_view moves) {
    std::vector<std::string> contents;
    for (const std::string& move : split(moves, ' ')) contents.push_back(content_of_move(move));
    return contents;
}

/// A chess game in which no position recurs, and only every `reset_every`th half-move resets the quiet counter.
std::vector<std::string> aimless_game(std::size_t half_moves, std::size_t reset_every) {
    Position position = initial_position({{Variant::Chess, Variant::Chess}});
    std::set<std::string> seen{to_feen(position)};
    std::vector<std::string> contents;
    while (contents.size() < half_moves) {
        const bool resets = (contents.size() + 1) % reset_every == 0;
        std::vector<std::string> legal = legal_contents(position);
        std::ranges::rotate(legal, legal.begin() + (std::ssize(contents) % std::ssize(legal)));
        const auto chosen = std::ranges::find_if(legal, [&](const std::string& content) {
            const Applied next = apply_content(position, content).value();
            const bool leaves_choice = count_legal_moves(next.position) > 10;
            return next.irreversible == resets && leaves_choice && !seen.contains(to_feen(next.position));
        });
        contents.push_back(legal.at(static_cast<std::size_t>(chosen - legal.begin())));
        position = apply_content(position, contents.back()).value().position;
        seen.insert(to_feen(position));
    }
    return contents;
}

/// First gives up all but six pieces, and shuts those in on e7, f8, g7, g8, h7 and h8.
std::vector<std::string> game_without_a_move() {
    std::vector<std::string> contents = contents_of(
        "g1f3 e7e5 f3e5 g7g6 e5g6 d8f6 g6h8 f6b2 h8f7 b2a1 f7g5 a1a2 g5h7 a2b1 h7f8 b1c2 f8g6 c2g6 d2d3 g6d3 "
        "f2f3 d3f3 d1d5 f3d5 e2e4 g8f6 f1c4 d5c4 c1h6 c4c1 h6c1 f6h5 c1h6 h5g7 h6g7 a7a6 g7f8 a8a7");
    bool rook_is_home = false;
    for (std::string& content : contents_of("e1f2 f2g3 g3g4 g4g5 g5g6 g6h7 h7h8 h1f1 f1f6 f6g6 g6g8 "
                                            "g2g4 g4g5 g5g6 g6g7 h2h4 h4h5 h5h6 h6h7 e4e5 e5e6 e6e7")) {
        contents.push_back(std::move(content));
        contents.push_back(content_of_move(rook_is_home ? "a8a7" : "a7a8"));
        rook_is_home = !rook_is_home;
    }
    return contents;
}

/// The board has ended the game, and outranks both the offer on the last move and the clock that has run out since.
Ending on_the_board(std::string_view phrase, std::vector<std::string> contents, Verdict verdict) {
    return {.phrase = phrase,
            .contents = std::move(contents),
            .verdicts = {{verdict, verdict}},
            .last_offers_draw = true,
            .pause_after_last = long_pause,
            .needs_chess = true};
}

std::vector<Ending> every_ending() {
    constexpr Verdict first_resigns = Verdict::loss(Seat::First, Status::Resignation);
    constexpr Verdict second_resigns = Verdict::loss(Seat::Second, Status::Resignation);
    constexpr Verdict first_flags = Verdict::loss(Seat::First, Status::Timeout);
    constexpr Verdict second_flags = Verdict::loss(Seat::Second, Status::Timeout);
    constexpr Verdict agreed = Verdict::draw(Status::Agreement);
    constexpr Verdict first_mates = Verdict::loss(Seat::Second, Status::Checkmate);
    return {
        {.phrase = "no move", .contents = {}, .verdicts = {{first_resigns, second_resigns}}},
        {.phrase = "no move in time",
         .contents = {},
         .verdicts = {{first_flags, first_flags}},
         .pause_after_last = long_pause},
        {.phrase = "one move", .contents = contents_of("b1c3"), .verdicts = {{first_resigns, second_resigns}}},
        {.phrase = "an offer that outlasts the clock",
         .contents = contents_of("b1c3"),
         .verdicts = {{second_flags, agreed}},
         .last_offers_draw = true,
         .pause_after_last = long_pause},
        {.phrase = "an offer by second",
         .contents = contents_of("b1c3 b8c6"),
         .verdicts = {{agreed, second_resigns}},
         .last_offers_draw = true},
        {.phrase = "a late move",
         .contents = contents_of("b1c3 b8c6"),
         .verdicts = {{second_flags, second_flags}},
         .last_offers_draw = true,
         .pause_before_last = long_pause},
        on_the_board("mate by second", contents_of("f2f3 e7e5 g2g4 d8h4"),
                     Verdict::loss(Seat::First, Status::Checkmate)),
        {.phrase = "mate by first",
         .contents = contents_of("e2e4 f7f6 d2d4 g7g5 d1h5"),
         .verdicts = {{first_mates, first_mates}},
         .needs_chess = true},
        on_the_board("repetition", contents_of("g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1 f6g8"),
                     Verdict::draw(Status::Repetition)),
        // This game and the next are Sam Loyd's.
        on_the_board("stalemate",
                     contents_of("e2e3 a7a5 d1h5 a8a6 h5a5 h7h5 a5c7 a6h6 h2h4 f7f6 c7d7 e8f7 d7b7 d8d3 b7b8 d3h7 "
                                 "b8c8 f7g6 c8e6"),
                     Verdict::draw(Status::Stalemate)),
        on_the_board("bare kings",
                     contents_of("c2c4 d7d5 c4d5 d8d5 d1c2 d5g2 c2c7 g2g1 c7b7 g1h2 b7b8 h2e5 b8c8 a8c8 h1h7 e5b2 "
                                 "h7h8 b2a2 h8g8 a2d2 e1d2 c8c1 g8g7 c1b1 g7f7 b1f1 f7f8 e8f8 a1a7 f1f2 a7e7 f2e2 "
                                 "d2e2 f8e7"),
                     Verdict::draw(Status::Insufficient)),
        on_the_board("no move to make", game_without_a_move(), Verdict::draw(Status::NoMove)),
        on_the_board("the move limit", aimless_game(100, 101), Verdict::draw(Status::MoveLimit)),
        on_the_board("the longest game", aimless_game(600, 90), Verdict::draw(Status::MoveCap)),
    };
}

}  // namespace

std::string content_of_move(std::string_view squares) {
    return fmt::format(R"(["{}","{}",null])", squares.substr(0, 2), squares.substr(2, 2));
}

std::span<const Ending> endings() {
    static const std::vector<Ending> all = every_ending();
    return all;
}

}  // namespace sanki::nostr
