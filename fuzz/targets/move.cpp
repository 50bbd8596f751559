// A position and a content: the engine and the model agree on whether it parses, is legal, and where it leads.
#include <algorithm>

#include "engine/position/feen.hpp"
#include "engine/position/legality.hpp"
#include "engine/position/move_list.hpp"
#include "fuzz/mutators.hpp"
#include "fuzz/oracle.hpp"
#include "fuzz/target.hpp"

namespace sanki::fuzz {
namespace {

void test_move(std::string_view input) {
    const auto [feen, content] = decode_move_input(input);
    expect_model_agrees(position_request("apply", feen, content));

    const auto move = parse_move(content);
    if (!move) return expect_cites_rule(reason_for(move.error()));
    expect(parse_move(to_content(*move)) == *move, "the canonical spelling of a move is that move");

    const auto position = parse_feen(feen);
    if (!position) return;
    const auto judged = judge_move(*position, *move);
    if (!judged) expect_cites_rule(reason_for(judged.error()));
    const std::vector<Move> moves = legal_moves(*position);
    expect(judged || std::ranges::find(moves, *move) == moves.end(), "a listed move is legal");
}

std::optional<std::string> mutate_move(std::string_view input, Random& random) {
    if (random.percent(15)) {
        const PositionCase drawn = draw_position_case(random);
        return to_feen(drawn.position) + '\n' + (drawn.contents.empty() ? "" : random.pick(drawn.contents));
    }
    const auto position = parse_feen(decode_move_input(input).feen);
    if (!position || !random.percent(25)) return std::nullopt;
    const std::vector<Move> moves = legal_moves(*position);
    if (moves.empty()) return std::nullopt;
    return to_feen(*position) + '\n' + to_content(random.pick(moves));
}

}  // namespace

const Target move_target{test_move, mutate_move};

}  // namespace sanki::fuzz
