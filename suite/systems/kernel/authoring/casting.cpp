#include "suite/systems/kernel/authoring/casting.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

#include "suite/systems/kernel/authoring/heading.hpp"

namespace sanki::authoring {
namespace {

Token cast_piece(const Casting& casting, std::string_view piece) {
    const bool leads = std::isupper(piece.back()) != 0;
    const VariantRules& variant = rules_of(leads ? casting.lead_variant : casting.other_variant);
    const char role = static_cast<char>(std::toupper(piece.back()));
    const char letter = role == 'K'   ? variant.royal
                        : role == 'P' ? variant.foot_soldier
                        : role == 'Q' ? variant.back_rank[3]
                                      : role;
    const Prefix prefix = piece.front() == '+' ? Prefix::Plus : piece.front() == '-' ? Prefix::Minus : Prefix::None;
    return {letter, leads ? casting.lead : opponent(casting.lead), prefix, role == 'K'};
}

/// CAPT-1 to CAPT-4
Token spoils(const Casting& casting, Token victim) {
    const char letter = victim.letter() == 'T' ? 'F' : victim.letter();
    if (casting.lead_variant != Variant::Ogi) return {letter, victim.side()};
    return {casting.other_variant == Variant::Ogi ? letter : 'F', casting.lead};
}

Hands cast_hands(const Casting& casting, std::string_view text) {
    Hands hands;
    Seat holder = casting.lead;
    int count = 0;
    for (const char symbol : text) {
        if (symbol == '/') {
            holder = opponent(holder);
        } else if (std::isdigit(symbol) != 0) {
            count = (count * 10) + (symbol - '0');
        } else if (symbol != ' ') {
            for (count = std::max(count, 1); count > 0; --count) hands.add(holder, cast_piece(casting, {&symbol, 1}));
        }
    }
    return hands;
}

bool styles_match(std::string_view patterns, Variant lead, Variant other) {
    const auto fits = [](char pattern, Variant variant) {
        return pattern == '*' || pattern == rules_of(variant).style;
    };
    bool matched = false;
    for (const std::string_view pattern : words(patterns)) {
        if (fits(pattern[pattern.size() - 2], lead) && fits(pattern.back(), other)) matched = pattern.front() != '-';
    }
    return matched;
}

}  // namespace

Pairing Casting::pairing() const {
    Pairing seated;
    seated[lead] = lead_variant;
    seated[opponent(lead)] = other_variant;
    return seated;
}

std::string Casting::pairing_label() const {
    return fmt::format("{}-{}", name(pairing()[Seat::First]), name(pairing()[Seat::Second]));
}

std::string Casting::oriented(std::string_view text) const {
    std::string turned(text);
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (const auto square = parse_square(text.substr(at, 2))) {
            turned[at + 1] = static_cast<char>('1' + rank_for(lead, rank_of(*square)));
        }
    }
    return turned;
}

std::string Casting::content(std::string_view move) const {
    const std::size_t equals = move.find('=');
    const std::string squares = oriented(move.substr(0, equals));
    return fmt::format("[{},{},{}]", squares.size() == 4 ? json_string(squares.substr(0, 2)) : "null",
                       json_string(squares.substr(squares.size() - 2)),
                       equals == std::string_view::npos ? "null" : json_string(move.substr(equals + 1)));
}

Position Casting::position(std::string_view pieces) const {
    Position empty;
    empty.pairing = pairing();
    empty.to_move = lead;
    return changed(empty, pieces);
}

Position Casting::changed(Position position, std::string_view changes) const {
    const std::size_t bar = changes.find('|');
    for (const std::string_view change : words(changes.substr(0, bar))) {
        if (change.front() == 'x') {
            position.hands.add(lead, spoils(*this, cast_piece(*this, change.substr(1))));
            continue;
        }
        const std::string_view piece = change.substr(0, change.size() - 2);
        const Square square = parse_square(oriented(change.substr(piece.size()))).value();
        if (position.board[square]) position.board.take(square);
        if (piece != ".") position.board.put(square, cast_piece(*this, piece));
    }
    if (bar != std::string_view::npos) position.hands = cast_hands(*this, changes.substr(bar + 1));
    return position;
}

std::vector<Casting> castings(std::string_view patterns, Seat lead) {
    std::vector<Casting> matching;
    for (const Variant lead_variant : variants) {
        for (const Variant other_variant : variants) {
            if (styles_match(patterns, lead_variant, other_variant)) {
                matching.push_back({lead_variant, other_variant, lead});
            }
        }
    }
    return matching;
}

}  // namespace sanki::authoring
