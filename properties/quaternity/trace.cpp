#include "properties/quaternity/trace.hpp"

#include "engine/quaternity/movement.hpp"

namespace sanki::quaternity {

Step take_step(Match& match, const Action& action) {
    const State before = match.state;
    const std::optional<Refusal> refusal = play(match, action);
    Step step{action, before, match.state, refusal};
    if (const auto* move = std::get_if<Move>(&action); move != nullptr && (!refusal || refusal == Refusal::Unsafe)) {
        Position position = before.position;
        make_move(position.board, *move);
        settle(position, &step.batches);
    }
    return step;
}

}  // namespace sanki::quaternity
