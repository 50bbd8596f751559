#include "properties/kernel/record/position_operations.hpp"

#include <algorithm>
#include <iterator>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "engine/position/feen.hpp"
#include "engine/position/legality.hpp"
#include "engine/position/move_list.hpp"
#include "engine/position/play.hpp"
#include "properties/kernel/record/record.hpp"

namespace sanki::record {
namespace {

void check_status(Record& record, const Position& position, Given given) {
    const std::string_view right = name(classify(position));
    Grounds grounds = status_grounds(position, right);
    for (const std::string_view other : {"nomove", "checkmate", "stalemate", "insufficient"}) {
        if (other != right && given.text_or(other) == other) grounds.add(status_grounds(position, other));
    }
    record.check("status", given.is(right), grounds);
}

std::vector<std::string> sorted_texts(const Json& list) {
    std::vector<std::string> texts;
    for (const Json& entry : list) texts.push_back(entry.is_string() ? entry.get<std::string>() : entry.dump());
    std::ranges::sort(texts);
    return texts;
}

/// The grounds for listing a move as often as it is listed. `listed` is sorted.
Grounds entry_grounds(const Position& position, const std::string& entry, const std::vector<std::string>& listed) {
    const auto move = parse_move(entry);
    Grounds grounds;
    grounds.add_if(!move || to_content(*move) != entry, "MOVE-4", "an entry has one spelling");
    if (!grounds.empty()) return grounds;
    const bool is_legal = judge_move(position, *move).has_value();
    const std::string_view squares = std::string_view(entry).substr(0, entry.rfind(','));
    const auto entries = std::ranges::count_if(listed, [&](const auto& other) { return other.starts_with(squares); });
    grounds.add_if(is_legal && std::ranges::count(listed, entry) > 1, "SET-1", "a move is listed once");
    if (!grounds.empty()) return grounds;
    if (is_legal && move->from && entries > 0) {
        // The move itself was found, so what is wrong is how it is entered.
        grounds.add("SET-1", "a move has one entry for each choice", move->actor == Actor::Null);
        if (entries == 1) return grounds;
    }
    grounds.add(move_grounds(position, *move));
    return grounds;
}

}  // namespace

bool check_position(Record& record, const Position& right, Given feen, const Effect& effect,
                    const std::function<Grounds(Square)>& grounds_of_marker) {
    const auto given = feen.is_right() ? right : parse_feen(feen.text_or(""));
    Grounds spelling;
    spelling.add("FEEN-11", "a position has one spelling");
    if (!given) spelling.add(given.error().reason.rule, "what was written does not parse");
    spelling.add_indirect(notation_grounds(right));
    if (!record.check("spelling", given.has_value(), spelling)) return false;

    Grounds turn;
    turn.add("FEEN-8", "the side to move is written first");
    if (!record.check("turn", given->to_move == right.to_move && given->pairing == right.pairing, turn)) return false;

    const auto unmarked = [](Token token) { return token ? token.with(Prefix::None) : token; };
    const bool same_pieces = std::ranges::equal(given->board.tokens(), right.board.tokens(), {}, unmarked, unmarked);
    if (!record.check("placement", same_pieces, effect.placement)) return false;

    Grounds hands = effect.hands;
    hands.add_if(std::ranges::all_of(hands, &Ground::is_indirect), "FEEN-5", "the hands stay as they are");
    const bool are_swapped = std::ranges::equal(given->hands[Seat::First], right.hands[Seat::Second]) &&
                             std::ranges::equal(given->hands[Seat::Second], right.hands[Seat::First]);
    hands.add_indirect_if(are_swapped || given->hands == right.hands, "FEEN-5", "first's hand is written first",
                          detail_of(right.to_move));
    record.check("hands", given->hands == right.hands, hands);
    for (const Square square : Squares{right.board.occupied()}) {
        const bool is_right = given->board[square] == right.board[square];
        // A rook that has either prefix has its right, so the rule for losing that is not in question.
        const bool has_other_prefix =
            !is_right && given->board[square].prefix() != Prefix::None && right.board[square].prefix() != Prefix::None;
        Grounds grounds;
        for (const Ground& ground : grounds_of_marker(square)) {
            if (!has_other_prefix || ground.rule != "MARK-6") grounds.add(ground);
        }
        grounds.add_if(!is_right && grounds.empty(), "MARK-1", "no pass changes the marker");
        grounds.add_if(!is_right && right.board[square].royal(), "MARK-2", "the royal is marked exactly when in check");
        record.check("marker", is_right, grounds);
    }
    return *given == right;
}

void retrace(Record& record, const abi::LegalMoves& request, Given given) {
    const Position& position = request.position;
    Grounds dead;
    dead.add_if(is_dead(position), "SET-2", "a dead position lists its moves");
    std::vector<std::string> listed;
    std::vector<std::string> differing;
    if (!given.is_right()) {
        if (!given["moves"].json().is_array()) return;
        listed = sorted_texts(given["moves"].json());
        std::ranges::set_symmetric_difference(legal_contents(position), listed, std::back_inserter(differing));
    }
    if (!dead.empty() && !record.check("list", differing.empty() || !listed.empty(), dead)) return;

    // An entry in another spelling is one wrong part, and not a missing move besides.
    const auto is_respelt = [](const std::string& entry) { return parse_move(entry).map(to_content) != entry; };
    if (const auto respelt = std::ranges::find_if(differing, is_respelt); respelt != differing.end()) {
        record.check("move", false, entry_grounds(position, *respelt, listed));
        return;
    }
    for (const std::string& entry : differing) record.check("move", false, entry_grounds(position, entry, listed));
    for (const Move move : moves_within_reach(position)) {
        const auto is_about_it = [&](const std::string& entry) { return parse_move(entry)->to == move.to; };
        if (std::ranges::none_of(differing, is_about_it)) record.check("move", true, move_grounds(position, move));
    }
    Grounds order;
    order.add("SET-1", "the list is sorted");
    if (differing.empty()) record.check("order", given["moves"].is(listed), order);
}

void retrace(Record& record, const abi::Apply& request, Given given) {
    const Position& before = request.position;
    const auto applied = apply_content(before, request.move);
    if (!record.check("move", given["error"].is_there(!applied), content_grounds(before, request.move))) return;
    if (!applied) return;
    const Move move = *parse_move(request.move);
    const Position& after = applied->position;
    const auto grounds_of_marker = [&](Square square) { return marker_grounds(before, move, after, square); };
    if (!check_position(record, after, given["position"], effect_grounds(before, move, after), grounds_of_marker))
        return;
    record.check("irreversible", given["irreversible"].is(applied->irreversible),
                 irreversibility_grounds(before, move));
    check_status(record, after, given["status"]);
}

void retrace(Record& record, const abi::Classify& request, Given given) {
    check_status(record, request.position, given["status"]);
}

}  // namespace sanki::record
