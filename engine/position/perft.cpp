#include "engine/position/perft.hpp"

#include <span>

#include "engine/position/move_list.hpp"
#include "engine/position/play.hpp"

namespace sanki {
namespace {

/// `lists` holds one reusable list for each level above the last.
std::uint64_t count_leaves(const Position& position, std::span<std::vector<Move>> lists) {
    if (lists.empty()) return count_legal_moves(position);
    list_legal_moves(position, lists.front());
    std::uint64_t leaves = 0;
    for (const Move move : lists.front()) leaves += count_leaves(play(position, move), lists.subspan(1));
    return leaves;
}

}  // namespace

std::uint64_t perft(const Position& position, unsigned depth) {
    if (depth == 0) return 1;
    std::vector<std::vector<Move>> lists(depth - 1);
    return count_leaves(position, lists);
}

}  // namespace sanki
