#include <fmt/format.h>

#include "suite/systems/kernel/topics/topics.hpp"

namespace sanki::authoring {
namespace {

/// The lead takes so many seconds over each Ply, and each reply comes in the same second.
std::string thinking(std::initializer_list<int> seconds) {
    std::string script;
    int now = 0;
    for (int step = 1; const int spent : seconds) {
        if (step > 1) script += fmt::format(", S{} h{}h{}@{}, ", step - 1, 10 - step, 9 - step, now);
        now += spent;
        script += fmt::format("F{0} a{0}a{1}@{2}", step, step + 1, now);
        ++step;
    }
    return script;
}

}  // namespace

void write_clocks(Topic& topic) {
    const auto leaves = [&](std::string_view name, std::string_view rules, std::string_view note,
                            std::string_view control, std::initializer_list<int> seconds, std::string_view clock) {
        topic.game(name, rules, note).control(control).plies(thinking(seconds)).goes_on({.lead_clock = clock});
    };
    const auto flags = [&](std::string_view name, std::string_view rules, std::string_view note,
                           std::string_view control, std::initializer_list<int> seconds) {
        topic.game(name, fmt::format("{} CHAIN-3", rules), note)
            .control(control)
            .plies(thinking(seconds))
            .ends("timeout 0/100");
    };
    topic
        .game("fresh", "CLOCK-3 CHAIN-2 MODEL-1",
              "A clock starts with the first period's duration, and does not run on to the cutoff.")
        .control("[[60,5,3],[30,null,null]]")
        .goes_on({.anchor = 0, .lead_clock = "0,0,60"});
    leaves("bank-spent", "CLOCK-9 CLOCK-4 OPEN-5", "Using the whole bank is in time.", "[[60,null,null]]", {60},
           "0,1,0");
    flags("bank-overspent", "CLOCK-5", "One second more than the bank flags.", "[[60,null,null]]", {61});
    leaves("increment-earned", "CLOCK-4 CLOCK-9", "An increment can be spent on the next Ply.", "[[60,5,null]]",
           {60, 5}, "0,2,5");
    flags("increment-not-yet-earned", "CLOCK-4", "An increment cannot be spent on the Ply that earns it.",
          "[[60,5,null]]", {61});
    flags("bank-overspent-in-two", "CLOCK-4", "Two Plies together take a second too long.", "[[60,5,null]]", {30, 36});
    leaves("empty-bank-pays-nothing", "CLOCK-9", "An empty bank pays for a Ply in the same second.", "[[60,null,null]]",
           {60, 0}, "0,2,0");
    leaves("per-move-spent", "CLOCK-8 CLOCK-9", "Each move may take the whole time for a move.", "[[0,30,1]]", {30, 30},
           "0,0,0");
    flags("per-move-saves-nothing", "CLOCK-8 CLOCK-6", "Time saved on one move is not there for the next.",
          "[[0,30,1]]", {1, 31});
    leaves("quota-spent", "CLOCK-7 CLOCK-9", "A quota's increment can be spent at once.", "[[60,10,3]]", {70}, "0,1,0");
    flags("quota-overspent", "CLOCK-6", "Overspending a quota flags although a period follows.",
          "[[60,10,3],[900,null,null]]", {71});
    leaves("quota-met", "CLOCK-8", "Meeting the quota opens the next period, with nothing carried over.",
           "[[60,10,2],[90,5,null]]", {5, 5}, "1,0,90");
    leaves("quota-repeats", "CLOCK-8", "The last quota period starts again.", "[[60,0,2]]", {5, 5, 60}, "0,1,0");
    leaves("after-the-quota", "CLOCK-8 CLOCK-4", "The next period brings its own increment.", "[[60,10,1],[90,5,null]]",
           {5, 20}, "1,1,75");
    leaves("bank-stays-at-zero", "CLOCK-9 CLOCK-5", "A bank spent to exactly 0 stays in its period.",
           "[[60,null,null],[30,7,null]]", {60}, "0,1,0");
    leaves("rollover", "CLOCK-5", "The excess goes to the next period, where the count starts again.",
           "[[60,2,null],[30,7,null]]", {10, 53}, "1,1,36");
    leaves("rollover-twice", "CLOCK-5 CLOCK-11", "One Ply spends three periods to the second.",
           "[[60,2,null],[30,7,null],[0,20,1]]", {110}, "2,0,0");
    flags("rollover-overspent", "CLOCK-5 CLOCK-11 LAW-13", "One Ply overspends three periods by a second.",
          "[[60,2,null],[30,7,null],[0,20,1]]", {111});
    leaves("bank-grows", "CLOCK-4", "Increments take a bank past its duration.", "[[60,5,null]]", {1, 1}, "0,2,68");
    leaves("quota-almost-met", "CLOCK-7", "Short of its quota, a period keeps its increments.", "[[60,10,3]]", {5, 5},
           "0,2,70");
    leaves("middle-quota", "CLOCK-8", "A later quota is counted from its own period.",
           "[[60,0,1],[40,0,2],[90,3,null]]", {5, 5, 5}, "2,0,90");
    leaves("last-quota-repeats", "CLOCK-8", "It is the last period that starts again, not the first.",
           "[[60,0,1],[30,5,2]]", {5, 9, 5}, "1,0,30");
    leaves("bank-into-quota", "CLOCK-5 CLOCK-7",
           "The Ply that enters a quota period counts in it, and earns its increment.",
           "[[60,2,null],[30,7,2],[900,null,null]]", {70}, "1,1,27");
    leaves("bank-through-a-quota", "CLOCK-5 CLOCK-8", "The Ply that enters a quota period may meet the quota.",
           "[[60,2,null],[30,7,1],[90,null,null]]", {97}, "2,0,90");
    leaves("from-the-second-bank", "CLOCK-5", "A later bank rolls over as the first does.",
           "[[10,1,null],[20,2,null],[40,3,null]]", {15, 20}, "2,1,40");
    leaves("rollover-five-times", "CLOCK-5", "One Ply crosses any number of periods.",
           "[[1,1,null],[1,2,null],[1,3,null],[1,4,null],[1,5,null],[9,6,null]]", {7}, "5,1,13");

    topic.game("premove-earns-the-increment", "CLOCK-9 TIME-9", "A premove is an ordinary charge of 0.")
        .control("[[60,5,null]]")
        .plies("F1 a1a4@10, S1 h8h5@30, F2 a4a3@20")
        .goes_on({.lead_clock = "0,2,60"});
    topic.game("premove-meets-the-quota", "CLOCK-9 CLOCK-8", "A premove counts toward a quota.")
        .control("[[60,0,2],[90,null,null]]")
        .plies("F1 a1a4@10, S1 h8h5@30, F2 a4a3@20")
        .goes_on({.lead_clock = "1,0,90"});
    topic.game("premove-on-an-empty-bank", "CLOCK-9 LAW-15", "A premove is in time on a clock that shows 0.")
        .control("[[60,null,null]]")
        .plies("F1 a1a4@60, S1 h8h5@90, F2 a4a3@70")
        .goes_on({.lead_clock = "0,2,0"});
    topic.game("no-time-at-all", "CLOCK-9 CLOCK-2", "With no time at all, a game within one second goes on.")
        .control("[[0,0,1]]")
        .plies("F1 a1a4@0, S1 h8h5@0, F2 a4a3@0")
        .goes_on({.lead_clock = "0,0,0"});
    topic
        .game("clocks-are-separate", "CLOCK-3 TIME-9", "The opponent's think and change of period leave a clock alone.")
        .control("[[60,null,null],[300,null,null]]")
        .plies("F1 a1a4@10, S1 h8h5@200, F2 a4a3@207")
        .goes_on({.lead_clock = "0,2,43"});
    topic.game("capture-is-charged", "CLOCK-3 CLOCK-4", "A check and a capture are charged like any Ply.")
        .control("[[60,5,null]]")
        .plies("F1 a1a8@10, S1 f8f7@12, F2 a8h8@32")
        .goes_on({.lead_clock = "0,2,40"});
    topic.game("drop-is-charged", "CLOCK-3 CLOCK-4", "A drop is charged like any Ply, and earns the increment.")
        .in_each("J*")
        .on("Kc1 kf8 rh8 | P/")
        .control("[[60,5,null]]")
        .plies("F1 d4=fu@10")
        .goes_on({.lead_clock = "0,1,55"});
    topic.game("every-pairing", "CLOCK-3 MODEL-6", "The clocks are the same in every pairing.")
        .in_each("**")
        .control("[[60,5,null],[0,30,1]]")
        .plies("F1 a1a4@10, S1 h8h5@25, F2 a4a3@80")
        .goes_on({.lead_clock = "0,2,5"});
}

}  // namespace sanki::authoring
