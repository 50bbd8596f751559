#include <fmt/format.h>

#include <algorithm>

#include "suite/systems/kernel/topics/topics.hpp"

namespace sanki::authoring {
namespace {

/// Candidates are written `a@60`, or `!a@60` if illegal, and the boundary is 100.
struct Race {
    std::string_view name, rules, note;
    int cap;
    std::string_view candidates, selected;
    Level level = Level::Required;
};

std::string candidates_json(const std::vector<std::string_view>& candidates) {
    std::string list;
    for (std::string_view candidate : candidates) {
        const bool legal = !candidate.starts_with('!');
        if (!legal) candidate.remove_prefix(1);
        const std::size_t at = candidate.find('@');
        list += fmt::format(R"({}{{"id":"{}","created_at":{},"legal":{}}})", list.empty() ? "" : ",",
                            candidate.substr(0, at), candidate.substr(at + 1), legal);
    }
    return list;
}

struct Charge {
    std::string_view name, rules, note, control, clock;
    std::int64_t elapsed;
    std::string_view after;  ///< Empty if it flags.
};

void charge(Topic& topic, const Charge& row) {
    topic.request(fmt::format("{}/{}", row.name, row.elapsed), fmt::format("{} OP-13", row.rules), row.note)
        .asks(fmt::format(R"({{"op":"clock","time_control":{},"clock":{},"elapsed":{}}})", row.control,
                          clock_json(row.clock), row.elapsed))
        .gives(row.after.empty() ? R"({"kind":"flagged"})"
                                 : fmt::format(R"({{"clock":{},"kind":"continued"}})", clock_json(row.after)));
}

using Outcomes = std::initializer_list<std::pair<std::int64_t, std::string_view>>;

void single_charges(Topic& topic) {
    const auto charges = [&](std::string_view name, std::string_view rules, std::string_view note,
                             std::string_view control, std::string_view clock, Outcomes outcomes) {
        for (const auto& [elapsed, after] : outcomes)
            charge(topic, {name, rules, note, control, clock, elapsed, after});
    };
    charges("bank", "CLOCK-4 CLOCK-9 CLOCK-2 OPEN-5 LAW-15", "A bank may be spent to 0, and no further.",
            "[[300,null,null]]", "0,4,10", {{0, "0,5,10"}, {9, "0,5,1"}, {10, "0,5,0"}, {11, ""}});
    charges("bank-increment", "CLOCK-4 CLOCK-9 CLOCK-11",
            "A bank's increment arrives after the Ply, and cannot be spent on it.", "[[300,3,null]]", "0,0,10",
            {{0, "0,1,13"}, {10, "0,1,3"}, {11, ""}, {13, ""}});
    charges("bank-grows", "CLOCK-4 CLOCK-9", "Increments may take a bank past its duration.", "[[300,3,null]]",
            "0,0,300", {{0, "0,1,303"}, {2, "0,1,301"}});
    charges("empty-bank", "CLOCK-9 LAW-15", "An empty bank pays a charge of 0.", "[[300,3,null]]", "0,7,0",
            {{0, "0,8,3"}, {1, ""}});
    charges("per-move", "CLOCK-8 CLOCK-6 CLOCK-11", "A quota of one Ply with no duration is a time for each move.",
            "[[0,30,1]]", "0,0,0", {{0, "0,0,0"}, {30, "0,0,0"}, {31, ""}});
    charges("no-time-at-all", "CLOCK-9 CLOCK-2", "With no time at all, only a charge of 0 is paid.", "[[0,0,1]]",
            "0,0,0", {{0, "0,0,0"}, {1, ""}});
    charges("quota", "CLOCK-7 CLOCK-6 CLOCK-9", "A quota's increment is available during the Ply.", "[[60,10,3]]",
            "0,0,60", {{0, "0,1,70"}, {60, "0,1,10"}, {61, "0,1,9"}, {70, "0,1,0"}, {71, ""}});
    charges("quota-almost-met", "CLOCK-7", "One Ply short of the quota, the period goes on.",
            "[[60,10,3],[900,null,null]]", "0,1,5", {{1, "0,2,14"}, {16, ""}});
    charges("quota-repeats", "CLOCK-8 CLOCK-9", "A last quota period starts afresh, and unused time is lost.",
            "[[60,10,3]]", "0,2,5", {{0, "0,0,60"}, {1, "0,0,60"}, {15, "0,0,60"}, {16, ""}});
    charges("quota-met", "CLOCK-8 CLOCK-6 CLOCK-3", "Meeting a quota opens the next period, and overspending it flags.",
            "[[60,10,3],[900,5,null]]", "0,2,5", {{0, "1,0,900"}, {15, "1,0,900"}, {16, ""}});
    charges("quota-exceeded", "CLOCK-8", "A count already past the quota meets it.", "[[60,10,3],[900,null,null]]",
            "0,7,5", {{1, "1,0,900"}});
    charges("last-quota-repeats", "CLOCK-8", "It is the last period that repeats, not the first.",
            "[[60,0,2],[30,1,2]]", "1,1,5", {{6, "1,0,30"}, {7, ""}});
    charges("middle-quota", "CLOCK-8", "A quota in the middle leads to the period after it.",
            "[[60,0,2],[30,1,2],[20,2,4]]", "1,1,5", {{6, "2,0,20"}, {7, ""}});
    charges("bank-into-per-move", "CLOCK-5 CLOCK-9 CLOCK-11", "What a bank cannot pay goes to the next period.",
            "[[100,7,null],[0,30,1]]", "0,4,10", {{10, "0,5,7"}, {11, "1,0,0"}, {40, "1,0,0"}, {41, ""}});
    charges("bank-into-quota", "CLOCK-5 CLOCK-7", "The Ply counts in the period where it lands.",
            "[[100,7,null],[20,5,3],[900,null,null]]", "0,4,10", {{11, "1,1,24"}, {35, "1,1,0"}, {36, ""}});
    charges("bank-through-a-quota", "CLOCK-5 CLOCK-8", "The Ply that lands in a quota of one meets it.",
            "[[100,7,null],[20,5,1],[900,2,null]]", "0,4,10", {{11, "2,0,900"}, {35, "2,0,900"}, {36, ""}});
    charges("three-banks", "CLOCK-5 CLOCK-9 CLOCK-11",
            "One Ply may cross several periods, and earns only the last one's increment.",
            "[[100,7,null],[50,9,null],[40,5,null]]", "0,4,10",
            {{11, "1,1,58"}, {60, "1,1,9"}, {61, "2,1,44"}, {100, "2,1,5"}, {101, ""}});
    charges("from-the-second-bank", "CLOCK-5 CLOCK-4", "A later period has its own increment and its own successor.",
            "[[100,7,null],[50,9,null],[40,null,null]]", "1,2,0",
            {{0, "1,3,9"}, {1, "2,1,39"}, {40, "2,1,0"}, {41, ""}});
    charges("no-such-period", "CLOCK-10", "A clock that names no period flags on any charge.", "[[300,3,null]]",
            "1,0,300", {{0, ""}, {1, ""}});
    charges("vast-charge", "CLOCK-5 TIME-9 ABI-15", "A charge does not wrap around at 32 bits (a shipped fault).",
            "[[300,3,null]]", "0,0,300", {{2147483648, ""}, {4294967297, ""}, {1099511627775, ""}});
    charges("vast-bank", "CLOCK-4 ABI-29", "A response may go past the ranges of a request.",
            "[[1099511627775,1099511627775,null]]", "0,2147483647,1099511627775", {{1, "0,2147483648,2199023255549"}});
    charges("vast-quota", "CLOCK-8 ABI-16", "The largest quota is met like any other.", "[[60,0,2147483647]]",
            "0,2147483646,5", {{1, "0,0,60"}});

    const auto many_periods = [&](std::string_view name, int periods, Outcomes outcomes) {
        std::string control = "[[1,0,null]";
        for (int period = 1; period < periods; ++period) control += ",[1,0,null]";
        charges(name, "CLOCK-5 CLOCK-1",
                "A Ply may cross any number of periods, so no recursion will do (a shipped fault).", control + "]",
                "0,0,1", outcomes);
    };
    many_periods("hundreds-of-periods", 300, {{300, "299,1,0"}, {301, ""}});
    many_periods("thousands-of-periods", 12'000, {{12'000, "11999,1,0"}});
}

