#include <algorithm>

#include "engine/position/attacks.hpp"
#include "engine/position/castling.hpp"
#include "engine/position/feen.hpp"
#include "properties/kernel/generators/position/colour_swap.hpp"
#include "properties/kernel/laws/asking.hpp"
#include "properties/kernel/laws/laws.hpp"
#include "properties/kernel/laws/walled_in.hpp"

namespace sanki {
namespace {

std::vector<std::string> ask_moves(Probe& probe, const Position& position) {
    return ask(probe, abi::LegalMoves{position}).at("moves").get<std::vector<std::string>>();
}

std::string ask_status(Probe& probe, const Position& position) {
    return ask(probe, abi::Classify{position}).at("status");
}

/// Nothing if the move is refused as illegal.
std::optional<Json> ask_applied(Probe& probe, const Position& position, const std::string& content) {
    Json response = probe.ask(abi::encode_request(abi::Apply{position, content}));
    return error_code(response) == "illegal" ? std::nullopt : std::optional(std::move(response));
}

Position position_in(const Json& applied) {
    const auto position = parse_feen(applied.at("position").get_ref<const std::string&>());
    if (!position) throw UnreadableReply("its position is not a FEEN: " + describe(position.error()));
    return *position;
}

/// Holds `check(response, next position)` to every content of the case that the implementation accepts.
template <class Check>
Finding for_each_accepted(Probe& probe, const PositionCase& built, Check check) {
    for (const std::string& content : built.contents) {
        const auto applied = ask_applied(probe, built.position, content);
        if (!applied) continue;
        if (Finding finding = check(*applied, position_in(*applied))) return finding;
    }
    return {};
}

Finding nomove_precedence(Probe& probe, const PositionCase& built) {
    const bool says_nomove = ask_status(probe, built.position) == "nomove";
    if (is_walled_in(built.position))
        return unless(says_nomove, "no piece has a square to go to, yet the status is not nomove");
    return unless(!says_nomove, "the status is nomove, yet there is a pseudo-legal move");
}

Finding feen_round_trip(Probe& probe, const PositionCase& built) {
    return for_each_accepted(probe, built, [&](const Json& applied, const Position& next) {
        return unless(applied.at("status") == ask_status(probe, next),
                      "the position that apply wrote reads back with another status");
    });
}

Finding apply_matches_list(Probe& probe, const PositionCase& built) {
    const std::vector<std::string> listed = ask_moves(probe, built.position);
    if (std::ranges::adjacent_find(listed, std::greater_equal{}) != listed.end())
        return Violation{"the list is not in strict byte order"};
    std::vector<std::string> contents = built.contents;
    for (std::size_t index = 0; index < listed.size(); index += 1 + (listed.size() / 4))
        contents.push_back(listed[index]);
    for (const std::string& content : contents) {
        auto move = parse_move(content);
        if (move && move->from && castling_attempt(built.position, *move->from, move->to))
            move->actor = Actor::Null;  // CASTLE-6
        const bool is_listed = move && std::ranges::binary_search(listed, to_content(*move));
        if (ask_applied(probe, built.position, content).has_value() != is_listed) {
            return Violation{is_listed ? "apply refuses a move that is listed"
                                       : "apply accepts a move that is not listed"};
        }
    }
    return {};
}

Finding status_matches_list(Probe& probe, const PositionCase& built) {
    const Position& position = built.position;
    const bool stuck = ask_moves(probe, position).empty();
    const std::string status = ask_status(probe, position);
    if (!stuck)
        return unless(status == "ongoing" || status == "insufficient",
                      "there are legal moves, yet the status says that there are none");
    // A regular position carries the check marker exactly when it should (MARK-2).
    const bool checked = (position.board.royals() & position.board.of(Prefix::Minus)) != 0;
    return unless(status == "nomove" || status == (checked ? "checkmate" : "stalemate"),
                  "there is no legal move, and the status does not fit that");
}

Finding no_move_leaves_check(Probe& probe, const PositionCase& built) {
    const Seat mover = built.position.to_move;
    return for_each_accepted(probe, built, [&](const Json& /*applied*/, const Position& next) {
        const bool marked = (next.board.royals() & next.board.of(mover) & next.board.of(Prefix::Minus)) != 0;
        return unless(!marked && !in_check(next.board, next.pairing, mover),
                      "an accepted move leaves the mover in check");
    });
}

Finding pieces_are_conserved(Probe& probe, const PositionCase& built) {
    const Seat other = opponent(built.position.to_move);
    return for_each_accepted(probe, built, [&](const Json& /*applied*/, const Position& next) {
        if (!std::ranges::equal(next.hands[other], built.position.hands[other]))
            return Finding{{"a move changed the opponent's hand"}};
        return unless(piece_count(next) == piece_count(built.position),
                      "a move changed the number of pieces on the board and in hand");
    });
}

Finding colours_commute(Probe& probe, const PositionCase& built) {
    const Position& position = built.position;
    const Position swapped = swap_colours(position);
    const std::string status = ask_status(probe, position);
    if (status != ask_status(probe, swapped)) return Violation{"the status changes when the colours are swapped"};

    std::vector<std::string> moves = ask_moves(probe, position);
    for (std::string& content : moves)
        content = parse_move(content).map([](Move move) { return to_content(swap_colours(move)); }).value_or(content);
    if (!std::ranges::is_permutation(moves, ask_moves(probe, swapped)))
        return Violation{"the legal moves change when the colours are swapped"};

    for (const std::string& content : built.contents) {
        const auto move = parse_move(content);
        if (!move) continue;
        auto applied = ask_applied(probe, position, to_content(*move));
        if (applied) (*applied)["position"] = to_feen(swap_colours(position_in(*applied)));
        if (applied != ask_applied(probe, swapped, to_content(swap_colours(*move))))
            return Violation{"a move has another effect when the colours are swapped"};
    }
    return {};
}

}  // namespace

std::vector<Law> position_laws() {
    return {
        {"nomove-precedence",
         "A position is nomove exactly when no piece has a square to go to, in check or not.",
         {"TERM-2", "STATUS-4"},
         {"classify"},
         about(nomove_precedence)},
        {"feen-round-trip",
         "The position after a move is a canonical FEEN, and reads back with the status that came with it.",
         {"FEEN-11"},
         {"apply", "classify"},
         about(feen_round_trip)},
        {"apply-matches-list",
         "apply accepts exactly the listed moves, in any spelling, and castling with any actor.",
         {"SET-1", "CASTLE-6"},
         {"apply", "legal_moves"},
         about(apply_matches_list)},
        {"status-matches-list",
         "The status is checkmate, stalemate or nomove exactly when no move is listed.",
         {"TERM-1"},
         {"classify", "legal_moves"},
         about(status_matches_list)},
        {"no-move-leaves-check",
         "No accepted move leaves the mover in check.",
         {"CHECK-3"},
         {"apply"},
         about(no_move_leaves_check)},
        {"pieces-are-conserved",
         "A move keeps the number of pieces on the board and in hand, and leaves the opponent's hand alone.",
         {"CAPT-1", "DROP-2"},
         {"apply"},
         about(pieces_are_conserved)},
        {"colours-commute",
         "Swapping the colours commutes with classify, legal_moves and apply.",
         {"BOARD-3"},
         {"apply", "classify", "legal_moves"},
         about(colours_commute)},
    };
}

}  // namespace sanki
