#include "engine/position/drops.hpp"
#include "engine/position/move_list.hpp"
#include "engine/position/movement.hpp"
#include "engine/position/regular.hpp"
#include "properties/kernel/generators/position/motifs.hpp"

namespace sanki {
namespace {

constexpr Bitboard corners = end_ranks & end_files;

Square our_throne(const Composer& composer) { return first_square(composer.royal(composer.us())); }

/// A royal is confined with fewer pieces at the edge.
void corner_our_royal(Composer& composer, Bitboard allowed = all_squares) {
    const auto place = composer.random.pick<Bitboard>({{corners, 45}, {end_ranks | end_files, 40}, {all_squares, 15}});
    composer.enthrone(composer.us(), place & allowed);
}

void surround_our_royal(Composer& composer, int clutter) {
    Random& random = composer.random;
    const Surroundings& near = around(our_throne(composer));
    composer.enthrone(composer.them(), random.percent(50) ? near.leaps : all_squares);
    composer.clutter(clutter / 2);
    for (int count = random.between(0, 2); count > 0; --count) composer.put_within(near.steps, composer.us());
    if (random.percent(30) && (near.steps & composer.free()) != 0) {
        const Square pinned = pick_square(random, near.steps & composer.free());
        if (composer.put_within(bit(pinned), composer.us())) composer.line_up(composer.us(), pinned);
    }
    if (random.percent(50)) composer.fill_hands();
}

void remove_any_piece(Composer& composer) {
    composer.remove(pick_square(composer.random, composer.position.board.occupied()));
}

/// Leaves no legal move, or only those of one kind that a search for a move could forget.
void confine_with_loophole(Composer& composer, unsigned twist) {
    const Board& board = composer.position.board;
    switch (twist % 8) {
        case 4: composer.confine([](Move move) { return !move.from; }); break;
        case 5:
            composer.confine([&](Move move) { return move.from && holds(board.of(Kind::Foot), *move.from); });
            break;
        case 6: {
            const std::vector<Move> moves = legal_moves(composer.position);
            const Move spared = moves.empty() ? Move{} : composer.random.pick(moves);
            composer.confine([&](Move move) { return move == spared; });
            break;
        }
        default: composer.confine();
    }
    if (twist % 8 == 7) remove_any_piece(composer);
}

/// Their Fu stands before our royal and mates it, if that can be arranged. Returns its square.
Square mate_with_foot_soldier(Composer& composer, int clutter, bool facing_royals) {
    const Seat them = composer.them();
    corner_our_royal(composer, ~(rank_squares(rank_for(them, 0)) | rank_squares(rank_for(them, 1))));
    const Square square = first_square(behind(them, composer.royal(composer.us())));
    composer.put(square, them, composer.foot(them));
    composer.reserved |= bit(square);
    if (facing_royals) composer.enthrone(them, behind(them, bit(square)));
    surround_our_royal(composer, clutter);
    composer.confine();
    return square;
}

/// Fills every square that one of our pieces reaches with another of ours.
void wall_in(Composer& composer) {
    const Seat us = composer.us();
    const Board& board = composer.position.board;
    const Variant variant = composer.variant(us);
    constexpr std::array<std::string_view, 3> wall_letters{"RRBBQ", "RRBBTT", "RRBB"};
    for (Bitboard unsettled = board.of(us); unsettled != 0; unsettled &= board.of(us)) {
        const Square from = first_square(unsettled);
        const Bitboard open = reach(board, variant, from) & (around(from).steps | around(from).leaps);
        if (open == 0) {
            unsettled ^= bit(from);
            continue;
        }
        const Square square = first_square(open);
        const char filler =
            composer.random.percent(4) ? 'N' : composer.random.pick(wall_letters[static_cast<std::size_t>(variant)]);
        if (!composer.put(square, us, holds(end_ranks, square) ? filler : composer.foot(us))) return;
        unsettled |= bit(square);
    }
}

/// The one wall that leaves most of the enemy's soldier rank free: their Knight stops the last Pawn.
void build_short_wall(Composer& composer) {
    const Seat us = composer.us();
    constexpr std::string_view last_rank_letters = "KRB";
    for (int file = 0; file < 3; ++file) composer.put(square_at(file, last_rank(us)), us, last_rank_letters[file]);
    for (const int file : {0, 1, 3}) composer.put(square_at(file, rank_for(us, 6)), us, 'P');
    composer.put(square_at(3, last_rank(us)), composer.them(), 'N');
}

/// A Pawn that is blocked head on, and whose only way forward may be en passant.
void add_blocked_pawn(Composer& composer) {
    const Seat us = composer.us();
    const Seat them = composer.them();
    const Square pawn = square_at(composer.random.between(5, 7), rank_for(us, 4));
    composer.put(pawn, us, 'P');
    composer.put(first_square(ahead(us, bit(pawn))), them, 'N');
    const Square victim = pick_square(composer.random, beside(bit(pawn)));
    composer.put(victim, them, composer.foot(them), Prefix::Minus);
}

}  // namespace

void corner_royal_behind(Composer& composer, Move move, bool parries) {
    const Bitboard source = move.from ? bit(*move.from) : 0;
    composer.reserved = source | (move.from ? between(*move.from, move.to) : 0) | bit(move.to);
    if (parries) {
        const Bitboard in_sight = orthogonal_slides(move.to, source) | diagonal_slides(move.to, source);
        composer.enthrone(composer.us(), (end_ranks | end_files) & in_sight);
        composer.line_up(composer.us(), move.to);
    }
    corner_our_royal(composer);
}

/// Built as the mate that the drop would give, which is then taken back.
Script compose_uchifuzume(Composer& composer, Variation variation) {
    composer.position.to_move = composer.them();
    const Seat dropper = composer.them();
    // Against a General the drop can also be the one parry of a check, which leaves the dropper mated.
    const bool parries = composer.variant(composer.us()) == Variant::Xiongqi && variation.twist % 3 == 2;
    const Square square = mate_with_foot_soldier(composer, variation.clutter, parries);
    if (variation.twist % 4 == 3) remove_any_piece(composer);
    if (variation.twist % 8 == 5) composer.attack(composer.us(), square);

    Position before = composer.position;
    if (!holds(before.board.of(Kind::Foot), square)) return {};
    before.board.take(square);
    before.to_move = dropper;
    if (in_check(before.board, before.pairing, composer.us())) return {};
    composer.position = before;
    composer.hold(dropper, 0);
    if (parries) composer.confine();
    if (variation.twist % 5 >= 3 && !parries)
        composer.hold(dropper, composer.random.percent(50) ? 1 : composer.random.below(5));
    return {{std::nullopt, square, Actor::Fu}};
}

Script compose_mate(Composer& composer, Variation variation) {
    if (variation.twist % 9 == 8) {
        mate_with_foot_soldier(composer, variation.clutter, false);
        return {};
    }
    corner_our_royal(composer);
    surround_our_royal(composer, variation.clutter);
    if (!composer.checked()) composer.attack(composer.them(), our_throne(composer));
    if (variation.twist % 11 == 10) composer.attack(composer.them(), our_throne(composer));
    confine_with_loophole(composer, variation.twist);
    return {};
}

Script compose_stalemate(Composer& composer, Variation variation) {
    corner_our_royal(composer);
    surround_our_royal(composer, variation.clutter);
    confine_with_loophole(composer, variation.twist);
    return {};
}

Script compose_no_move(Composer& composer, Variation variation) {
    const Seat us = composer.us();
    Random& random = composer.random;
    const bool blocked_pawn = composer.variant(us) == Variant::Chess && variation.twist % 7 == 6;
    if (blocked_pawn) {
        build_short_wall(composer);
    } else {
        composer.enthrone(us, rank_squares(last_rank(us)) & (random.percent(60) ? corners : all_squares));
        wall_in(composer);
    }
    const Board& board = composer.position.board;
    if (blocked_pawn) add_blocked_pawn(composer);
    composer.enthrone(composer.them());
    for (int count = variation.clutter / 4 + random.between(0, 1); count > 0; --count) {
        composer.put_within(~board.occupied(), composer.them());
    }
    if (variation.twist % 2 == 1) composer.attack(composer.them(), our_throne(composer));
    switch (variation.twist % 5) {
        case 2: composer.hold(us, random.percent(60) ? 0 : random.below(5)); break;
        case 3: composer.hold(composer.them(), random.below(5)); break;
        case 4:
            if (random.percent(50)) remove_any_piece(composer);
            break;
        default: break;
    }
    return {};
}

/// One move of a kind that a search for a move could forget, which often parries a check. All others are denied.
Script compose_only_move(Composer& composer, Variation variation) {
    const Seat us = composer.us();
    Random& random = composer.random;
    const int rank = option(std::array{1, 1, 6, 4, 2}, variation.twist);
    const Square from = pick_square(random, rank_squares(rank_for(us, rank)));
    composer.put(from, us, rank == 2 ? composer.any_letter(us) : composer.foot(us), Prefix::Plus);
    composer.position = with_regular_markers(composer.position);
    const Bitboard targets = reach(composer.position.board, composer.variant(us), from);
    const Bitboard preferred = targets & (rank == 1 ? ~around(from).steps : around(from).rank);
    const Square to = pick_square(random, preferred != 0 ? preferred : targets);
    corner_royal_behind(composer, {from, to}, variation.twist % 4 != 3);
    composer.clutter(variation.clutter / 4);
    composer.confine([&](Move move) { return move.from == from && move.to == to; });
    return {{from, to}};
}

Script compose_bare(Composer& composer, Variation variation) {
    Random& random = composer.random;
    const Position empty = composer.position;
    // A dead position may also be a mate or a stalemate, which the order of TERM-1 decides.
    const bool cornered = variation.twist % 4 == 3;
    for (int tries = 0; tries < (cornered ? 60 : 1); ++tries) {
        composer.position = empty;
        composer.enthrone(composer.us(), cornered ? corners : all_squares);
        const Surroundings& near = around(our_throne(composer));
        composer.enthrone(composer.them(), cornered ? near.leaps | near.steps : all_squares);
        const Bitboard one_colour = random.percent(50) ? dark_squares : ~dark_squares;
        const bool all_chess = empty.pairing == Pairing{};
        const int pieces = all_chess ? random.pick<int>({{0, 10}, {1, 30}, {2, 40}, {3, 20}})
                                     : random.pick<int>({{0, 62}, {1, 30}, {2, 8}});
        for (int count = 0; count < pieces; ++count) {
            const Seat side = cornered ? composer.them() : random.pick(seats);
            const char letter = random.percent(88) ? random.pick(std::string_view("BBBN")) : composer.any_letter(side);
            composer.put(pick_square(random, random.percent(55) ? one_colour : all_squares), side, letter);
        }
        if (count_legal_moves(composer.position) == 0) break;
    }
    if (variation.twist % 3 == 1) composer.fill_hands();
    return {};
}

}  // namespace sanki
