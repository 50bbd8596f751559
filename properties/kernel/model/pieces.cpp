#include <algorithm>
#include <cstdlib>

#include "properties/kernel/model/planted.hpp"
#include "properties/kernel/model/position_rules.hpp"

namespace sanki::model {
namespace {

enum class Aim : std::uint8_t { Move, Capture };

int sign(int number) { return std::clamp(number, -1, 1); }

/// The way from one square to a different one.
struct Way {
    const Board& board;
    Square from;
    Square to;

    int files() const { return std::abs(to.file - from.file); }
    int ranks() const { return std::abs(to.rank - from.rank); }
    int ranks_forward() const { return (to.rank - from.rank) * forward(board[from].side); }

    bool is_step() const { return files() <= 1 && ranks() <= 1; }
    bool is_orthogonal() const { return files() == 0 || ranks() == 0; }
    bool is_leap() const { return files() * ranks() == 2; }
    bool slides_orthogonally() const { return is_orthogonal() && is_clear(); }
    bool slides_diagonally() const { return files() == ranks() && is_clear(); }

    /// PIECE-1, along a rank, a file or a diagonal.
    bool is_clear() const {
        const auto next = [this](Square at) {
            return Square{at.file + sign(to.file - at.file), at.rank + sign(to.rank - at.rank)};
        };
        for (Square passed = next(from); passed != to; passed = next(passed)) {
            if (!board[passed].empty()) return false;
        }
        return true;
    }
};

/// PIECE-7
bool knight_goes(const Way& way) {
    if (!way.is_leap()) return false;
    const auto& [board, from, to] = way;
    if (planted("xiongqi-knight-hobbled") && board.variants[board[from].side] == Variant::Xiongqi) {
        return board[{from.file + ((to.file - from.file) / 2), from.rank + ((to.rank - from.rank) / 2)}].empty();
    }
    return true;
}

/// PIECE-10
bool tokin_goes(const Way& way) {
    const int ranks_forward = planted("second-tokin-backwards") ? way.to.rank - way.from.rank : way.ranks_forward();
    return way.is_step() && (way.is_orthogonal() || ranks_forward == 1);
}

/// PIECE-11 to PIECE-13. The owner's variant decides, not the letter (ODD-1).
bool foot_soldier_goes(const Way& way, Aim aim) {
    const Side side = way.board[way.from].side;
    const Variant variant = way.board.variants[side];
    if (variant == Variant::Chess) return way.ranks_forward() == 1 && way.files() == (aim == Aim::Capture ? 1 : 0);
    if (way.ranks_forward() == 1 && way.files() == 0) return true;
    const bool sideways = way.ranks() == 0 && (way.files() == 1 || (planted("soldier-wraps-edge") && way.files() == 7));
    return variant == Variant::Xiongqi && sideways && is_past_river(way.from, side);
}

/// PIECE-14
bool double_steps(const Way& way) {
    const Token& token = way.board[way.from];
    if (!token.is_foot_soldier() || way.files() != 0 || way.ranks_forward() != 2) return false;
    const bool entitled = token.prefix == '+' ||
                          (planted("back-rank-fu-double-steps") && way.from.rank == back_rank(token.side)) ||
                          (planted("double-step-without-marker") && way.from.rank == soldier_rank(token.side));
    const bool may_land = way.board[way.to].empty() ||
                          (planted("double-step-captures") && way.board.variants[token.side] != Variant::Chess);
    return entitled && may_land && (way.is_clear() || planted("double-step-jumps"));
}

/// PIECE-2 to PIECE-13, ODD-1
bool goes(const Way& way, Aim aim) {
    switch (way.board[way.from].letter) {
        case 'K': return way.is_step();
        case 'G': return way.slides_orthogonally() && (aim == Aim::Capture || way.is_step());
        case 'Q': return way.slides_orthogonally() || way.slides_diagonally();
        case 'R': return way.slides_orthogonally();
        case 'B': return way.slides_diagonally();
        case 'N': return knight_goes(way);
        case 'I': return way.slides_diagonally() || way.is_leap();
        case 'E': return way.slides_orthogonally() || way.is_leap();
        case 'T': return tokin_goes(way);
        case 'P':
        case 'F':
        case 'S': return foot_soldier_goes(way, aim);
        default: return false;
    }
}

/// CHECK-1, CHECK-4
bool attacks(const Way& way) {
    const char letter = way.board[way.from].letter;
    if (planted("princess-leap-no-check") && letter == 'I' && way.is_leap()) return false;
    if (planted("soldier-side-no-check") && letter == 'S' && way.ranks() == 0) return false;
    if (planted("general-checks-only-generals") && letter == 'G' && way.board[way.to].letter == 'K' && !way.is_step()) {
        return false;
    }
    return goes(way, Aim::Capture);
}

}  // namespace

/// BOARD-3
bool is_past_river(Square square, Side side) {
    if (side == Side::First) return square.rank >= 5;
    return square.rank <= (planted("second-river-late") ? 3 : 4);
}

bool reaches(const Board& board, Square from, Square to) {
    if (board[to].belongs_to(board[from].side)) return false;  // PIECE-1
    const Way way{board, from, to};
    return goes(way, board[to].empty() ? Aim::Move : Aim::Capture) || double_steps(way);
}

bool is_attacked(const Board& board, Square square, Side attacker) {
    return std::ranges::any_of(scan_order, [&](Square from) {
        return board[from].belongs_to(attacker) && from != square && attacks({board, from, square});
    });
}

std::optional<Square> find_royal(const Board& board, Side side) {
    for (const Square square : scan_order) {
        if (board[square].royal && board[square].side == side) return square;
    }
    return std::nullopt;
}

bool is_in_check(const Board& board, Side side) {
    const auto royal = find_royal(board, side);
    return royal && is_attacked(board, *royal, other(side));
}

bool leaves_check(Board board, Square from, Square to, Token landing, std::optional<Square> victim) {
    board[from] = {};
    board[to] = landing;
    if (victim && !planted("en-passant-victim-shields")) board[*victim] = {};
    return is_in_check(board, landing.side);
}

}  // namespace sanki::model
