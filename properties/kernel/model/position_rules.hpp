#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "properties/kernel/model/position.hpp"

// The rules of docs/rules/position.md, in its order. Functions of a `from` square expect a piece there.
namespace sanki::model {

// Sections 3 and 4: pieces.cpp

bool is_past_river(Square square, Side side);
/// Whether the piece moves or captures there by section 3.
bool reaches(const Board& board, Square from, Square to);
/// CHECK-1
bool is_attacked(const Board& board, Square square, Side attacker);
/// The side's first royal in scan order (ODD-3, ODD-4).
std::optional<Square> find_royal(const Board& board, Side side);
/// CHECK-2
bool is_in_check(const Board& board, Side side);
/// Whether a board move breaks CHECK-3, given the token as it lands and the square of any en passant victim.
bool leaves_check(Board board, Square from, Square to, Token landing, std::optional<Square> victim);

// Section 6: castling.cpp

/// The files of castling on one wing.
struct Wing {
    char corner;
    char royal_to;
    char rook_to;
    std::string_view empty;
    std::string_view safe;
};

inline constexpr Wing kings_wing{'h', 'g', 'f', "fg", "efg"};
inline constexpr Wing queens_wing{'a', 'c', 'd', "bcd", "edc"};

/// The wing on which the move is a castling attempt, or null (CASTLE-1).
const Wing* attempted_wing(const Board& board, Square from, Square to);
/// CASTLE-3 and CASTLE-4, for the variant's royal letter on its home square.
bool is_wing_open(const Board& board, Side side, const Wing& wing);
/// CASTLE-2 to CASTLE-4
bool may_castle(const Board& board, Side side, const Wing& wing);

// Sections 5, 7 and 8: board_moves.cpp

/// An actor, and the letter that it stands for.
struct Named {
    std::string_view actor;
    char letter;
};

/// EP-2
bool has_en_passant_shape(const Board& board, Square from, Square to);
/// The square of the piece that the move captures en passant (EP-1).
std::optional<Square> en_passant_victim(const Board& board, Square from, Square to);
/// What the move may promote to; empty if it does not promote (PROMO-1 to PROMO-3).
std::span<const Named> promotion_choices(const Board& board, Square from, Square to);
/// The token as it lands, or nothing if the actor is wrong (PROMO-2 to PROMO-5).
std::optional<Token> landing_token(const Board& board, const Move& move);
/// MOVE-5
bool is_legal_board_move(const Position& position, const Move& move);

// Section 10: drops.cpp

/// DROP-1
inline constexpr std::array<Named, 5> droppable{
    {{"fu", 'F'}, {"rook", 'R'}, {"bishop", 'B'}, {"knight", 'N'}, {"princess", 'I'}}};

/// Whether DROP-5 is applied.
enum class Uchifuzume : std::uint8_t { Barred, Allowed };

/// The token in the mover's hand that an actor drops (DROP-1, ODD-11).
std::optional<Token> token_to_drop(const Position& position, std::string_view actor);
/// DROP-2 to DROP-4
bool is_pseudo_legal_drop(const Board& board, Token token, Square to);
/// DROP-2 to DROP-6
bool is_legal_drop(const Position& position, Token token, Square to, Uchifuzume uchifuzume);

// Section 11: markers.cpp

/// MARK-1, on the board that a move leaves. `moved` is the token before the move.
void update_markers(Board& board, const Move& move, Token moved);

// Sections 5, 9 and 13: play.cpp

bool is_legal(const Position& position, const Move& move, Uchifuzume uchifuzume);

struct Played {
    Position position;
    bool irreversible;
};

/// MOVE-6 and HIST-1, for a legal move. Nothing if it cannot be played (ODD-16).
std::optional<Played> play_move(const Position& position, const Move& move);

// Section 12: move_sets.cpp and status.cpp

/// SET-1
std::vector<std::string> list_moves(const Position& position, Uchifuzume uchifuzume);
/// SET-3
bool has_pseudo_legal_move(const Position& position);
/// Whether a legal move exists, as the status and DROP-5 ask it (ODD-13).
bool has_legal_move(const Position& position, Uchifuzume uchifuzume);
/// DEAD-1 to DEAD-4
bool is_dead(const Position& position);
/// TERM-1
std::string_view status_of(const Position& position);

}  // namespace sanki::model