void valid_periods(Topic& topic) {
    struct Invalid {
        std::string_view name, note, control;
    };
    for (const auto& [name, note, control] : std::initializer_list<Invalid>{
             {"no-period", "A time control has at least one period.", "[]"},
             {"quota-without-increment", "A quota needs an increment, if only 0.", "[[60,null,3]]"},
             {"quota-of-zero", "A quota is at least one Ply.", "[[60,10,0]]"},
             {"bank-of-zero", "Only a quota period may have no duration.", "[[0,null,null]]"},
             {"bank-of-zero-with-increment", "An increment alone does not make a duration of 0 valid.",
              "[[0,10,null]]"},
             {"later-period-invalid", "A period that is never reached must be valid too.", "[[60,0,null],[0,10,null]]"},
         }) {
        topic.request(name, "CLOCK-2 CLOCK-1 ABI-19", note)
            .asks(fmt::format(R"({{"op":"clock","time_control":{},"clock":{},"elapsed":0}})", control,
                              clock_json("0,0,60")))
            .fails("malformed");
        topic.request(fmt::format("{}-in-terms", name), "CLOCK-2 CLOCK-1 ABI-19", note)
            .asks(state_of_one_ply)
            .with("[[300,3,null]]", control)
            .fails("malformed");
    }
}

