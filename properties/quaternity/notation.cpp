#include "properties/quaternity/notation.hpp"

#include <stdexcept>

namespace sanki::quaternity {

namespace {

template <class T>
T spelt(std::optional<T> value, std::string_view token) {
    if (!value) throw std::invalid_argument("not in the notation for matches: " + std::string(token));
    return *value;
}

/// The second part is empty if the mark is not there.
std::pair<std::string_view, std::string_view> split_at(std::string_view text, char mark) {
    const std::size_t place = text.find(mark);
    if (place == std::string_view::npos) return {text, {}};
    return {text.substr(0, place), text.substr(place + 1)};
}

std::optional<Kind> kind_lettered(std::string_view letter) {
    const std::size_t index = kind_letters.find(letter);
    if (letter.size() != 1 || index == std::string_view::npos) return std::nullopt;
    return static_cast<Kind>(index);
}

}  // namespace

std::vector<std::string_view> tokens_of(std::string_view text) {
    std::vector<std::string_view> tokens;
    while (!text.empty()) {
        const auto [token, rest] = split_at(text, ' ');
        if (!token.empty()) tokens.push_back(token);
        text = rest;
    }
    return tokens;
}

Setup read_setup(std::string_view text) {
    Setup setup;
    for (const std::string_view token : tokens_of(text)) {
        const auto [key, value] = split_at(token, '=');
        const auto [army, controller] = split_at(token, '>');
        if (key == "turn") {
            setup.seating.turn = spelt(parse<Player>(value), token);
        } else if (!value.empty()) {
            setup.seating.status[spelt(parse<Player>(key), token)] = spelt(parse<Status>(value), token);
        } else if (!controller.empty()) {
            setup.seating.control[spelt(parse<Army>(army), token)] = spelt(parse<Player>(controller), token);
        } else {
            setup.pieces.push_back(spelt(parse_piece(token), token));
        }
    }
    return setup;
}

Action read_action(std::string_view token) {
    if (token == "pass") return Pass{};
    if (token == "offer") return ProposeDraw{};
    if (token == "undo") return Undo{};
    if (const auto [verb, who] = split_at(token, ':'); !who.empty()) {
        const Player player = spelt(parse<Player>(who), token);
        if (verb == "accept" || verb == "refuse") return Respond{player, verb == "accept"};
        return Freeze{player, spelt(parse<Freeze::Cause>(verb), token)};
    }
    const auto [squares, letter] = split_at(token, '=');
    const auto [from, to] = split_at(squares, '-');
    Move move{spelt(parse_square(from), token), spelt(parse_square(to), token)};
    if (!letter.empty()) move.promotion = spelt(kind_lettered(letter), token);
    return move;
}

std::vector<Action> read_actions(std::string_view text) {
    std::vector<Action> actions;
    for (const std::string_view token : tokens_of(text)) actions.push_back(read_action(token));
    return actions;
}

std::string notation_of(const Action& action) {
    if (const auto* move = std::get_if<Move>(&action)) {
        std::string text = name(move->from).append(1, '-').append(name(move->to));
        if (move->promotion) text.append(1, '=').append(1, kind_letters[static_cast<std::size_t>(*move->promotion)]);
        return text;
    }
    if (const auto* response = std::get_if<Respond>(&action)) {
        return std::string(response->accept ? "accept:" : "refuse:").append(name(response->player));
    }
    if (const auto* freeze = std::get_if<Freeze>(&action)) {
        return std::string(name(freeze->cause)).append(1, ':').append(name(freeze->player));
    }
    if (is<Pass>(action)) return "pass";
    return is<Undo>(action) ? "undo" : "offer";
}

}  // namespace sanki::quaternity
