#include "engine/position/legal_targets.hpp"

#include "engine/position/drops.hpp"

namespace sanki {

LegalTargets::LegalTargets(const Position& position, Purpose purpose)
    : position_(&position), purpose_(purpose), variant_(position.pairing[position.to_move]) {
    const Board& board = position.board;
    const Bitboard royals = board.royals() & board.of(position.to_move);
    if (royals == 0 || several(royals) || (royals & board.of(Kind::Foot)) != 0) return;
    lone_royal_ = first_square(royals);
    find_checks_and_pins(*lone_royal_);
    const Bitboard skipped = en_passant_squares(board, position.to_move);
    const Bitboard near_en_passant = beside(skipped | behind(position.to_move, skipped));
    free_ = ~(pinned_ | royals | board.of(Kind::King) | board.of(Kind::General) | near_en_passant);
}

void LegalTargets::find_checks_and_pins(Square royal) {
    const Board& board = position_->board;
    const Seat enemy = opponent(position_->to_move);
    for (const Square checker : Squares{attackers(board, position_->pairing, enemy, royal, board.occupied())}) {
        evasions_ &= bit(checker) | between(royal, checker);
    }
    const Surroundings& near = around(royal);
    const Bitboard aligned = ((near.file | near.rank) & orthogonal_sliders(board)) |
                             ((near.diagonal | near.antidiagonal) & diagonal_sliders(board));
    for (const Square slider : Squares{aligned & board.of(enemy)}) {
        const Bitboard blockers = between(royal, slider) & board.occupied();
        if (!several(blockers)) pinned_ |= blockers;
    }
}

Bitboard LegalTargets::constrained(Square square, Bitboard targets) const {
    if (!lone_royal_) return tested(square, targets);
    if (square != *lone_royal_) {
        return targets & evasions_ & (holds(pinned_, square) ? line_through(*lone_royal_, square) : all_squares);
    }
    const Board& board = position_->board;
    const Seat enemy = opponent(position_->to_move);
    for (const Square to : Squares{targets}) {
        if (attackers(board, position_->pairing, enemy, to, board.occupied() ^ bit(square)) != 0) targets ^= bit(to);
    }
    return targets;
}

Bitboard LegalTargets::tested(Square square, Bitboard targets) const {
    const Landing landing = purpose_ == Purpose::List ? Landing::Promoted : Landing::AsItIs;
    for (const Square to : Squares{targets}) {
        if (leaves_check(position_->board, position_->pairing, square, to, landing)) targets ^= bit(to);
    }
    return targets;
}

Bitboard LegalTargets::castling_from(Square square) const {
    const Seat side = position_->to_move;
    if (square != royal_home(side) || !royal_letter_at_home(*position_, side)) return 0;
    Bitboard targets = 0;
    for (const Castling& castling : castlings(side)) {
        if (!castling_refusal(*position_, castling)) targets |= bit(castling.royal_to);
    }
    return targets;
}

Bitboard LegalTargets::of_drop(Token token) const {
    Bitboard targets = drop_reach(*position_, token);
    if (lone_royal_ && !token.royal()) {
        targets &= evasions_;
    } else {
        for (const Square to : Squares{targets}) {
            if (drop_leaves_check(*position_, token, to)) targets ^= bit(to);
        }
    }
    if (purpose_ == Purpose::ReplyToDrop) return targets;
    for (const Square to : Squares{targets & behind(position_->to_move, position_->board.royals())}) {
        if (is_uchifuzume(*position_, token, to)) targets ^= bit(to);
    }
    return targets;
}

bool LegalTargets::any() const {
    if (of_soldiers(plain_soldiers()) != 0) return true;
    const Seat side = position_->to_move;
    for (const Bitboard cheapest_first : {free_, ~free_}) {
        for (const Square square : Squares{position_->board.of(side) & cheapest_first}) {
            if (from(square) != 0) return true;
        }
    }
    if (variant_ != Variant::Ogi) return false;
    for (const Token token : position_->hands[side]) {
        if (token.side() == side && of_drop(token) != 0) return true;
    }
    return false;
}

}  // namespace sanki
