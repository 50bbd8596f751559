#include <algorithm>
#include <charconv>
#include <tuple>

#include "properties/kernel/model/notation.hpp"
#include "properties/kernel/model/planted.hpp"

namespace sanki::model {
namespace {

/// In the order of `Variant`.
constexpr std::string_view style_letters = "WJC";

struct HandItem {
    std::size_t count;
    Token token;
};

/// FEEN-7
auto hand_order(const HandItem& item) {
    const Token& token = item.token;
    const std::size_t prefix = std::string_view("-+ ").find(token.prefix);
    return std::tuple(most_pieces - item.count, token.letter, token.side, prefix, token.royal, token.derived);
}

char in_case_of(Side side, char letter) { return side == Side::First ? letter : static_cast<char>(letter - 'A' + 'a'); }

bool starts_with_digit(std::string_view text) { return !text.empty() && text[0] >= '0' && text[0] <= '9'; }

/// A run or a count: adjacent digits form one number, with no leading zero (FEEN-3).
std::optional<std::size_t> read_number(std::string_view& text, std::size_t most_digits) {
    const std::string_view digits = text.substr(0, most_digits);
    std::size_t number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    if (error != std::errc{} || text[0] == '0' || number > most_pieces) return std::nullopt;
    text.remove_prefix(static_cast<std::size_t>(end - digits.data()));
    return number;
}

/// FEEN-4
std::optional<Token> read_token(std::string_view& text) {
    Token token;
    if (skip(text, "+")) {
        token.prefix = '+';
    } else if (skip(text, "-")) {
        token.prefix = '-';
    }
    if (text.empty()) return std::nullopt;
    token.side = text[0] >= 'a' ? Side::Second : Side::First;
    token.letter = token.side == Side::First ? text[0] : static_cast<char>(text[0] - 'a' + 'A');
    if (token.letter < 'A' || token.letter > 'Z') return std::nullopt;
    text.remove_prefix(1);
    token.royal = skip(text, "^");
    token.derived = skip(text, "'");
    return token;
}

/// FEEN-2, FEEN-3
bool read_rank(std::string_view& text, int rank, Board& board) {
    int file = 'a';
    while (file <= 'h') {
        if (starts_with_digit(text)) {
            const auto run = read_number(text, planted("feen-digits-summed") ? 1 : text.size());
            if (!run) return false;
            file += static_cast<int>(*run);
        } else {
            const auto token = read_token(text);
            if (!token) return false;
            board[{file++, rank}] = *token;
        }
    }
    return file == 'h' + 1;
}

/// FEEN-2
bool read_placement(std::string_view& text, Board& board) {
    for (int rank = 8; rank >= 1; --rank) {
        if (!read_rank(text, rank, board)) return false;
        if (planted("feen-short-board") && text.starts_with(' ')) break;
        if (rank > 1 && !skip(text, "/")) return false;
    }
    return true;
}

/// FEEN-5 to FEEN-7. It reads up to and including `end`.
bool read_hand(std::string_view& text, std::string_view end, Hand& hand) {
    std::optional<HandItem> previous;
    while (!skip(text, end)) {
        const bool counted = starts_with_digit(text);
        const auto count = counted ? read_number(text, text.size()) : std::optional<std::size_t>(1);
        if (!count || (counted && *count < 2)) return false;
        const auto token = read_token(text);
        if (!token || std::ranges::count(hand, *token) > 0) return false;
        const HandItem item{*count, *token};
        if (previous && hand_order(item) < hand_order(*previous) && !planted("hand-order-unchecked")) return false;
        hand.insert(hand.end(), item.count, item.token);
        previous = item;
    }
    return true;
}

bool read_style(std::string_view& text, Side side, Board& board) {
    for (const Variant variant : {Variant::Chess, Variant::Ogi, Variant::Xiongqi}) {
        const char letter = in_case_of(side, style_letters[static_cast<std::size_t>(variant)]);
        board.variants[side] = variant;
        if (skip(text, {&letter, 1})) return true;
    }
    return false;
}

/// FEEN-8
bool read_styles(std::string_view& text, Position& position) {
    position.to_move = !text.empty() && text[0] >= 'a' ? Side::Second : Side::First;
    return read_style(text, position.to_move, position.board) && skip(text, "/") &&
           read_style(text, other(position.to_move), position.board);
}

void write_token(const Token& token, std::string& text) {
    if (token.prefix != no_prefix) text += token.prefix;
    text += in_case_of(token.side, token.letter);
    if (token.royal) text += '^';
    if (token.derived) text += '\'';
}

void write_rank(const Board& board, int rank, std::string& text) {
    for (int file = 'a'; file <= 'h'; ++file) {
        if (!board[{file, rank}].empty()) {
            write_token(board[{file, rank}], text);
        } else if (file > 'a' && board[{file - 1, rank}].empty()) {
            ++text.back();
        } else {
            text += '1';
        }
    }
}

void write_hand(const Hand& hand, std::string& text) {
    std::vector<HandItem> items;
    for (const Token& token : hand) {
        if (std::ranges::count(items, token, &HandItem::token) > 0) continue;
        items.push_back({static_cast<std::size_t>(std::ranges::count(hand, token)), token});
    }
    std::ranges::sort(items, {}, [](const HandItem& item) {
        return hand_order(planted("hand-written-by-letter") ? HandItem{1, item.token} : item);
    });
    for (const HandItem& item : items) {
        if (item.count > 1) text += std::to_string(item.count);
        write_token(item.token, text);
    }
}

char style_of(const Board& board, Side side) {
    return in_case_of(side, style_letters[static_cast<std::size_t>(board.variants[side])]);
}

}  // namespace

std::size_t count_pieces(const Position& position) {
    const auto empty_squares = static_cast<std::size_t>(std::ranges::count_if(position.board.tokens, &Token::empty));
    return scan_order.size() - empty_squares + position.hands.first.size() + position.hands.second.size();
}

std::optional<Position> read_feen(std::string_view text) {
    if (planted("feen-space-trimmed")) text = text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
    Position position;
    const bool well_spelled =
        read_placement(text, position.board) && skip(text, " ") && read_hand(text, "/", position.hands.first) &&
        read_hand(text, " ", position.hands.second) && read_styles(text, position) && text.empty();
    if (!well_spelled || count_pieces(position) > most_pieces) return std::nullopt;
    return position;
}

std::string write_feen(const Position& position) {
    std::string text;
    for (int rank = 8; rank >= 1; --rank) {
        write_rank(position.board, rank, text);
        text += rank > 1 ? '/' : ' ';
    }
    write_hand(position.hands.first, text);
    text += '/';
    write_hand(position.hands.second, text);
    text += {' ', style_of(position.board, position.to_move), '/', style_of(position.board, other(position.to_move))};
    return text;
}

}  // namespace sanki::model
