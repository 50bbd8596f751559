#include <fmt/format.h>

#include "suite/systems/kernel/topics/topics.hpp"

namespace sanki::authoring {
namespace {

/// One side of a counter-example of session.md, in the position that it is given in. A General has no place there.
GameCase& nonlaw(Topic& topic, int number, std::string_view side, std::string_view rules, std::string_view note) {
    return topic.game(fmt::format("{}{}", number, side), fmt::format("NONLAW-{} {}", number, rules), note)
        .among("WW WJ JW JJ")
        .only(Seat::First)
        .on("Ra1 Ke1 ke8");
}

constexpr std::string_view back_rank_mate = "Ra1 Ke1 kg8 +pf7 +pg7 +ph7";

void about_chains(Topic& topic) {
    nonlaw(topic, 1, "-before", "CHAIN-1", "Three Plies make the chain.")
        .plies("F1 a1a4@10, S1 e8e7@20, F2 a4b4@30")
        .goes_on();
    nonlaw(topic, 1, "-after", "SEL-2", "One more event, an earlier first move, shortens the chain.")
        .plies("(F1 a1a4@10), S1 e8e7@20, (F2 a4b4@30), F1 a1a2@5")
        .goes_on();
    nonlaw(topic, 2, "-early", "TIME-7", "A premove is not in the chain before the move that it answers.")
        .plies("(F1 a1a4@100), (S1 e8e7@50)")
        .goes_on({.cutoff = 60});
    nonlaw(topic, 2, "-late", "TIME-7", "At a later cutoff both Plies are in the chain.")
        .plies("F1 a1a4@100, S1 e8e7@50")
        .goes_on({.cutoff = 100});
    nonlaw(topic, 3, "-ended", "CHAIN-5 OPEN-12", "The mate has the instant 20.")
        .on(back_rank_mate)
        .plies("F1 e1e2@10, S1 g8h8@100, F2 a1a8@20")
        .ends("checkmate 100/0", 500);
    nonlaw(topic, 3, "-ongoing", "CHAIN-5", "The same game is not over at 99.")
        .on(back_rank_mate)
        .plies("F1 e1e2@10, (S1 g8h8@100), (F2 a1a8@20)")
        .goes_on({.cutoff = 99});
    nonlaw(topic, 4, "-before", "SEL-4", "Seven junk Plies leave a place.")
        .plies("(F1 junk@1..7), F1 a1a4@10")
        .goes_on();
    nonlaw(topic, 4, "-after", "SEL-4 OPEN-11", "An eighth junk Ply empties the chain.")
        .plies("(F1 junk@1..8), (F1 a1a4@10)")
        .goes_on();
    nonlaw(topic, 5, "-before", "SEL-6", "The premove is played.")
        .plies("F1 a1a4@100, S1 e8e7@10, (S1 e8d8@110)")
        .goes_on();
    nonlaw(topic, 5, "-after", "SEL-4", "Eight junk premoves cancel it, and the live move is played.")
        .plies("F1 a1a4@100, (S1 e8e7@10), S1 e8d8@110, (S1 junk@11..18)")
        .goes_on();
    nonlaw(topic, 6, "-before", "SEL-3", "The eighth junk Ply is a twin.")
        .plies("(F1 junk@1..6), (F1 'x'@7..8), F1 a1a4@10")
        .goes_on();
    nonlaw(topic, 6, "-after", "SEL-3", "With the draw flag it is no twin, and the chain is empty.")
        .plies("(F1 junk@1..6), (F1 'x'@7), (F1 'x'@8+draw), (F1 a1a4@10)")
        .goes_on();
    nonlaw(topic, 7, "-before", "SEL-2", "The later premove is played.")
        .plies("F1 a1a4@100, (S1 e8e7@50), S1 e8d8@60")
        .goes_on();
    nonlaw(topic, 7, "-after", "SEL-3", "The earlier one is sent again, and is played.")
        .plies("F1 a1a4@100, (S1 e8e7@50), (S1 e8d8@60), S1 e8e7@70")
        .goes_on();
    nonlaw(topic, 8, "-premoves", "SEL-2", "A tie of premoves goes to the larger id.")
        .plies("F1 a1a4@100, (S1 e8e7@50#20), S1 e8d8@50#30")
        .goes_on();
    nonlaw(topic, 8, "-live", "SEL-2", "Timed at the boundary, it goes to the smaller.")
        .plies("F1 a1a4@100, S1 e8e7@100#20, (S1 e8d8@100#30)")
        .goes_on();
    nonlaw(topic, 18, "-in-time", "CHAIN-4", "The mate comes in the last second.")
        .on(back_rank_mate)
        .plies("F1 a1a8@600")
        .ends("checkmate 100/0");
    nonlaw(topic, 18, "-late", "CHAIN-3 OPEN-4", "A second later the mate loses.")
        .on(back_rank_mate)
        .plies("F1 a1a8@601")
        .ends("timeout 0/100");
    nonlaw(topic, 19, "", "CHAIN-7 OPEN-13", "The position is dead, yet the verdict is a resignation.")
        .among("WW")
        .on("Ke1 ke8")
        .goes_on()
        .invoked('F', 500, "resignation 0/100");
    constexpr std::string_view rich_overtime = "[[10,null,null],[5,100,null]]";
    nonlaw(topic, 20, "-quick", "CLOCK-9", "A Ply of 10 s leaves a budget of 5.")
        .control(rich_overtime)
        .plies("F1 a1a4@10")
        .goes_on({.lead_clock = "0,1,0"});
    nonlaw(topic, 20, "-slow", "CLOCK-5", "A Ply of 11 s leaves 104.")
        .control(rich_overtime)
        .plies("F1 a1a4@11")
        .goes_on({.lead_clock = "1,1,104"});
    nonlaw(topic, 21, "", "CLOCK-6", "A player flags in the first of two periods.")
        .control("[[10,0,2],[100,null,null]]")
        .plies("F1 a1a4@11")
        .ends("timeout 0/100");
}

void about_outcomes(Topic& topic) {
    nonlaw(topic, 9, "-no-reply", "VERDICT-4", "The claim on time is right.")
        .plies("F1 a1a4@10")
        .invoked('F', 611, "timeout 100/0");
    nonlaw(topic, 9, "-late-reply", "CHAIN-3", "It survives a reply timed 611.")
        .plies("F1 a1a4@10, S1 e8e7@611")
        .invoked('F', 611, "timeout 100/0");
    nonlaw(topic, 9, "-timely-reply", "VERDICT-5", "It does not survive a reply timed 610.")
        .plies("F1 a1a4@10, S1 e8e7@610")
        .invoked('F', 611, "resignation 0/100");
    nonlaw(topic, 10, "-before", "CONCL-5", "The claim on time is canonical, and the resignation is wrong.")
        .plies("F1 a1a4@10")
        .settles("F timeout 100/0@611")
        .rejects("F resignation 0/100@611", "timeout 100/0");
    nonlaw(topic, 10, "-after", "OPEN-1",
           "A reply timed 610 surfaces: the outcome vanishes, and the wrong claim is right.")
        .plies("F1 a1a4@10, S1 e8e7@610")
        .settles("(F timeout 100/0@611)")
        .upholds("F resignation 0/100@611");
    nonlaw(topic, 11, "-before", "CONCL-5", "The resignation is canonical.")
        .plies("F1 a1a4@10+draw, S1 e8e7@20")
        .settles("S resignation 100/0@400");
    nonlaw(topic, 11, "-after", "OPEN-1", "An acceptance timed 15 surfaces and takes over.")
        .plies("F1 a1a4@10+draw, S1 e8e7@20")
        .settles("(S resignation 100/0@400), S agreement 50/50@15");
    nonlaw(topic, 12, "-before", "TIME-2", "Attested at 611, the claim is right.")
        .only(Mode::Attested)
        .plies("F1 a1a4@10")
        .upholds("F timeout 100/0@611");
    nonlaw(topic, 12, "-after", "TIME-2", "A second attestation, at 605, makes it wrong.")
        .only(Mode::Attested)
        .plies("F1 a1a4@10")
        .rejects("F timeout 100/0@605&611", "resignation 0/100");
    nonlaw(topic, 13, "", "VERDICT-4", "A resignation is right at 600 and wrong at 601.")
        .upholds("F resignation 0/100@600")
        .rejects("F resignation 0/100@601", "timeout 0/100");
    nonlaw(topic, 14, "-before", "VERDICT-5", "The resignation is right.").upholds("S resignation 100/0@50");
    nonlaw(topic, 14, "-after", "VERDICT-3", "An offer in the same second makes it wrong.")
        .plies("F1 a1a4@50+draw")
        .rejects("S resignation 100/0@50", "agreement 50/50");
    nonlaw(topic, 15, "", "VERDICT-3", "The player whose clock has run out gets a draw.")
        .plies("F1 a1a4@10+draw")
        .invoked('S', 1000, "agreement 50/50")
        .invoked('F', 1000, "timeout 100/0");
    nonlaw(topic, 16, "", "VERDICT-5", "Neither player can resign.")
        .plies("F1 a1a4@10+draw")
        .rejects("S resignation 100/0@1000", "agreement 50/50")
        .rejects("F resignation 0/100@1000", "timeout 100/0");
    nonlaw(topic, 17, "", "VERDICT-6", "A waiting premove declines the offer in the second that it is made.")
        .plies("F1 a1a4@100+draw, S1 e8e7@50")
        .invoked('S', 99, "resignation 100/0")
        .invoked('S', 100, "resignation 100/0");
}

}  // namespace

void write_nonlaws(Topic& topic) {
    about_chains(topic);
    about_outcomes(topic);
}

}  // namespace sanki::authoring
