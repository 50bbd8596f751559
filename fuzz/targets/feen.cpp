// A FEEN: it has one spelling, and the engine and the model agree on it, however irregular it is.
#include "engine/position/feen.hpp"

#include "engine/position/move_list.hpp"
#include "engine/position/perft.hpp"
#include "engine/position/play.hpp"
#include "engine/position/regular.hpp"
#include "fuzz/mutators.hpp"
#include "fuzz/oracle.hpp"
#include "fuzz/target.hpp"

namespace sanki::fuzz {
namespace {

void test_feen(std::string_view feen) {
    expect_model_agrees(position_request("legal_moves", feen));
    const auto position = parse_feen(feen);
    if (!position) {
        expect_cites_rule(position.error().reason);
        return expect(position.error().offset <= feen.size(), "a refusal points into the text");
    }
    expect(to_feen(*position) == feen, "a position that parses is written as it was read");
    expect_model_agrees(position_request("classify", feen));

    const std::vector<Move> moves = legal_moves(*position);
    expect(count_legal_moves(*position) == moves.size(), "counting the moves agrees with listing them");
    if (!is_regular(*position)) return;
    std::uint64_t replies = 0;
    for (const Move move : moves) replies += count_legal_moves(play(*position, move));
    expect(perft(*position, 2) == replies, "perft counts the replies to each move");
}

std::optional<std::string> mutate_feen(std::string_view /*input*/, Random& random) {
    if (!random.percent(10)) return std::nullopt;
    return to_feen(draw_position_case(random).position);
}

}  // namespace

const Target feen_target{test_feen, mutate_feen};

}  // namespace sanki::fuzz
