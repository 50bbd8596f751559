#include "engine/abi/ggn.hpp"

#include <nlohmann/json.hpp>

#include "engine/position/castling.hpp"
#include "engine/position/movement.hpp"

namespace sanki::abi {
namespace {

/// GGN-2
std::string ggn_name(Variant variant, Token token) {
    return std::string{letter_in_case(rules_of(variant).style, token.side()), ':'} + sanki::name(token);
}

/// One piece's entries, by source and destination.
class PieceTable {
  public:
    PieceTable(Variant variant, Token piece) : variant_(variant), piece_(piece), side_(piece.side()) {
        for (const Square from : Squares{all_squares}) {
            if (kind_of(piece) == Kind::Foot && rank_of(from) == last_rank(side_)) continue;  // GGN-7
            add_moves(from);
            if (kind_of(piece) == Kind::Foot) add_en_passant(from);
        }
        if (piece.prefix() != Prefix::None) return;
        if (piece.royal()) add_castlings();
        if (rules_of(variant).drops.find(piece.letter()) != std::string_view::npos) add_drops();
    }

    nlohmann::json take() { return std::move(table_); }

  private:
    /// Adds a possibility that needs some squares empty, and returns its conditions.
    nlohmann::json& add(const std::string& source, Square to, Bitboard empty) {
        nlohmann::json& must = table_[source][sanki::name(to)].emplace_back()["must"];
        for (const Square square : Squares{empty}) must[sanki::name(square)] = "empty";
        return must;
    }

    /// GGN-4 to GGN-10, found by asking the engine where the piece goes on an empty board and onto a lone enemy.
    void add_moves(Square from) {
        Board board;
        board.put(from, piece_);
        const Bitboard quiet = reach(board, variant_, from);
        for (const Square to : Squares{~bit(from)}) {
            if (holds(quiet, to)) add(sanki::name(from), to, between(from, to) | bit(to));
            board.put(to, Token('N', opponent(side_)));
            if (holds(reach(board, variant_, from), to))
                add(sanki::name(from), to, between(from, to))[sanki::name(to)] = "enemy";
            board.take(to);
        }
    }

    /// GGN-11
    void add_en_passant(Square from) {
        for (const Square to : Squares{en_passant_shape(variant_, side_, bit(from))}) {
            for (const Variant victim : variants) {
                add(sanki::name(from), to, bit(to))[sanki::name(first_square(behind(side_, bit(to))))] =
                    ggn_name(victim, Token(rules_of(victim).foot_soldier, opponent(side_), Prefix::Minus));
            }
        }
    }

    /// GGN-6
    void add_castlings() {
        for (const Castling& castling : castlings(side_)) {
            add(sanki::name(castling.royal_from), castling.royal_to,
                castling_gap(castling))[sanki::name(castling.rook_from)] =
                ggn_name(variant_, Token('R', side_, Prefix::Plus));
        }
    }

    /// GGN-12
    void add_drops() {
        const Bitboard barred = kind_of(piece_) == Kind::Foot ? rank_squares(last_rank(side_)) : 0;
        for (const Square to : Squares{~barred}) add("*", to, bit(to));
    }

    Variant variant_;
    Token piece_;
    Seat side_;
    nlohmann::json table_;
};

std::string compute_ggn_response(Variant variant) {
    const VariantRules& rules = rules_of(variant);
    nlohmann::json response = {{"variant", rules.name}};
    for (const Seat side : seats) {
        for (const char letter : rules.letters) {
            const bool royal = letter == rules.royal;
            const bool any_prefix = letter == 'R' || letter == rules.foot_soldier;
            for (const Prefix prefix : {Prefix::None, Prefix::Minus, Prefix::Plus}) {
                if (prefix != Prefix::None && !any_prefix && (!royal || prefix == Prefix::Plus)) continue;  // GGN-2
                const Token piece(letter, side, prefix, royal);
                response["ggn"][ggn_name(variant, piece)] = PieceTable(variant, piece).take();
            }
        }
    }
    return response.dump();
}

/// A table costs as much as a thousand other answers.
template <Variant variant>
const std::string& remembered_ggn_response() {
    static const std::string response = compute_ggn_response(variant);
    return response;
}

}  // namespace

std::string ggn_response(Variant variant) {
    if (variant == Variant::Chess) return remembered_ggn_response<Variant::Chess>();
    return variant == Variant::Ogi ? remembered_ggn_response<Variant::Ogi>()
                                   : remembered_ggn_response<Variant::Xiongqi>();
}

}  // namespace sanki::abi
