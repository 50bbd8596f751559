#include "engine/position/feen.hpp"

#include <algorithm>
#include <tuple>
#include <vector>

namespace sanki {
namespace {

struct HandItem {
    int count;
    Token token;

    /// FEEN-7
    auto order() const {
        const int prefix = token.prefix() == Prefix::None ? 3 : static_cast<int>(token.prefix());
        return std::tuple(-count, token.letter(), token.side(), prefix, token.royal(), token.derived());
    }
};

/// Each `read_` function consumes one production of the grammar, or says why it cannot.
class FeenReader {
  public:
    explicit FeenReader(std::string_view text) : text_(text) {}

    tl::expected<Position, FeenError> read() {
        Fault fault = check_fields();
        if (!fault) fault = read_placement();
        if (!fault) fault = read_hand(Seat::First, '/');
        if (!fault) fault = read_hand(Seat::Second, ' ');
        if (!fault) fault = read_styles();
        if (fault) return tl::unexpected(FeenError{*fault, at_});
        return position_;
    }

  private:
    using Fault = std::optional<Reason>;
    static constexpr Reason bad_shape{"FEEN-2", "the board is not 8 ranks of 8 squares"};
    static constexpr Reason bad_token{"FEEN-4", "this is not a piece"};

    char peek() const { return at_ < text_.size() ? text_[at_] : '\0'; }
    bool at_digit() const { return peek() >= '0' && peek() <= '9'; }
    bool skip(char expected) {
        const bool found = peek() == expected;
        if (found) ++at_;
        return found;
    }

    Fault check_fields() {
        int spaces = 0;
        for (at_ = 0; at_ < text_.size(); ++at_) {
            if (peek() < ' ' || peek() > '~') return Reason{"FEEN-1", "this byte is not printable ASCII"};
            if (peek() != ' ') continue;
            if (++spaces > 2 || at_ == 0 || text_[at_ - 1] == ' ')
                return Reason{"FEEN-1", "this space is one too many"};
        }
        if (spaces < 2) return Reason{"FEEN-1", "there are fewer than three fields"};
        at_ = 0;
        return std::nullopt;
    }

    /// Adjacent digits are one number. It is 0 if it starts with a zero, and stops growing once it is too large.
    int read_number() {
        const bool leading_zero = peek() == '0';
        int number = 0;
        for (; at_digit(); ++at_) number = std::min((number * 10) + (peek() - '0'), max_pieces + 1);
        return leading_zero ? 0 : number;
    }

    std::optional<Token> read_token() {
        Prefix prefix = Prefix::None;
        if (skip('+')) {
            prefix = Prefix::Plus;
        } else if (skip('-')) {
            prefix = Prefix::Minus;
        }
        const Seat side = peek() >= 'a' ? Seat::Second : Seat::First;
        const int index = peek() - letter_in_case('A', side);
        if (index < 0 || index >= 26) return std::nullopt;
        ++at_;
        const bool royal = skip('^');
        const bool derived = skip('\'');
        return Token(static_cast<char>('A' + index), side, prefix, royal, derived);
    }

    Fault read_placement() {
        for (int rank = 7; rank >= 0; --rank) {
            int file = 0;
            while (peek() != '/' && peek() != ' ') {
                if (at_digit()) {
                    const int run = read_number();
                    if (run < 1 || run > 8) return Reason{"FEEN-3", "a run of empty squares is not from 1 to 8"};
                    file += run;
                } else if (const auto token = read_token()) {
                    if (file < 8) position_.board.put(square_at(file, rank), *token);
                    ++file;
                } else {
                    return bad_token;
                }
                if (file > 8) return bad_shape;
            }
            if (file < 8 || !skip(rank > 0 ? '/' : ' ')) return bad_shape;
        }
        return std::nullopt;
    }

    Fault read_hand(Seat holder, char end) {
        std::optional<HandItem> previous;
        while (!skip(end)) {
            if (peek() == '/' || peek() == ' ')
                return Reason{"FEEN-5", "the second field is not two hands around a slash"};
            const bool counted = at_digit();
            const int count = counted ? read_number() : 1;
            if (counted && count < 2) return Reason{"FEEN-5", "a count is below 2 or starts with a zero"};
            const auto token = read_token();
            if (!token) return bad_token;
            const HandItem item{count, *token};
            if (std::ranges::binary_search(position_.hands[holder], *token)) {
                return Reason{"FEEN-6", "a token appears twice in a hand"};
            }
            if (previous && item.order() < previous->order()) return Reason{"FEEN-7", "the hand is out of order"};
            if (piece_count(position_) + count > max_pieces) return Reason{"FEEN-9", "there are more than 64 pieces"};
            for (int i = 0; i < count; ++i) position_.hands.add(holder, *token);
            previous = item;
        }
        return std::nullopt;
    }

    Fault read_styles() {
        const std::string_view field = text_.substr(at_);
        const auto variant_of = [](char style, Seat side) {
            return std::ranges::find(variants, style,
                                     [side](Variant v) { return letter_in_case(rules_of(v).style, side); });
        };
        if (field.size() == 3 && field[1] == '/') {
            const Seat mover = position_.to_move = field[0] >= 'a' ? Seat::Second : Seat::First;
            const auto own = variant_of(field[0], mover);
            const auto other = variant_of(field[2], opponent(mover));
            if (own != variants.end() && other != variants.end()) {
                position_.pairing[mover] = *own;
                position_.pairing[opponent(mover)] = *other;
                return std::nullopt;
            }
        }
        return Reason{"FEEN-8", "the third field is not two of W, J and C around a slash, one in each case"};
    }

    std::string_view text_;
    std::size_t at_ = 0;
    Position position_;
};

void append_rank(std::string& text, const Board& board, int rank) {
    for (int file = 0; file < 8; ++file) {
        if (const Token token = board[square_at(file, rank)]) {
            text += name(token);
        } else if (file > 0 && !board[square_at(file - 1, rank)]) {
            ++text.back();
        } else {
            text += '1';
        }
    }
}

void append_hand(std::string& text, std::span<const Token> hand) {
    std::vector<HandItem> items;
    for (const Token token : hand) {
        if (items.empty() || items.back().token != token) items.push_back({0, token});
        ++items.back().count;
    }
    std::ranges::sort(items, {}, &HandItem::order);
    for (const HandItem& item : items) {
        if (item.count > 1) text += std::to_string(item.count);
        text += name(item.token);
    }
}

}  // namespace

tl::expected<Position, FeenError> parse_feen(std::string_view text) { return FeenReader(text).read(); }

std::string to_feen(const Position& position) {
    std::string text;
    text.reserve(96);
    for (int rank = 7; rank >= 0; --rank) {
        append_rank(text, position.board, rank);
        text += rank > 0 ? '/' : ' ';
    }
    for (const Seat holder : seats) {
        append_hand(text, position.hands[holder]);
        text += holder == Seat::First ? '/' : ' ';
    }
    const auto style = [&](Seat side) { return letter_in_case(rules_of(position.pairing[side]).style, side); };
    text += {style(position.to_move), '/', style(opponent(position.to_move))};
    return text;
}

std::string describe(const FeenError& error) {
    return "position, at byte " + std::to_string(error.offset) + ": " + std::string(error.reason.text) + " (" +
           std::string(error.reason.rule) + ")";
}

}  // namespace sanki
