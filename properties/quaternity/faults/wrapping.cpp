#include "properties/quaternity/faults/wrapping.hpp"

#include "engine/quaternity/check.hpp"
#include "engine/quaternity/guard.hpp"
#include "engine/quaternity/settlement.hpp"

namespace sanki::quaternity {

Fault fault_in_answer(std::string_view name, std::string_view rule, std::string_view description,
                      Answer (*answer)(const Json&), Level level) {
    const std::array extensions{abi::Extension{operation_name, answer}};
    return {std::string("quaternity-").append(name), std::string(rule), std::string(description), level,
            [extensions](std::string_view request) { return abi::answer(request, extensions).value_or(""); }};
}

Answer answer_with(const Json& request, Ruling (*play)(Match&, const Action&), Snapshot (*tell)(const Match&)) {
    const auto decoded = decode_request(request);
    auto match = decoded.and_then(begin_match);
    if (!match) return tl::unexpected(match.error());
    Report report;
    for (const Action& action : decoded->actions) report.results.push_back(result_of(play(*match, action)));
    report.end = tell(*match);
    return encode_report(report);
}

Ruling enter(Match& match, const Position& position) {
    match.history.push_back(match.state);
    match.state = {position};
    return std::nullopt;
}

Ruling advance_into(Match& match, Position position) {
    position.seating.advance_turn();
    return is_vetoed(position) ? Refusal::Vetoed : enter(match, position);
}

Ruling finish_move(Match& match, Position moved) {
    if (in_check(moved, moved.seating.turn)) return Refusal::LeavesCheck;
    return settle(moved) ? advance_into(match, moved) : Refusal::Unsafe;
}

std::optional<Position> after_basic_move(const Match& match, const Action& action) {
    const auto* move = std::get_if<Move>(&action);
    if (move == nullptr || ending_of(match.state) || movement_refusal(match.state.position, *move)) return std::nullopt;
    Position moved = match.state.position;
    make_move(moved.board, *move);
    if (in_check(moved, moved.seating.turn)) return std::nullopt;
    return moved;
}

}  // namespace sanki::quaternity