void elapsed_times(Topic& topic) {
    const auto elapsed = [&](std::string_view name, std::string_view note, std::int64_t anchor, std::int64_t timing,
                             std::int64_t result) {
        topic.request(name, "TIME-9 OP-11", note)
            .asks(fmt::format(R"({{"op":"elapsed","anchor":{},"timing":{}}})", anchor, timing))
            .gives(fmt::format(R"({{"elapsed":{}}})", result));
    };
    elapsed("elapsed-after", "A second after the anchor.", 50, 51, 1);
    elapsed("elapsed-at", "At the anchor.", 50, 50, 0);
    elapsed("elapsed-just-before", "A second before the anchor costs nothing.", 50, 49, 0);
    elapsed("elapsed-long-before", "However early, a premove costs nothing.", 1099511627775, 0, 0);
    elapsed("elapsed-past-31-bits", "The difference needs 32 bits.", 1, 2147483649, 2147483648);
    elapsed("elapsed-longest", "The difference needs 40 bits (a shipped fault charged an overflow as 0).", 0,
            1099511627775, 1099511627775);

    const auto charges = [&](std::string_view name, std::string_view note, std::string_view timings,
                             std::string_view response) {
        topic.request(name, "TIME-8 TIME-9 OP-12", note)
            .asks(fmt::format(R"({{"op":"charges","start":45,"timings":[{}]}})", timings))
            .gives(response);
    };
    charges("charges-of-nothing", "With no Ply the anchor is the start.", "",
            R"({"anchor":45,"first":[],"on_move":"first","second":[]})");
    charges("charges-of-one", "The first Ply is charged from the start.", "48",
            R"({"anchor":48,"first":[3],"on_move":"second","second":[]})");
    charges("charges-with-a-premove-by-first", "A premove costs nothing and leaves the anchor (a shipped fault).",
            "48,55,50,63", R"({"anchor":63,"first":[3,0],"on_move":"first","second":[7,8]})");
    charges("charges-with-a-premove-by-second", "A premove costs nothing and leaves the anchor (a shipped fault).",
            "60,51,64", R"({"anchor":64,"first":[15,4],"on_move":"second","second":[0]})");
    charges("charges-ending-in-premoves", "The final anchor is the largest timing, not the last.", "60,50,55",
            R"({"anchor":60,"first":[15,0],"on_move":"second","second":[0]})");
    charges("charges-before-the-start", "A timing before the start is charged nothing.", "10,45,46",
            R"({"anchor":46,"first":[0,1],"on_move":"second","second":[0]})");
    charges("charges-past-32-bits", "Charges are not cut to 32 bits.", "4294967342,1099511627775",
            R"({"anchor":1099511627775,"first":[4294967297],"on_move":"first","second":[1095216660433]})");
    std::string longest = "46";
    for (int timing = 47; timing < 646; ++timing) longest += fmt::format(",{}", timing);
    charges("charges-of-600", "A chain may have 600 Plies.", longest, R"({"anchor":645,"on_move":"first"})");
    topic.request("charges-of-601", "OP-12", "One timing more than a chain can have.")
        .level(Level::Abi)
        .asks(fmt::format(R"({{"op":"charges","start":45,"timings":[{},646]}})", longest))
        .fails("malformed");
}

}  // namespace

