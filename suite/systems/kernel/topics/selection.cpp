#include <fmt/format.h>

#include "suite/systems/kernel/topics/topics.hpp"

namespace sanki::authoring {
namespace {

void chain_is(Topic& topic, std::string_view name, std::string_view rules, std::string_view note,
              std::string_view plies) {
    topic.game(name, rules, note).plies(plies).goes_on();
}

/// The Plies compete to answer a move timed 100, which is thus the boundary.
void replies_are(Topic& topic, std::string_view name, std::string_view rules, std::string_view note,
                 std::string_view plies) {
    topic.game(name, rules, note).plies("F1 a1a4@100").plies(plies).goes_on();
}

void slots(Topic& topic) {
    chain_is(topic, "alternation", "SLOT-2 SLOT-1 CHAIN-1 MODEL-3", "Each player counts their own moves from 1.",
             "F1 a1a4@10, S1 h8h5@20, F2 a4a3@30, S2 h5h6@40");
    chain_is(topic, "step-is-no-half-move", "SLOT-1 SLOT-2",
             "The reply has the next step's number, so its slot stays empty.", "F1 a1a4@10, (S2 h8h5@20)");
    chain_is(topic, "no-second-move", "SLOT-2 SLOT-4", "Nobody moves twice, whatever the step.",
             "F1 a1a4@10, (F1 a4a5@20), (F2 a4a5@30)");
    chain_is(topic, "gap", "SLOT-4", "A step that is left out stops the chain.",
             "F1 a1a4@10, S1 h8h5@20, (F3 a4a3@30), (S2 h5h6@40)");
    chain_is(topic, "moving-for-the-opponent", "SLOT-3 STATUS-6", "A player signs the opponent's move, to no effect.",
             "(S1 a1a2@5), F1 a1a4@10, (F1 h8h5@20), (F2 h8h5@20)");
    chain_is(topic, "stranger", "SLOT-3 LAW-3", "A stranger's and the timestamper's Plies fill no slot.",
             "(X1 a1a2@5), (T1 a1a3@6), F1 a1a4@10");
    chain_is(topic, "almost-a-player", "SLOT-3 MODEL-4", "A key that differs in its last digit holds no seat.",
             "(f1 a1a2@5)");
    chain_is(topic, "other-session", "SLOT-3 SLOT-1 LAW-3",
             "The earlier Ply names a session whose id differs in its last digit.",
             "(F1 a1a2@5+elsewhere), F1 a1a4@10");
    replies_are(topic, "premove-of-another-session", "SLOT-3", "The only reply is a premove for another session.",
                "(S1 h8h5@50+elsewhere)");
    chain_is(topic, "large-steps", "SLOT-3 ABI-28", "A large step is ignored, and does not wrap around to 1.",
             "(F301 a1a2@1), (F257 a1a2@2), (F65537 a1a2@3), (F2147483647 a1a2@4), F1 a1a4@10");
    chain_is(topic, "far-ahead", "SLOT-4", "Plies signed several steps ahead, last one first, wait for their turn.",
             "F3 a3a2@1, S2 h5h6@2, F2 a4a3@3, S1 h8h5@4, F1 a1a4@10");
    chain_is(topic, "conflict", "SLOT-5 SEL-2 STATUS-6",
             "Two different moves in a slot are no offence (once a shipped rule).",
             "F1 a1a4@10, (F1 a1a2@11), S1 h8h5@20");
    chain_is(topic, "exact-repeat", "MODEL-5 LAW-1", "Each event is listed twice.",
             "F1 a1a4@10#01, S1 h8h5@20#02, F1 a1a4@10#01, S1 h8h5@20#02");
    chain_is(topic, "greedy", "CHAIN-1 OPEN-7",
             "The earliest move is kept although the other would give a longer chain.",
             "F1 a1a2@5, (F1 a1a4@10), S1 h8h5@20, (F2 a4b4@30)");
}

void scan_order(Topic& topic) {
    replies_are(topic, "latest-premove", "SEL-2 SEL-6", "Of three premoves the latest is played.",
                "(S1 h8h5@50), S1 h8h6@70, (S1 h8h7@60)");
    replies_are(topic, "earliest-live-move", "SEL-2 SEL-6", "Of three live moves the earliest is played.",
                "(S1 h8h5@120), S1 h8h6@110, (S1 h8h7@130)");
    replies_are(topic, "just-before-the-boundary", "SEL-1 SEL-6",
                "A premove one second before the boundary beats a Ply timed at it.",
                "(S1 h8h7@98), S1 h8h5@99, (S1 h8h6@100)");
    replies_are(topic, "at-the-boundary", "SEL-1", "A Ply timed at the boundary is a live move, and the earliest.",
                "S1 h8h5@100, (S1 h8h6@101)");
    replies_are(topic, "tie-at-the-boundary", "SEL-1 SEL-2",
                "Plies at the boundary are live, so the smallest id is played.",
                "(S1 h8h5@100#30), S1 h8h6@100#20, (S1 h8h7@100#40)");
    replies_are(topic, "live-tie", "SEL-2 MODEL-4", "The smallest id is played, its bytes being unsigned.",
                "(S1 h8h5@110#80), S1 h8h6@110#7f-ff, (S1 h8h7@110#ff)");
    replies_are(topic, "premove-tie", "SEL-2 MODEL-4", "The largest id is played, its bytes being unsigned.",
                "(S1 h8h5@50#7f-ff), S1 h8h6@50#80, (S1 h8h7@50#01)");
    replies_are(topic, "live-tie-on-the-last-byte", "SEL-2 MODEL-4", "Ids are compared to their end.",
                "(S1 h8h5@110#7f-0a), S1 h8h6@110#7f-09, (S1 h8h7@110#7f-80)");
    replies_are(topic, "premove-tie-on-the-last-byte", "SEL-2 MODEL-4", "Ids are compared to their end.",
                "(S1 h8h5@50#7f-09), S1 h8h6@50#7f-a0, (S1 h8h7@50#7f-0a)");
    replies_are(topic, "offer-breaks-no-tie", "SEL-2", "The draw flag has no part in the order.",
                "(S1 h8h5@110+draw#30), S1 h8h6@110#20");
    chain_is(topic, "tie-at-the-start", "SEL-1 SEL-2", "Plies timed at the start are live moves.",
             "(F1 a1a2@0#30), F1 a1a3@0#20, (F1 a1a4@0#40)");
    chain_is(topic, "boundary-after-a-premove", "SEL-1 TIME-8",
             "After a premove the boundary is still the anchor, to the second.",
             "F1 a1a4@100, S1 h8h5@50, (F2 a4a2@98), F2 a4a3@99, (F2 a4a5@100)");
    chain_is(topic, "boundary-is-the-opponents-move", "SEL-1",
             "A Ply between a player's own move and the reply is a premove.",
             "F1 a1a4@10, S1 h8h5@100, (F2 a4a2@20), F2 a4a3@30");
    chain_is(topic, "loser-sets-no-boundary", "SEL-1 SEL-7", "A Ply that was not selected does not move the boundary.",
             "F1 a1a4@10, (F1 a1a2@100), S1 h8h5@20, (S1 h8h6@30)");
}

void illegal_candidates(Topic& topic) {
    topic
        .game("illegal-live-move", "SEL-7 SEL-6 STATUS-6 MOVE-7 LAW-10 LAW-9",
              "Illegal and unparseable Plies cost nothing and end nothing (a shipped fault).")
        .plies("(F1 a1b2@5), (F1 junk@6), F1 a1a4@10")
        .goes_on({.anchor = 10, .lead_clock = "0,1,590"});
    topic
        .game("only-illegal", "SEL-7 SEL-6 CHAIN-2",
              "An illegal Ply leaves the slot unfilled and the anchor where it was.")
        .plies("(F1 a1b2@50)")
        .goes_on({.anchor = 0, .lead_clock = "0,0,600"});
    topic.game("late-and-illegal", "SEL-7 HIST-6", "An illegal Ply past the deadline is not a timeout.")
        .plies("(F1 a1b2@601)")
        .goes_on({.cutoff = 700, .anchor = 0});
    replies_are(topic, "illegal-premove", "SEL-6 SEL-7",
                "The latest premove is illegal, so the one before it is played.",
                "(S1 h8h7@40), S1 h8h5@50, (S1 h8g7@60), (S1 h8h6@110)");
    replies_are(topic, "no-legal-premove", "SEL-6", "With no legal premove, the live moves are scanned.",
                "(S1 h8g7@50), (S1 junk@105), S1 h8h5@110, (S1 h8h6@120)");
    replies_are(topic, "illegal-wins-no-tie", "SEL-6 SEL-2", "The Ply that would win the tie is illegal.",
                "(S1 h8g7@110#10), S1 h8h5@110#20, (S1 h8h6@110#30)");
    topic.game("premove-becomes-legal", "SEL-5", "A premove is judged in the position that it meets.")
        .on("Nh5 Kc1 kf8 rh8")
        .plies("F1 h5g3@100, S1 h8h2@50")
        .goes_on();
    topic
        .game("illegal-once-legal-later", "SEL-5",
              "A content that was illegal in one slot is judged afresh in the next.")
        .plies("(F1 a2a3@5), F1 a1a2@10, S1 h8h7@20, F2 a2a3@30")
        .goes_on();
    topic.game("premove-ignores-check", "SEL-5 CHECK-3", "The premove was legal until the opponent gave check.")
        .plies("F1 a1a8@100, (S1 h8h5@50), S1 f8f7@110")
        .goes_on();
}

void twins(Topic& topic) {
    replies_are(topic, "live-twins", "SEL-3 LAW-10", "Of live twins the earliest is kept.",
                "(S1 h8h5@120), S1 h8h5@110, (S1 h8h5@130)");
    replies_are(topic, "premove-twins", "SEL-3", "Premoves X, Y, X play X (a shipped fault).",
                "(S1 h8h5@50), (S1 h8h6@60), S1 h8h5@70");
    replies_are(topic, "tied-live-twins", "SEL-3 SEL-2", "Of live twins in one second, the smallest id is kept.",
                "(S1 h8h5@110#30), S1 h8h5@110#20, (S1 h8h5@110#40)");
    replies_are(topic, "tied-premove-twins", "SEL-3 SEL-2", "Of premove twins in one second, the largest id is kept.",
                "(S1 h8h5@50#30), S1 h8h5@50#40, (S1 h8h5@50#20)");
    replies_are(topic, "premove-sent-again-live", "SEL-3 SEL-6", "A live copy does not replace a premove.",
                "S1 h8h5@50, (S1 h8h5@110)");
    chain_is(topic, "copies-that-take-no-part", "SEL-3 SLOT-3 TIME-7", "Only a candidate can be a twin.",
             "(F1 a1a4@-1), (F1 a1a4@5+elsewhere), (X1 a1a4@6), (F2 a1a4@7), F1 a1a4@10");
    replies_are(topic, "live-twins-take-one-place", "SEL-3 SEL-4",
                "Nine illegal Plies, three of them twins, leave a place (a shipped fault).",
                "(S1 h8g7@100), (S1 junk@101..106), (S1 h8g7@107..108), S1 h8h5@110");
    replies_are(topic, "premove-twins-take-one-place", "SEL-3 SEL-4",
                "Eight copies of an illegal premove take one place (a shipped fault).", "S1 h8h5@10, (S1 h8g7@11..18)");
    replies_are(topic, "unparseable-twins", "SEL-3 SEL-4", "Contents that do not parse are twins too.",
                "(S1 'x'@100..107), S1 h8h5@110");
    replies_are(topic, "spellings-are-no-twins", "SEL-3 SEL-4 MOVE-4",
                "Two spellings of an illegal move take the last two places.",
                R"((S1 junk@100..105), (S1 h8g7@106), (S1 '["h8", "g7",null]'@107), (S1 h8h5@110))");
    replies_are(topic, "padding-makes-no-twin", "SEL-3 SEL-4",
                "Contents are compared as bytes, with no trimming or change of case.",
                "(S1 h8h5@10), (S1 junk@11..15), (S1 'x'@16), (S1 'x '@17), (S1 'X'@18)");
    replies_are(topic, "long-contents-are-no-twins", "SEL-3 SEL-4",
                "Contents that differ only after 256 bytes take the last two places.",
                fmt::format("(S1 junk@100..105), (S1 '{0:.>257}'@106), (S1 '{1:.>257}'@107), (S1 h8h5@110)", 1, 2));
    replies_are(topic, "flags-make-no-twin", "SEL-3 SEL-4",
                "Two premoves that differ in the draw flag take the last two places.",
                "(S1 h8h5@10), (S1 junk@11..16), (S1 h8g7@17), (S1 h8g7@18+draw)");
    replies_are(topic, "flags-make-no-live-twin", "SEL-3 SEL-4",
                "Two live moves that differ in the draw flag take the last two places.",
                "(S1 junk@100..105), (S1 h8g7@106+draw), (S1 h8g7@107), (S1 h8h5@110)");
    replies_are(topic, "spellings-are-no-premove-twins", "SEL-3 SEL-4",
                "Two spellings of an illegal premove take the last two places.",
                R"((S1 h8h5@10), (S1 junk@11..16), (S1 h8g7@17), (S1 '["h8","g7",null] '@18))");
    replies_are(topic, "twin-rejoins-the-window", "SEL-3 SEL-4",
                "A premove that was pushed out is sent again, and takes the last place.",
                "(S1 h8h5@5), (S1 junk@6), S1 h8h5@10, (S1 junk@11..17)");
    replies_are(topic, "no-twins-across-the-boundary", "SEL-3 SEL-4",
                "A premove beyond the cap does not hide its live copy.", "(S1 h8h5@10), (S1 junk@11..18), S1 h8h5@110");
    replies_are(topic, "copy-takes-a-live-place", "SEL-3 SEL-4",
                "An illegal premove, sent again live, takes a place in each window.",
                "(S1 h8g7@99), (S1 h8g7@100), (S1 junk@101..107), (S1 h8h5@110)");
    replies_are(topic, "copy-takes-a-premove-place", "SEL-3 SEL-4",
                "An illegal premove keeps its place although it is sent again live.",
                "(S1 h8h5@10), (S1 junk@11..17), (S1 h8g7@99), (S1 h8g7@100)");
}

void cap(Topic& topic) {
    replies_are(topic, "eighth-live-move", "SEL-4", "Seven illegal live moves leave a place.",
                "(S1 miss@100..106), S1 h8h5@110");
    replies_are(topic, "ninth-live-move", "SEL-4 SEL-7 OPEN-11",
                "Eight illegal live moves lock the slot for good (a shipped fault tested them all).",
                "(S1 miss@100..107), (S1 h8h5@110)");
    replies_are(topic, "eighth-premove", "SEL-4", "Seven later illegal premoves leave a place.",
                "S1 h8h5@10, (S1 miss@11..17)");
    replies_are(topic, "ninth-premove", "SEL-4 SEL-7", "Eight later illegal premoves push a legal one out.",
                "(S1 h8h5@10), (S1 miss@11..18)");
    replies_are(topic, "each-window-has-a-cap", "SEL-4 SEL-7",
                "The sixteenth candidate is tested, since each window keeps eight.",
                "(S1 junk@11..18), (S1 junk@100..106), S1 h8h5@110");
    replies_are(topic, "older-premoves-fall-out", "SEL-4 SEL-2", "The cap keeps the latest premoves.",
                "(S1 junk@11..18), S1 h8h5@20");
    replies_are(topic, "later-live-moves-fall-out", "SEL-4 SEL-2", "The cap keeps the earliest live moves.",
                "S1 h8h5@100, (S1 junk@101..108)");
    replies_are(topic, "tie-for-the-last-live-place", "SEL-4 SEL-2",
                "An illegal Ply wins the eighth place by its smaller id.",
                "(S1 junk@100..106), (S1 junk@110#20), (S1 h8h5@110#30)");
    replies_are(topic, "tie-for-the-last-premove-place", "SEL-4 SEL-2",
                "The legal premove wins the eighth place by its larger id.",
                "(S1 junk@10#20), S1 h8h5@10#30, (S1 junk@11..17)");
    replies_are(topic, "any-content-takes-a-place", "SEL-4 ABI-28",
                "An empty content and one that is too long count toward the cap.",
                fmt::format("(S1 junk@100..105), (S1 ''@106), (S1 '{}'@107), (S1 h8h5@110)", std::string(257, 'x')));
    chain_is(topic, "others-take-no-place", "SEL-4 SLOT-3 TIME-7",
             "Plies that are no candidates of the slot do not count toward its cap.",
             "(F1 junk@-1), (F1 junk@0+elsewhere), (X1 junk@0), (F2 junk@0), (S1 junk@0), (F1 junk@1..7), F1 a1a4@10");
    topic.game("pending-takes-no-place", "SEL-4 TIME-5", "A pending Ply does not count toward the cap.")
        .only(Mode::Attested)
        .plies("(F1 junk@?~0), (F1 junk@1..7), F1 a1a4@10")
        .goes_on();
    replies_are(topic, "many-twins", "SEL-3 SEL-4",
                "However many Plies a slot holds, only their different contents count.",
                "(S1 'x'@100..132), S1 h8h5@140");
    replies_are(topic, "repeat-takes-no-place", "SEL-4 MODEL-5 LAW-1", "An event that is listed twice takes one place.",
                "(S1 h8g7@100#01), (S1 junk@101..106), (S1 h8g7@100#01), S1 h8h5@110");
}

}  // namespace

void write_selection(Topic& topic) {
    slots(topic);
    scan_order(topic);
    illegal_candidates(topic);
    twins(topic);
    cap(topic);
}

}  // namespace sanki::authoring
