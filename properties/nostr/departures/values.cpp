// The ends of each range of values, on each kind of event that has one.
#include <fmt/format.h>
#include <utf8.h>

#include "properties/nostr/departures/tables.hpp"

namespace sanki::nostr {
namespace {

struct WorkingEvent {
    std::string_view rule;
    std::string_view name;
    Target target;
    Outcome refused;
};

void add_work(ComputedTable& table) {
    using namespace words;
    constexpr WorkingEvent events[] = {{"DC-2", "Challenge", challenge, session_refused},
                                       {"OC-1", "Entry", entry, session_refused},
                                       {"PLY-7", "Ply", ply, stays_open},
                                       {"C3425-7", "Conclusion", claim, claim_refused}};
    for (const WorkingEvent& event : events) {
        const auto add = [&](std::string_view rule, std::string_view committed, int bits, bool is_met) {
            table.rows.push_back(
                {table.keep(fmt::format("{} {}", rule, event.rule)),
                 table.keep(fmt::format("{} with {} bits for a commitment to \"{}\"", event.name, bits, committed)),
                 is_met ? stands : event.refused,
                 {event.target.set("nonce", 2, committed), event.target.bits(bits)},
                 rule == "POW-3" && !is_met && event.refused == session_refused && !committed.empty()});
        };
        add("POW-4", "1", 0, false);
        add("POW-4", "6", 5, false);
        add("POW-4", "8", 7, false);
        add("POW-4", "10", 2, false);
        add("POW-4", "256", 0, false);
        add("POW-4", "99999999999999999999", 0, false);
        add("POW-3", "010", 8, false);
        for (const char* committed : {"", "-1", "0x0", "0e0", "0 ", "++0", "zero"}) add("POW-3", committed, 0, false);
        add("POW-4", "10", 10, true);
        add("POW-4", "2", 4, true);
        add("POW-3", "+03", 3, true);
    }
    table.rows.push_back(
        {"POW-3 TAG-6", "Difficulty before a line feed", claim_refused, {claim.set("nonce", 2, "0\n")}});
    table.rows.push_back({"POW-3", "Every nonce empty", stands, {(proposals | ply | claim).set("nonce", 1, "")}});
}

std::string_view text_of(ComputedTable& table, std::u32string_view points) {
    return table.keep(utf8::utf32to8(points));
}

void add_messages(ComputedTable& table) {
    using namespace words;
    for (const char32_t point : U"\x01\x08\x0B\x0E\x1F\x7F\x80\x9F\x202E\x2066") {  // And the NUL that ends them.
        table.rows.push_back({"TAG-7 DC-6",
                              table.keep(fmt::format("Message with U+{:04X} after a letter", std::uint32_t{point})),
                              session_refused,
                              {challenge.content(text_of(table, std::u32string{U'a', point}))}});
    }
    const auto add = [&](std::string_view phrase, const Outcome& outcome, std::string_view content) {
        table.rows.push_back({"DC-6", phrase, outcome, {challenge.content(content)}});
    };
    add("Message of 255 letters", stands, "<a*255>");
    add("Message of 128 letters with an accent each", session_refused, "<e\u0301*128>");
    add("Message with marks of direction and of joining", stands,
        text_of(table, U"\x200D\x200E\x200F\x061C\xFEFF\xAD"));
}

/// An unreadable Ply shows whether it conforms by taking the last place under the cap (SEL-4).
void add_ply_contents(ComputedTable& table) {
    using namespace words;
    for (const char32_t point : U"\x1F\x80\x202A") {  // And the NUL that ends them.
        table.rows.push_back({"PLY-6",
                              table.keep(fmt::format("Eighth Ply with U+{:04X} after a letter", std::uint32_t{point})),
                              stands,
                              {junk.content(text_of(table, std::u32string{U'a', point}))}});
    }
    const auto add = [&](std::string_view phrase, const Outcome& outcome, Edit edit) {
        table.rows.push_back({"PLY-6", phrase, outcome, {edit}});
    };
    add("Eighth Ply with U+007E, U+2028 and U+2069", stays_open, junk.content(text_of(table, U"~\x2028\x2069")));
    add("Eighth Ply that is a space", stays_open, junk.content(" "));
    add("Legal move padded to 256 code points", stands, ply.content("<move>< *240>"));
    add("Legal move padded to 257 code points", stays_open, ply.content("<move>< *241>"));
    add("Legal move before a carriage return", stays_open, ply.content("<move>\r"));
}

void add_filters(ComputedTable& table) {
    using namespace words;
    for (const char* filter :
         {"xeveryone", "everyonex", "Following", "following|", "rating", "rating|100|<stranger>|3426",
          "rating|100|<stranger>|3426|pergame|x", "rating|0100|<stranger>|3426|pergame",
          "rating|100|<^stranger>|3426|pergame", "rating|100|<stranger>|13426|pergame",
          "rating|100|<stranger>|34260|pergame", "rating|100|<stranger>|3426|xpergame",
          "rating|100|<stranger>|3426|pergamex", "elo|100|<stranger>|3426|pergame"}) {
        table.rows.push_back({"OC-2",
                              table.keep(fmt::format("Entry with the filter {}", filter)),
                              session_refused,
                              {entry.add(table.keep(fmt::format("filter|{}", filter)))}});
    }
    for (const char* tag : {"filter", "variant|self", "variant|Self|chess", "variant|other|chess"}) {
        table.rows.push_back({"OC-2",
                              table.keep(fmt::format("Entry with the tag {}", tag)),
                              session_refused,
                              {entry.drop("variant"), entry.add(tag)}});
    }
}

void add_periods(ComputedTable& table) {
    using namespace words;
    for (const char* period : {"+300|3", "300.0|3", "3e2|3", "300s|3", " 300|3", "300|03", "300|+3", "300|3.5",
                               "300|3 ", "300|3|040", "300|3|4e1", "300|3|-1", "-300|3", "300+3"}) {
        table.rows.push_back({"MATCH-4 TAG-6",
                              table.keep(fmt::format("Period written \"{}\"", period)),
                              session_refused,
                              {proposals.replace("time_control", table.keep(fmt::format("time_control|{}", period)))}});
    }
}

void add_names(ComputedTable& table) {
    using namespace words;
    table.rows.push_back({"TAG-6",
                          "Game of one letter and rules not held",
                          session_unverified,
                          {all_terms.set("game", 1, "g"), hold_none}});
    table.rows.push_back({"TAG-6 GS-8",
                          "Unknown variant and rules not held",
                          session_unverified,
                          {(challenge | session).set("variant", 2, "z9"), session.content("x"), hold_none}});
    table.rows.push_back({"RS-1", "Rule System with an abi of 1 byte", stands, {rule_system.set("abi", 1, "a")}});
    const auto refuse = [&](std::string_view rules, std::string_view phrase, Edit edit) {
        table.rows.push_back({rules, phrase, session_refused, {edit}});
    };
    refuse("RS-1 RS-6", "Rule System with an empty abi", rule_system.set("abi", 1, ""));
    refuse("RS-1 RS-6", "Rule System with U+007F in its abi", rule_system.set("abi", 1, "\x7F"));
    refuse("RS-1 RS-6", "Rule System with its module twice", rule_system.repeat("x"));
    refuse("RS-2 RS-6", "Rule System with its nonce twice", rule_system.repeat("nonce"));
    refuse("RS-3 RS-6", "Rule System with a bare url", rule_system.add("url"));
    refuse("RS-3 RS-6", "Rule System with a source and no url", rule_system.add("source||abc"));
}

ComputedTable value_table() {
    ComputedTable table;
    add_work(table);
    add_messages(table);
    add_ply_contents(table);
    add_filters(table);
    add_periods(table);
    add_names(table);
    return table;
}

}  // namespace

std::span<const Departure> value_departures() {
    static const ComputedTable table = value_table();
    return table.rows;
}

}  // namespace sanki::nostr