void write_races(Topic& topic) {
    for (const Race& race : std::initializer_list<Race>{
             {"nobody", "SEL-6", "No candidate.", 8, "", ""},
             {"nobody-legal", "SEL-6", "No legal candidate in either window.", 8, "!a@50 !b@150", ""},
             {"latest-premove", "SEL-2", "The latest premove wins.", 8, "a@50 b@70 c@60", "b"},
             {"earliest-live", "SEL-2", "The earliest live move wins.", 8, "a@120 b@110 c@130", "b"},
             {"premove-first", "SEL-6", "Any premove beats any live move.", 8, "b@0 a@101", "b"},
             {"before-the-boundary", "SEL-1", "A second before the boundary is anterior.", 8, "a@98 b@99 c@100", "b"},
             {"at-the-boundary", "SEL-1", "The boundary itself is informed.", 8, "b@100 a@101", "b"},
             {"tie-at-the-boundary", "SEL-1 SEL-2", "A tie at the boundary goes to the smallest id.", 8,
              "b@100 a@100 c@100", "a"},
             {"live-tie", "SEL-2", "A live tie goes to the smallest id.", 8, "b@110 a@110 c@110", "a"},
             {"premove-tie", "SEL-2", "A tie of premoves goes to the largest id.", 8, "a@50 c@50 b@50", "c"},
             {"ids-are-bytes", "SEL-2", "Ids are ordered as bytes, not as numbers or by length.", 8,
              "9@110 10@110 100@110", "10"},
             {"ids-have-case", "SEL-2", "Upper case sorts before lower.", 8, "a@110 B@110", "B"},
             {"illegal-premove", "SEL-6", "An illegal premove gives way to an earlier one.", 8, "a@40 b@50 !c@60 d@110",
              "b"},
             {"illegal-premoves", "SEL-6", "With no legal premove, the first legal live move wins.", 8,
              "!a@50 !b@100 c@110 d@120", "c"},
             {"cap-of-one", "SEL-4", "Only the first of each window is tested.", 1, "a@50 !b@60 !c@100 d@110", ""},
             {"last-live-place", "SEL-4", "The legal live move is just within the cap.", 3, "!a@100 !b@101 c@102 d@103",
              "c"},
             {"no-live-place", "SEL-4", "The legal live move is just beyond the cap.", 2, "!a@100 !b@101 c@102", ""},
             {"last-premove-place", "SEL-4", "The legal premove is just within the cap.", 3,
              "d@40 c@50 !b@60 !a@70 e@100", "c"},
             {"no-premove-place", "SEL-4", "The legal premove is just beyond the cap.", 2, "c@50 !b@60 !a@70 d@100",
              "d"},
             {"cap-for-each-window", "SEL-4", "Premoves take no place from live moves.", 2, "!a@50 !b@60 !c@100 d@110",
              "d"},
             {"live-tie-at-the-cap", "SEL-4 SEL-2", "The smaller id takes the only place.", 1, "!a@110 b@110", ""},
             {"premove-tie-at-the-cap", "SEL-4 SEL-2", "The larger id takes the only place.", 1, "a@50 !b@50", ""},
             {"cap-of-nine", "SEL-4", "This operation's cap is its argument.", 9,
              "!a@101 !b@102 !c@103 !d@104 !e@105 !f@106 !g@107 !h@108 i@109", "i"},
             {"cap-of-eight", "SEL-4", "The ninth is beyond a cap of eight.", 8,
              "!a@101 !b@102 !c@103 !d@104 !e@105 !f@106 !g@107 !h@108 i@109", ""},
             {"late-timing", "SEL-1", "A timing is not cut to 32 bits.", 8, "a@4294967346 b@110", "b"},
             {"repeat-takes-a-place", "SEL-4", "This operation merges nothing.", 2, "!a@100 !a@100 b@110", "",
              Level::Abi},
             {"legal-by-its-id", "ABI-26", "A candidate is legal if any with its id is.", 8, "!a@100 b@110 a@120", "a",
              Level::Abi},
             {"ids-are-utf-8", "ABI-26", "Ids are ordered by UTF-8 bytes, not UTF-16 units.", 8,
              "\xF0\x9F\x98\x80@110 \xEF\xBC\xA1@110", "\xEF\xBC\xA1", Level::Abi},
         }) {
        std::vector<std::string_view> candidates = words(race.candidates);
        for (const std::string_view order : {"", "/reversed"}) {
            topic.request(fmt::format("{}{}", race.name, order), fmt::format("{} OP-10", race.rules), race.note)
                .level(race.level)
                .asks(fmt::format(R"({{"op":"select","boundary":100,"cap":{},"candidates":[{}]}})", race.cap,
                                  candidates_json(candidates)))
                .gives(race.selected.empty() ? R"({"result":"unfilled","selected":null})"
                                             : fmt::format(R"({{"result":"applied","selected":"{}"}})", race.selected));
            if (candidates.empty()) break;
            std::ranges::reverse(candidates);
        }
    }
}

void write_charges(Topic& topic) {
    single_charges(topic);
    valid_periods(topic);
    elapsed_times(topic);
}

}  // namespace sanki::authoring
