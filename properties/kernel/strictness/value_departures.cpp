#include <algorithm>

#include "properties/kernel/strictness/departures.hpp"

namespace sanki::strictness {
namespace {

using Texts = std::span<const std::string_view>;

constexpr auto edge_times = std::to_array<std::string_view>(
    {"-1", "1099511627776", "0", "1099511627775", "1099511627776", "4294967296", "9223372036854775807",
     "9223372036854775808", "-9223372036854775808", "18446744073709551617"});
constexpr auto edge_counts = std::to_array<std::string_view>(
    {"0", "-1", "2147483648", "2147483647", "301", "4294967297", "9223372036854775808"});
constexpr auto edge_scores =
    std::to_array<std::string_view>({"49", "51", "-50", "150", "4294967346", "9223372036854775807"});

constexpr auto odd_statuses = std::to_array<std::string_view>({"", "Agreement", "draw1", "no move", "agreement\\n",
                                                               "abcdefghijklmnopqrstuvwxyzabcdef",
                                                               "abcdefghijklmnopqrstuvwxyzabcdefg", "\xC3\xA9"});
constexpr auto bad_seats = std::to_array<std::string_view>({"", "First", "white", "second "});
constexpr auto bad_variants = std::to_array<std::string_view>({"", "shogi", "Chess", "xiangqi", "\xC5\x8Dgi", "W"});

struct RefusedPosition {
    std::string_view text;  ///< As it is written in a JSON string.
    Tested rule;
};

constexpr auto refused_positions = std::to_array<RefusedPosition>({
    {"", "FEEN-1"},
    {"4k^3/8/8/8/8/8/8/R3K^3 W/w", "FEEN-1"},
    {"4k^3/8/8/8/8/8/8/R3K^3 / W/w ", "FEEN-1"},
    {"4k^3/8/8/8/8/8/8/R3K^3 / W/w\\n", "FEEN-1"},
    {" 4k^3/8/8/8/8/8/8/R3K^3 / W/w", "FEEN-1"},
    {"4k^3/8/8/8/8/8/8/R3K^3  / W/w", "FEEN-1"},
    {"4k^3/8/8/8/8/8/8/R3K^3 / W/w 0 1", "FEEN-1"},
    {"4k^3/8/8/8/8/8/R3K^3 / W/w", "FEEN-2"},
    {"4k^3/8/R3K^3 / W/w", "FEEN-2"},
    {"4k^3/8/8/8/8/8/8/8/R3K^3 / W/w", "FEEN-2"},
    {"4k^3/8/8/8//8/8/8/R3K^3 / W/w", "FEEN-2"},
    {"4k^3/8/8/7/8/8/8/R3K^3 / W/w", "FEEN-2"},
    {"4k^3/8/8/8/8/8/8/R3K^3N / W/w", "FEEN-2"},
    {"4k^3/44/8/8/8/8/8/R3K^3 / W/w", "FEEN-3"},
    {"4k^3/8/8/8/8/8/8/R12K^3 / W/w", "FEEN-3"},
    {"4k^3/08/8/8/8/8/8/R3K^3 / W/w", "FEEN-3"},
    {"4k^3/8/8/8/8/8/8/0R3K^3 / W/w", "FEEN-3"},
    {"4k'^3/8/8/8/8/8/8/R3K^3 / W/w", "FEEN-4"},
    {"4k^3/8/8/8/8/8/8/+-R3K^3 / W/w", "FEEN-4"},
    {"4k^3/8/8/8/8/8/8/R3K^3 1F/ J/j", "FEEN-5"},
    {"4k^3/8/8/8/8/8/8/R3K^3 02F/ J/j", "FEEN-5"},
    {"4k^3/8/8/8/8/8/8/R3K^3 F J/j", "FEEN-5"},
    {"4k^3/8/8/8/8/8/8/R3K^3 FF/ J/j", "FEEN-6"},
    {"4k^3/8/8/8/8/8/8/R3K^3 2FBF/ J/j", "FEEN-6"},
    {"4k^3/8/8/8/8/8/8/R3K^3 B2F/ J/j", "FEEN-7"},
    {"4k^3/8/8/8/8/8/8/R3K^3 /rb J/j", "FEEN-7"},
    {"4k^3/8/8/8/8/8/8/R3K^3 / W/J", "FEEN-8"},
    {"4k^3/8/8/8/8/8/8/R3K^3 / w/w", "FEEN-8"},
    {"4k^3/8/8/8/8/8/8/R3K^3 / S/s", "FEEN-8"},
    {"4k^3/8/8/8/8/8/8/R3K^3 62F/ J/j", "FEEN-9"},
    {"4k^3/8/8/8/8/8/8/R3K^3 4294967298F/ J/j", "FEEN-9"},
});

bool is_hex(const Node& node) { return node.type == abi::JsonType::String && node.text.size() == 66; }

void set_string(Node& node, std::string_view written) {
    node.type = abi::JsonType::String;
    node.text.assign(1, '"').append(written).push_back('"');
}

Tested spoil_hex(Node& node, std::uint8_t way) {
    const std::string hex(between_quotes(node));
    std::string upper = hex;
    std::ranges::transform(hex, upper.begin(), [](char digit) {
        return digit >= 'a' && digit <= 'f' ? static_cast<char>(digit - 'a' + 'A') : digit;
    });
    const std::array<std::string, 8> spoilt{upper, hex.substr(1), hex + "0",           "g" + hex.substr(1), upper,
                                            "",    hex + "\\n",   "0x" + hex.substr(2)};
    set_string(node, option(spoilt, way));
    return "ABI-17";
}

Tested give_second_the_move(Node& request) {
    Node* position = find_named(request, "position");
    if (position == nullptr) return {};
    set_string(*position, "4k^3/8/8/8/8/8/8/R3K^3 / w/W");
    return "MODEL-2";
}

}  // namespace

Tested use_edge_number(Node& request, const Alteration& how) {
    Node* number = pick_place(request, how.place, [](const Node& node) {
        return node.type == abi::JsonType::Integer || (node.name == "time_control" && !node.is_container());
    });
    if (number == nullptr) return {};
    const auto set = [&](Texts edges, Tested rule) {
        number->text = option(edges, how.way);
        return rule;
    };
    const std::string& name = number->name;
    if (name == "time_control") return set(how.detail % 2 == 0 ? Texts(edge_counts) : Texts(edge_times), "ABI-19");
    if (name == "first" || name == "second") return set(edge_scores, "ABI-24");
    if (name == "step" || name == "cap" || name == "period" || name == "plies_in_period")
        return set(edge_counts, "ABI-16");
    return set(edge_times, "ABI-15");
}

Tested use_bad_text(Node& request, const Alteration& how) {
    const auto is_word = [](const Node& node) {
        return node.name == "status" || node.name == "invoker" || node.name == "variant";
    };
    Node* word = pick_place(request, how.place, is_word);
    Node* hex = pick_place(request, how.place, is_hex);
    if (hex != nullptr && (word == nullptr || how.detail % 3 != 0)) return spoil_hex(*hex, how.way);
    if (word == nullptr) return {};
    const auto set = [&](Texts texts, Tested rule) {
        set_string(*word, option(texts, how.way));
        return rule;
    };
    if (word->name == "status") return set(odd_statuses, "ABI-23");
    return word->name == "invoker" ? set(bad_seats, "ABI-18") : set(bad_variants, "OP-2");
}

Tested use_bad_position(Node& request, const Alteration& how) {
    Node* position = find_named(request, "position");
    if (position == nullptr) return {};
    const RefusedPosition refused = option(refused_positions, how.way);
    set_string(*position, refused.text);
    return refused.rule;
}

Tested use_bad_terms(Node& request, const Alteration& how) {
    Node* terms = find_named(request, "session");
    if (terms == nullptr) return {};
    if (how.way % 2 == 0) return give_second_the_move(*terms);
    const Node* first = find_named(*terms, "first");
    Node* second = find_named(*terms, "second");
    if (first == nullptr || second == nullptr) return {};
    second->text = first->text;
    return "MODEL-2";
}

/// A bad position together with a bad value, which is reported before it or after it.
Tested clash_errors(Node& request, const Alteration& how) {
    if (find_named(request, "session") == nullptr) return {};
    const Alteration position{.way = how.bad_position};
    if ((how.second_to_move ? give_second_the_move(request) : use_bad_position(request, position)).empty()) return {};
    const std::string_view member =
        option(std::array{"cutoff", "start", "created_at", "time_control", "first", "step"}, how.clashing_member);
    if (Node* value = find_named(request, member); value != nullptr && use_edge_number(*value, how).empty()) {
        use_bad_text(*value, how);
    }
    return "ABI-31";
}

}  // namespace sanki::strictness
