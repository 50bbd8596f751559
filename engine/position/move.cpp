#include "engine/position/move.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace sanki {
namespace {

constexpr std::array<std::string_view, 10> actor_names{"bear",   "bishop",   "chariot", "empress", "fu",
                                                       "knight", "princess", "queen",   "rook",    "unknown"};

/// The elements of a content: a string, or nothing for null.
using Triple = std::array<std::optional<std::string_view>, 3>;

std::optional<Actor> parse_actor(std::string_view text) {
    const auto is_letter = [](char c) { return c >= 'a' && c <= 'z'; };
    if (text.empty() || text.size() > 16 || !std::ranges::all_of(text, is_letter)) return std::nullopt;
    const auto index = std::ranges::find(actor_names, text) - actor_names.begin();
    return std::min(static_cast<Actor>(index), Actor::Unknown);
}

/// MOVE-2, MOVE-3
tl::expected<Move, Refusal> read_triple(const Triple& triple) {
    const auto& [from_text, to_text, actor_text] = triple;
    const auto from = parse_square(from_text.value_or(""));
    const auto to = parse_square(to_text.value_or(""));
    const auto actor = actor_text ? parse_actor(*actor_text) : Actor::Null;
    if ((from_text && !from) || !to || !actor) return tl::unexpected(Refusal::BadElement);
    if (from ? *from == *to : *actor == Actor::Null) return tl::unexpected(Refusal::NotAMove);
    return Move{from, *to, *actor};
}

/// Nearly every content is a plain board move or a drop as MOVE-4 spells it, and needs no JSON parser.
[[gnu::flatten]] tl::expected<Move, Refusal> read_canonical(std::string_view text) {
    if (text.size() == 16 && text.starts_with("[\"") && text.substr(4, 3) == "\",\"" && text.ends_with("\",null]")) {
        return read_triple({text.substr(2, 2), text.substr(7, 2), std::nullopt});
    }
    if (text.size() > 14 && text.starts_with("[null,\"") && text.substr(9, 3) == "\",\"" && text.ends_with("\"]")) {
        return read_triple({std::nullopt, text.substr(7, 2), text.substr(12, text.size() - 14)});
    }
    return tl::unexpected(Refusal::NotATriple);
}

/// MOVE-1
tl::expected<Move, Refusal> read_any_spelling(std::string_view text) {
    // The library would pass over a byte order mark, and stop at a NUL.
    const std::size_t start = text.find_first_not_of(" \t\r\n");
    if (start == std::string_view::npos || text[start] != '[' || text.find('\0') != std::string_view::npos) {
        return tl::unexpected(Refusal::NotATriple);
    }
    const auto elements = nlohmann::json::parse(text, nullptr, false);
    Triple triple;
    if (!elements.is_array() || elements.size() != triple.size()) return tl::unexpected(Refusal::NotATriple);
    for (std::size_t i = 0; i < triple.size(); ++i) {
        if (elements[i].is_null()) continue;
        if (!elements[i].is_string()) return tl::unexpected(Refusal::BadElement);
        triple[i] = elements[i].get_ref<const std::string&>();
    }
    return read_triple(triple);
}

}  // namespace

tl::expected<Move, Refusal> parse_move(std::string_view content) {
    if (content.size() > max_content_bytes) return tl::unexpected(Refusal::TooLong);
    const auto move = read_canonical(content);
    return move ? move : read_any_spelling(content);
}

std::string to_content(Move move) {
    std::string text = move.from ? R"(["..","..",null])" : R"([null,"..",null])";
    if (move.from) name(*move.from).copy(&text[2], 2);
    name(move.to).copy(&text[7], 2);
    if (move.actor != Actor::Null) {
        text.resize(11);
        text.append("\"").append(actor_names[static_cast<std::size_t>(move.actor)]).append("\"]");
    }
    return text;
}

Actor actor_for(Variant variant, char letter) {
    const bool xiongqi = variant == Variant::Xiongqi;
    switch (letter) {
        case 'R': return xiongqi ? Actor::Chariot : Actor::Rook;
        case 'B': return xiongqi ? Actor::Bear : Actor::Bishop;
        case 'N': return Actor::Knight;
        case 'Q': return variant == Variant::Chess ? Actor::Queen : Actor::Null;
        case 'I': return variant == Variant::Ogi ? Actor::Princess : Actor::Null;
        case 'F': return variant == Variant::Ogi ? Actor::Fu : Actor::Null;
        case 'E': return xiongqi ? Actor::Empress : Actor::Null;
        default: return Actor::Null;
    }
}

}  // namespace sanki
