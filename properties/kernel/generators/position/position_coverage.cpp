#include <algorithm>

#include "engine/position/attacks.hpp"
#include "engine/position/legality.hpp"
#include "engine/position/move_list.hpp"
#include "engine/position/play.hpp"
#include "engine/position/regular.hpp"
#include "engine/position/status.hpp"
#include "properties/kernel/generators/coverage.hpp"
#include "properties/kernel/generators/position/traits.hpp"

namespace sanki {
namespace {

constexpr std::array counted_traits{
    Trait::Capture, Trait::Castling, Trait::EnPassant, Trait::DoubleStep, Trait::Promotion,        Trait::Drop,
    Trait::Check,   Trait::Ending,   Trait::Sideways,  Trait::Tokin,      Trait::CastlingRightLost};

constexpr std::array only_move_traits{Trait::Capture, Trait::EnPassant, Trait::DoubleStep, Trait::Promotion,
                                      Trait::Drop,    Trait::Check,     Trait::Sideways,   Trait::Tokin};

std::string status_class(const Position& position) {
    const PositionStatus status = classify(position);
    const bool checked = in_check(position.board, position.pairing, position.to_move);
    return "position/" + std::string(name(status)) + (checked && status == PositionStatus::NoMove ? "-in-check" : "");
}

void add_marker_classes(const Position& before, Move move, const std::string& place, Classes& classes) {
    const Board after = play(before, move).board;
    if (has_trait(before, move, Trait::DoubleStep)) {
        const bool flanked = (around(move.to).steps & after.of(Kind::Foot) & after.of(opponent(before.to_move))) != 0;
        if (after[move.to].prefix() == Prefix::Minus) {
            classes.push_back("marker/en-passant" + place);
        } else if (flanked) {
            classes.push_back("marker/en-passant-withheld" + place);
        }
    }
    const Bitboard rooks = after.of(Kind::Rook);
    if ((rooks & before.board.of(Prefix::Plus) & after.of(Prefix::Minus)) != 0)
        classes.push_back("marker/castling-blocked" + place);
    if ((rooks & before.board.of(Prefix::Minus) & after.of(Prefix::Plus)) != 0)
        classes.emplace_back("marker/castling-freed");
}

/// The choices of a promotion count as one move.
void add_only_move_classes(const Position& position, Classes& classes) {
    const std::vector<Move> legal = legal_moves(position);
    const auto is_first = [&](Move move) { return move.from == legal.front().from && move.to == legal.front().to; };
    if (legal.empty() || !std::ranges::all_of(legal, is_first)) return;
    for (const Trait trait : only_move_traits) {
        if (has_trait(position, legal.front(), trait)) classes.push_back("only-move/" + std::string(name(trait)));
    }
}

bool can_be_dead(Variant own, Variant other) { return own != Variant::Ogi || other != Variant::Ogi; }
bool plays_ogi(Variant own, Variant /*other*/) { return own == Variant::Ogi; }
bool takes_en_passant(Variant own, Variant /*other*/) { return own != Variant::Ogi; }
bool meets_en_passant(Variant /*own*/, Variant other) { return other != Variant::Ogi; }
bool plays_xiongqi(Variant own, Variant /*other*/) { return own == Variant::Xiongqi; }

}  // namespace

std::string place_name(Pairing pairing, Seat seat) { return "/" + name(pairing) + "/" + std::string(name(seat)); }

void add_everywhere(Classes& classes, const std::string& stem, bool (*possible)(Variant, Variant)) {
    for (std::size_t index = 0; index < 18; ++index) {
        const Pairing pairing{{variants[index / 6], variants[index / 2 % 3]}};
        const Seat seat = seats[index % 2];
        if (possible == nullptr || possible(pairing[seat], pairing[opponent(seat)])) {
            classes.push_back(stem + place_name(pairing, seat));
        }
    }
}

Classes distinct(Classes classes) {
    std::ranges::sort(classes);
    classes.erase(std::unique(classes.begin(), classes.end()), classes.end());
    return classes;
}

Classes classes_of(const PositionCase& built) {
    const Position& position = built.position;
    if (!is_regular(position)) return {"irregular/" + status_class(position)};
    const std::string place = place_name(position.pairing, position.to_move);
    Classes classes{status_class(position) + place};
    add_only_move_classes(position, classes);
    if (!built.sessions.empty()) classes.push_back("as-sessions" + place);
    for (const std::string& content : built.contents) {
        const auto move = judge_content(position, content);
        if (!move) {
            const std::string_view rule = reason_for(move.error()).rule;
            classes.push_back("refused/" + std::string(rule) + (rule.starts_with("MOVE") ? "" : place));
            continue;
        }
        if (content != to_content(*move)) classes.emplace_back("move/respelled");
        for (const Trait trait : counted_traits) {
            if (has_trait(position, *move, trait)) classes.push_back("move/" + std::string(name(trait)) + place);
        }
        if (has_trait(position, *move, Trait::Castling) && move->actor != Actor::Null)
            classes.emplace_back("move/castling-with-actor");
        add_marker_classes(position, *move, place, classes);
    }
    return distinct(std::move(classes));
}

Classes position_classes() {
    Classes classes{"move/respelled", "move/castling-with-actor", "marker/castling-freed", "refused/MOVE-1",
                    "refused/MOVE-2", "refused/MOVE-3",           "refused/MOVE-5"};
    for (const char* stem :
         {"position/ongoing", "position/checkmate", "position/stalemate", "position/nomove", "position/nomove-in-check",
          "move/capture", "move/castling", "move/double-step", "move/promotion", "move/check", "move/ending",
          "move/castling-right-lost", "marker/castling-blocked", "marker/en-passant-withheld", "refused/CASTLE-2",
          "refused/CHECK-3", "refused/PIECE-1", "refused/PROMO-4", "refused/DROP-1"}) {
        add_everywhere(classes, stem);
    }
    for (const Trait trait : only_move_traits) classes.push_back("only-move/" + std::string(name(trait)));
    add_everywhere(classes, "as-sessions");
    add_everywhere(classes, "position/insufficient", can_be_dead);
    add_everywhere(classes, "move/en-passant", takes_en_passant);
    add_everywhere(classes, "marker/en-passant", meets_en_passant);
    add_everywhere(classes, "move/sideways", plays_xiongqi);
    add_everywhere(classes, "refused/PROMO-2", takes_en_passant);
    for (const char* stem : {"move/drop", "move/tokin", "refused/PROMO-3", "refused/DROP-2", "refused/DROP-3",
                             "refused/DROP-4", "refused/DROP-5"}) {
        add_everywhere(classes, stem, plays_ogi);
    }
    return distinct(std::move(classes));
}

}  // namespace sanki
