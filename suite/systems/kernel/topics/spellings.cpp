#include <fmt/format.h>

#include <array>
#include <cctype>
#include <string>
#include <utility>

#include "engine/position/feen.hpp"
#include "suite/systems/kernel/topics/topics.hpp"

namespace sanki::authoring {
namespace {

/// A legal move of one kind. It is spelt in every way in the first of its castings, and in some ways in the others.
struct MoveKind {
    std::string_view name, pairings, pieces, move, changes;
};

constexpr auto move_kinds = std::to_array<MoveKind>({
    {"castling", "**", "Ke1 +Rh1 kb8", "e1g1", ".e1 .h1 Kg1 Rf1"},
    {"promotion", "W* C*", "Pc7 Kb1 kg5 rh6", "c7c8=knight", ".c7 Nc8"},
    {"fu-promotion", "J*", "Pc7 Kb1 kg5 rh6", "c7c8", ".c7 Tc8"},
    {"drop", "J*", "Kb1 kg5 rh6 | P/", "d4=fu", "Pd4 | /"},
});

/// In a pattern, {from}, {to} and {actor} are the three elements as JSON. {origin}, {square} and {name} are their
/// bare texts, and in capitals those are in upper case.
struct Spelling {
    std::string_view name, rule, pattern;
};

constexpr auto refused_spellings = std::to_array<Spelling>({
    {"two-elements", "MOVE-1", "[{from},{to}]"},
    {"no-origin", "MOVE-1", "[{to},{actor}]"},
    {"four-elements", "MOVE-1", "[{from},{to},{actor},null]"},
    {"trailing-comma", "MOVE-1", "[{from},{to},{actor},]"},
    {"trailing-text", "MOVE-1", "[{from},{to},{actor}]x"},
    {"twice", "MOVE-1", "[{from},{to},{actor}][{from},{to},{actor}]"},
    {"nested", "MOVE-1", "[[{from},{to},{actor}]]"},
    {"object", "MOVE-1", R"({{"0":{from},"1":{to},"2":{actor},"length":3}})"},
    {"byte-order-mark", "MOVE-1", "\xEF\xBB\xBF[{from},{to},{actor}]"},
    {"no-break-space", "MOVE-1", "[{from},{to},{actor}]\xC2\xA0"},
    {"257-bytes", "MOVE-1", "{content:<257}"},
    {"bare-squares", "MOVE-1", "{origin}{square}{name}"},
    {"upper-case-destination", "MOVE-2", R"([{from},"{SQUARE}",{actor}])"},
    {"padded-destination", "MOVE-2", R"([{from},"{square} ",{actor}])"},
    {"destination-with-a-newline", "MOVE-2", R"([{from},"{square}\n",{actor}])"},
    {"destination-in-an-array", "MOVE-2", "[{from},[{to}],{actor}]"},
    {"long-origin", "MOVE-2", R"(["{origin}0",{to},{actor}])"},
    {"origin-false", "MOVE-2", "[false,{to},{actor}]"},
    {"origin-in-an-array", "MOVE-2", "[[{from}],{to},{actor}]"},
    {"empty-actor", "MOVE-2", R"([{from},{to},""])"},
    {"actor-zero", "MOVE-2", "[{from},{to},0]"},
    {"actor-in-an-array", "MOVE-2", "[{from},{to},[{actor}]]"},
    {"upper-case-actor", "MOVE-2", R"([{from},{to},"{NAME}"])"},
    {"actor-with-a-newline", "MOVE-2", R"([{from},{to},"{name}\n"])"},
});

constexpr auto accepted_spellings = std::to_array<Spelling>({
    {"white-space", "MOVE-1", "\t[ {from} ,\r{to},\n{actor} ] "},
    {"escapes", "MOVE-1", "[{escaped_from},{escaped_to},{escaped_actor}]"},
    {"256-bytes", "MOVE-1", "{content:>256}"},
});

std::string spelt(const Spelling& spelling, const std::string& content) {
    const std::size_t first = content.find(',');
    const std::size_t second = content.rfind(',');
    const std::string from = content.substr(1, first - 1);
    const std::string to = content.substr(first + 1, second - first - 1);
    const std::string actor = content.substr(second + 1, content.size() - second - 2);
    const auto bare = [](const std::string& json) { return json == "null" ? json : json.substr(1, json.size() - 2); };
    const auto upper = [&](const std::string& json) {
        std::string text = bare(json);
        for (char& letter : text) letter = static_cast<char>(std::toupper(letter));
        return text;
    };
    const auto escaped = [](const std::string& json) {
        return json == "null" ? json : fmt::format(R"("\u{:04x}{})", int{json[1]}, json.substr(2));
    };
    return fmt::format(fmt::runtime(spelling.pattern), fmt::arg("content", content), fmt::arg("from", from),
                       fmt::arg("to", to), fmt::arg("actor", actor), fmt::arg("origin", bare(from)),
                       fmt::arg("square", bare(to)), fmt::arg("name", bare(actor)), fmt::arg("SQUARE", upper(to)),
                       fmt::arg("NAME", upper(actor)), fmt::arg("escaped_from", escaped(from)),
                       fmt::arg("escaped_to", escaped(to)), fmt::arg("escaped_actor", escaped(actor)));
}

void spell_kind(Topic& topic, const MoveKind& kind, const Casting& casting, bool in_every_way) {
    const Position before = casting.position(kind.pieces);
    Position after = casting.changed(before, kind.changes);
    after.to_move = opponent(before.to_move);
    // Castling and promotion share out the spellings, so that each pairing meets them all.
    std::size_t turn = kind.name == "castling" ? 0 : 1;
    const auto asked = [&](const Spelling& spelling, std::string_view note) -> RequestCase& {
        const std::string id =
            fmt::format("{}/{}/{}/{}", kind.name, spelling.name, casting.pairing_label(), name(casting.lead));
        return topic.request(id, spelling.rule, fmt::format("A {} that is {}.", kind.name, note))
            .applies(to_feen(before), spelt(spelling, casting.content(kind.move)));
    };
    for (const Spelling& spelling : refused_spellings) {
        if (in_every_way || turn++ % 2 == 0) asked(spelling, "misspelt does not parse").fails("illegal");
    }
    for (const Spelling& spelling : accepted_spellings) {
        if (in_every_way || turn++ % 2 == 0)
            asked(spelling, "spelt unusually is played").gives_position(to_feen(after));
    }
}

}  // namespace

void write_spellings(Topic& topic) {
    for (const MoveKind& kind : move_kinds) {
        for (bool is_first = true; const Casting& casting : castings(kind.pairings, Seat::First)) {
            spell_kind(topic, kind, casting, std::exchange(is_first, false));
        }
    }
    // In these pairings only second drops.
    for (const Casting& casting : castings("JW JC", Seat::Second)) spell_kind(topic, move_kinds.back(), casting, true);
}

}  // namespace sanki::authoring
