#include "engine/position/castling.hpp"
#include "engine/position/move_list.hpp"
#include "engine/position/movement.hpp"
#include "engine/position/regular.hpp"
#include "properties/kernel/generators/position/motifs.hpp"

namespace sanki {
namespace {

/// One of the moves that the piece's geometry allows, be it legal or not.
Script move_of_piece(Composer& composer, Square from, Bitboard preferred) {
    const Board& board = composer.position.board;
    if (!holds(board.of(composer.us()), from)) return {};
    const Variant variant = composer.variant(composer.us());
    Bitboard targets = reach(board, variant, from);
    if ((targets & preferred) != 0) targets &= preferred;
    if (targets == 0) return {};
    const Square to = pick_square(composer.random, targets);
    const bool promotes = holds(promotion_squares(board, from), to);
    const char letter = composer.random.pick(rules_of(variant).promotions);
    return {{from, to, promotes ? actor_for(variant, letter) : Actor::Null}};
}

void give_castling_rights(Composer& composer, Seat side) {
    constexpr std::optional<Prefix> no_rook;
    composer.put(royal_home(side), side, rules_of(composer.variant(side)).royal);
    for (const Castling& castling : castlings(side)) {
        const auto marker =
            composer.random.pick<std::optional<Prefix>>({{Prefix::Plus, 80}, {Prefix::None, 10}, {no_rook, 10}});
        if (marker) composer.put(castling.rook_from, side, 'R', *marker);
    }
}

void disturb_castling(Composer& composer, Seat side) {
    enum class Trouble : std::uint8_t { Attack, OwnPiece, EnemyPiece, CloseAttack };
    Random& random = composer.random;
    const Square square = pick_square(random, rank_squares(back_rank(side)));
    switch (random.pick<Trouble>(
        {{Trouble::Attack, 50}, {Trouble::OwnPiece, 13}, {Trouble::EnemyPiece, 24}, {Trouble::CloseAttack, 13}})) {
        case Trouble::Attack: composer.attack(opponent(side), square); break;
        case Trouble::OwnPiece: composer.put_within(bit(square), side); break;
        case Trouble::EnemyPiece:
            composer.put_within(bit(random.pick(castlings(side)).royal_to), opponent(side));
            break;
        // Foot soldiers and royals attack from close by, and each in its own way.
        case Trouble::CloseAttack:
            if (random.percent(50)) composer.enthrone(opponent(side), around(square).file | around(square).steps);
            composer.put(first_square(ahead(side, bit(square))), opponent(side), composer.foot(opponent(side)));
    }
}

}  // namespace

Script compose_scatter(Composer& composer, Variation variation) {
    composer.clutter(variation.clutter + 1);
    if (variation.twist % 2 == 1) composer.fill_hands();
    if (variation.twist % 3 == 1) composer.attack(composer.them(), first_square(composer.royal(composer.us())));
    return {};
}

Script compose_skirmish(Composer& composer, Variation variation) {
    const Seat us = composer.us();
    const Square centre = pick_square(composer.random, variation.twist % 2 == 0 ? ~end_ranks : all_squares);
    const Bitboard near = around(centre).steps | around(centre).leaps;
    const std::string_view letters = rules_of(composer.variant(us)).letters;
    composer.put(centre, us, composer.random.percent(30) ? composer.foot(us) : composer.random.pick(letters));
    composer.enthrone(composer.them(), variation.twist % 3 == 0 ? near : all_squares);
    composer.clutter(variation.clutter / 2);
    for (int count = composer.random.between(1, 4); count > 0; --count) {
        composer.put_within(count % 2 == 1 ? around(centre).steps : near,
                            composer.random.percent(75) ? composer.them() : us);
    }
    if (composer.random.percent(40)) composer.fill_hands();
    return move_of_piece(composer, centre, composer.position.board.occupied());
}

Script compose_pin(Composer& composer, Variation variation) {
    const Seat us = composer.us();
    const Square pinned = pick_square(composer.random, ~(end_ranks & end_files));
    // With their piece there it is a discovered check that is one move away.
    const Seat screen = variation.twist % 5 == 4 ? composer.them() : us;
    composer.put_within(bit(pinned), screen);
    composer.line_up(us, pinned);
    composer.clutter(variation.clutter);
    composer.put_within(around(pinned).steps, composer.them());
    if (variation.twist % 4 == 3) composer.attack(composer.them(), first_square(composer.royal(us)));
    if (screen != us) composer.pass();
    return move_of_piece(composer, pinned, all_squares);
}

Script compose_castling(Composer& composer, Variation variation) {
    const Seat us = composer.us();
    Random& random = composer.random;
    // They may stand on the file of a General only behind a screen.
    const bool both = variation.twist % 2 == 1;
    if (both) composer.put_within(file_squares(4) & ~end_ranks, random.pick(seats));
    give_castling_rights(composer, us);
    if (both) give_castling_rights(composer, composer.them());
    for (int count = random.pick<int>({{0, 25}, {1, 45}, {2, 30}}); count > 0; --count) disturb_castling(composer, us);
    if (both) disturb_castling(composer, composer.them());
    composer.reserved |= end_ranks;
    composer.clutter(variation.clutter / 2);
    if (random.percent(40)) composer.fill_hands();
    const Castling castling = random.pick(castlings(us));
    if (variation.twist % 3 == 2)
        return move_of_piece(composer, castling.rook_from, composer.position.board.occupied());
    if (variation.twist % 7 == 6 && composer.pass()) return {};
    return {{castling.royal_from, castling.royal_to}};
}

/// Built as it stands after their double step, which is then taken back.
Script compose_en_passant(Composer& composer, Variation variation) {
    const Seat us = composer.us();
    const Seat them = composer.them();
    Random& random = composer.random;
    const int file = random.between(0, 7);
    const Square origin = square_at(file, rank_for(them, 1));
    const Square skipped = square_at(file, rank_for(them, 2));
    const Square landing = square_at(file, rank_for(them, 3));
    composer.put(landing, them, composer.foot(them), Prefix::Minus);

    // Now and then the capturer stands where another variant's would.
    const bool sideways = (composer.variant(us) == Variant::Xiongqi) != random.percent(15);
    const Bitboard posts = beside(bit(sideways ? skipped : landing));
    const Square capturer = pick_square(random, posts);
    for (const Square post : Squares{random.percent(25) ? posts : bit(capturer)})
        composer.put(post, us, composer.foot(us));
    composer.reserved = bit(origin) | bit(skipped) | bit(landing) | bit(capturer);

    const unsigned twist = option(std::array{0U, 1U, 2U, 3U, 4U, 5U, 6U, 2U}, variation.twist);
    switch (twist) {
        case 1: composer.line_up(us, capturer); break;
        case 2: composer.enthrone(us, foot_soldier_attacks(composer.variant(them), them, bit(landing))); break;
        case 3: composer.line_up(us, origin); break;
        case 4:  // Both soldiers leave the royal's rank at once.
            composer.enthrone(us, rank_squares(rank_of(landing)));
            composer.put(pick_square(random, rank_squares(rank_of(landing)) & composer.free()), them, 'R');
            break;
        case 5: composer.line_up(them, landing); break;
        case 6: composer.enthrone(us, end_ranks & end_files); break;
        default: break;
    }
    composer.clutter(variation.clutter / 2);
    const Move capture{capturer, skipped};
    if (twist == 6 || random.percent(twist == 2 ? 70 : 15)) {
        composer.put_within(ahead(us, bit(capturer)), them);
        composer.confine([&](Move move) { return move == capture; });
    }

    Position before = composer.position;
    before.board.put(origin, before.board.take(landing).with(Prefix::Plus));
    before.to_move = them;
    if (random.percent(25) || in_check(before.board, before.pairing, us)) return {capture};
    composer.position = before;
    return {{origin, landing}, capture};
}

Script compose_promotion(Composer& composer, Variation variation) {
    const Seat us = composer.us();
    const Seat them = composer.them();
    // One step short too, where a promotion zone would begin.
    const Square from = pick_square(composer.random, rank_squares(rank_for(us, variation.twist % 6 == 5 ? 5 : 6)));
    composer.put(from, us, variation.twist % 8 == 7 ? composer.any_letter(us) : composer.foot(us));
    if (variation.twist % 3 == 1) give_castling_rights(composer, them);
    if (variation.twist % 5 == 2) composer.line_up(us, from);
    composer.enthrone(them, rank_squares(last_rank(us)) | around(from).leaps);
    composer.clutter(variation.clutter / 2);
    for (int count = composer.random.between(0, 2); count > 0; --count) composer.put_within(around(from).steps, them);
    return move_of_piece(composer, from, ahead(us, rank_squares(rank_of(from))));
}

/// Every square that some variant's foot soldier could go to may be taken, and so may those across the board's edge.
Script compose_foot_soldier(Composer& composer, Variation variation) {
    const Seat us = composer.us();
    const Seat them = composer.them();
    Random& random = composer.random;
    const bool at_the_edge = variation.twist % 3 == 0;
    const Bitboard rank = rank_squares(rank_for(us, option(std::array{1, 1, 1, 2, 3, 4, 5}, variation.twist)));
    const Square from = pick_square(random, rank & (at_the_edge ? end_files : all_squares));
    const bool is_tokin = composer.variant(us) == Variant::Ogi && random.percent(20);
    composer.put(from, us, is_tokin ? 'T' : composer.foot(us), random.percent(80) ? Prefix::Plus : Prefix::None);

    const Bitboard step = ahead(us, bit(from));
    const Bitboard double_step = ahead(us, step);
    const Bitboard ranks = rank | ahead(us, rank) | ahead(us, ahead(us, rank));
    const Bitboard across = at_the_edge ? ranks & file_squares(7 - file_of(from)) : 0;
    if (random.percent(50)) composer.enthrone(them, random.percent(50) ? across : around(from).steps | double_step);
    composer.clutter(variation.clutter / 3);
    for (const Square square : Squares{around(from).steps | double_step | across}) {
        if (random.percent(holds(step, square) ? 25 : 45))
            composer.put_within(bit(square), random.percent(85) ? them : us);
    }
    if (variation.twist % 4 == 3 && composer.pass()) return {};
    return {{from, first_square(random.percent(70) ? double_step : step)}};
}

Script compose_drops(Composer& composer, Variation variation) {
    const Seat us = composer.us();
    Random& random = composer.random;
    const bool by_a_corner = variation.twist % 4 == 3;
    const Square corner = random.pick(castlings(us)).rook_from;
    if (by_a_corner) {
        give_castling_rights(composer, random.percent(70) ? us : composer.them());
        composer.remove(corner);
        composer.reserved |= bit(corner);
        composer.hold(us, 1);
    }
    composer.clutter(variation.clutter / 2);
    composer.fill_hands();
    composer.hold(variation.twist % 7 == 6 ? composer.them() : us, random.percent(60) ? 0 : random.below(5));
    for (int count = random.between(0, 4); count > 0; --count) {
        const Seat side = random.percent(70) ? us : composer.them();
        const Square square = pick_square(random, random.percent(30) ? rank_squares(soldier_rank(side)) : ~end_ranks);
        const bool tokin = composer.variant(side) == Variant::Ogi && random.percent(25);
        composer.put(square, side, tokin ? 'T' : composer.foot(side), Prefix::Plus);
    }
    if (variation.twist % 3 == 2) composer.attack(composer.them(), first_square(composer.royal(us)));
    // Where a piece that had moved there would carry a marker.
    if (by_a_corner) return {{std::nullopt, corner, Actor::Rook}};
    return {{std::nullopt, pick_square(random, rank_squares(soldier_rank(us))), Actor::Fu}};
}

}  // namespace sanki
