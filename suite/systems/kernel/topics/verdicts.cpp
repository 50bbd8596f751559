#include <fmt/format.h>

#include "suite/systems/kernel/topics/topics.hpp"

namespace sanki::authoring {
namespace {

constexpr std::string_view lead_resigns = "resignation 0/100";
constexpr std::string_view other_resigns = "resignation 100/0";
constexpr std::string_view agreed = "agreement 50/50";

void resignations(Topic& topic) {
    topic
        .game("start", "VERDICT-1 OPEN-2 OP-7",
              "There is a verdict from the start on, and none a second earlier (a shipped fault).")
        .invoked('F', -1, "before_start")
        .invoked('S', -1, "before_start")
        .invoked('F', 0, lead_resigns)
        .invoked('S', 0, other_resigns);
    topic.game("resignation", "VERDICT-5 STATUS-2 LAW-16 ABI-27", "With no cause the invoker loses, on move or not.")
        .plies("F1 a1a4@10")
        .invoked('F', 20, lead_resigns)
        .invoked('S', 20, other_resigns);
    topic
        .game("resignation-to-a-bare-royal", "VERDICT-5 MODEL-6",
              "A resignation loses whatever the material and the pairing.")
        .in_each("**")
        .on("Ra1 Kc1 kf8")
        .invoked('F', 20, lead_resigns);
    topic
        .game("mate-after-the-cutoff", "VERDICT-7 LAW-2",
              "A mate played a second after concluding does not undo a resignation.")
        .on(mate_in_one)
        .plies("F1 a1a8@21")
        .invoked('F', 20, lead_resigns)
        .invoked('F', 21, "checkmate 100/0");
    topic.game("played-timeout", "VERDICT-2 CHAIN-3", "A late Ply has lost for either invoker, and its offer is void.")
        .plies("F1 a1a4@601+draw")
        .invoked('S', 601, "timeout 0/100")
        .invoked('F', 5000, "timeout 0/100");
    topic
        .game("repetition-stands", "VERDICT-2 LAW-5",
              "A draw by repetition stands long after the clocks would have run out.")
        .moves("a1a2 h8h7 a2a1 h7h8 a1a2 h8h7 a2a1 h7h8")
        .invoked('S', 5000, "repetition 50/50");
}

void abandonments(Topic& topic) {
    topic
        .game("nobody-moves", "VERDICT-4 LAW-8 LAW-6 OPEN-5",
              "The player on move loses a second after the deadline, whoever invokes.")
        .invoked('S', 600, other_resigns)
        .invoked('S', 601, "timeout 0/100")
        .invoked('F', 600, lead_resigns)
        .invoked('F', 601, "timeout 0/100");
    topic
        .game("timeout-to-a-bare-royal", "STATUS-3 VERDICT-4",
              "A timeout loses although the opponent could never mate.")
        .in_each("**")
        .on("Ra1 Kc1 kf8")
        .invoked('S', 601, "timeout 0/100");

    // The lead is on move, and the opponent invokes at the deadline and a second later.
    const auto deadline = [&](std::string_view name, std::string_view rules, std::string_view note,
                              std::string_view control, std::string_view plies, std::int64_t last_second) -> GameCase& {
        return topic.game(name, fmt::format("VERDICT-4 {}", rules), note)
            .control(control)
            .plies(plies)
            .invoked('S', last_second, other_resigns)
            .invoked('S', last_second + 1, "timeout 0/100");
    };
    deadline("time-already-used", "TIME-9 LAW-8", "The deadline is the anchor plus what the mover has left.",
             "[[600,null,null]]", "F1 a1a4@100, S1 h8h5@130", 630);
    deadline("after-a-premove", "TIME-8 OPEN-3",
             "Abandonment runs from the anchor, not from the last Ply's earlier timing.", "[[600,null,null]]",
             "F1 a1a4@100, S1 h8h5@50", 600);
    deadline("bank-increment", "CLOCK-11", "An increment already earned counts, and the next one does not.",
             "[[60,5,null]]", "F1 a1a4@10, S1 h8h5@20", 75);
    deadline("empty-bank", "CLOCK-9", "An empty bank expires a second after the anchor.", "[[60,null,null]]",
             "F1 a1a4@60, S1 h8h5@70", 70);
    deadline("per-move", "CLOCK-11 CLOCK-6", "With a time for each move, the deadline is that time away.", "[[0,30,1]]",
             "", 30);
    deadline("quota", "CLOCK-11 CLOCK-6", "A quota's increment counts, and the period after it does not.",
             "[[60,10,3],[900,null,null]]", "", 70);
    deadline("three-banks", "CLOCK-11 CLOCK-5", "Every later bank counts, without its increment.",
             "[[60,2,null],[30,7,null],[20,9,null]]", "", 110);
    deadline("bank-then-quota", "CLOCK-11 CLOCK-5", "The budget reaches through a bank into a quota, and stops there.",
             "[[60,2,null],[30,7,2],[900,null,null]]", "", 97);
    deadline("in-a-later-period", "CLOCK-11", "The budget starts from the period that the clock is in.",
             "[[60,null,null],[30,null,null],[0,20,1]]", "F1 a1a4@70, S1 h8h5@80", 120);
    deadline("after-a-quota-is-met", "CLOCK-8 CLOCK-11", "The budget is that of the period just opened.",
             "[[60,0,1],[90,5,null]]", "F1 a1a4@10, S1 h8h5@20", 110);
    deadline("illegal-ply-buys-no-time", "SEL-7", "An illegal Ply and one for a later step do not restart the clock.",
             "[[600,null,null]]", "(F1 a1b2@300), (F2 a1a4@400)", 600);
    deadline("pending-ply-buys-no-time", "TIME-5", "A pending Ply does not stop the clock.", "[[600,null,null]]",
             "(F1 a1a4@?~300)", 600)
        .only(Mode::Attested);
    topic
        .game("other-clock-is-not-read", "VERDICT-4",
              "The player who is not on move has no time left, and that is no timeout.")
        .plies("F1 a1a4@600")
        .invoked('S', 1200, other_resigns)
        .invoked('F', 1200, lead_resigns);
    topic.game("late-move-rescues-nobody", "LAW-7 CHAIN-3", "A Ply after the deadline leaves the verdict as it was.")
        .plies("F1 a1a4@650, (S1 h8h5@660)")
        .invoked('S', 649, "timeout 0/100")
        .invoked('S', 5000, "timeout 0/100");
    topic
        .game("absence-past-32-bits", "VERDICT-4 TIME-9 LAW-6",
              "A vast absence is a timeout, not the other's resignation (a shipped fault).")
        .invoked('S', 2147483648, "timeout 0/100")
        .invoked('S', 4294967306, "timeout 0/100")
        .invoked('S', 1099511626775, "timeout 0/100");
    deadline("vast-budget", "CLOCK-11 ABI-15", "A budget beyond 32 bits is exact.",
             "[[4294967296,null,null],[5,null,null]]", "", 4294967301);
}

void offers(Topic& topic) {
    topic.game("offer", "VERDICT-3 VERDICT-5 LAW-16", "Only the opponent can accept an offer, from its own second on.")
        .plies("F1 a1a4@10+draw")
        .invoked('S', 10, agreed)
        .invoked('S', 9, other_resigns)
        .invoked('F', 20, lead_resigns);
    topic.game("offer-in-every-pairing", "VERDICT-3 MODEL-6", "An offer is accepted in every pairing.")
        .in_each("**")
        .plies("F1 a1a4@10+draw")
        .invoked('S', 20, agreed);
    topic
        .game("offer-outlasts-the-clock", "VERDICT-3 VERDICT-4",
              "At the first second of a timeout the offer can still be accepted.")
        .plies("F1 a1a4@10+draw")
        .invoked('S', 611, agreed)
        .invoked('F', 611, "timeout 100/0");
    topic.game("declined", "VERDICT-6 VERDICT-7", "A reply declines from its own second on, and gives nobody an offer.")
        .plies("F1 a1a4@10+draw, S1 h8h5@20")
        .invoked('S', 19, agreed)
        .invoked('S', 20, other_resigns)
        .invoked('F', 20, lead_resigns);
    topic.game("counter-offer", "VERDICT-6 OPEN-8", "Both Plies of a step have the flag, and only the later offers.")
        .plies("F1 a1a4@10+draw, S1 h8h5@20+draw")
        .invoked('F', 30, agreed)
        .invoked('S', 30, other_resigns);
    topic.game("premove-offers", "VERDICT-6 OPEN-8", "The last Ply of the chain offers, although it is not the latest.")
        .plies("F1 a1a4@100, S1 h8h5@50+draw")
        .invoked('F', 100, agreed)
        .invoked('F', 99, lead_resigns);

    const auto accepting = [&](std::string_view name, std::string_view rules, std::string_view note,
                               std::string_view plies, std::string_view outcome) -> GameCase& {
        return topic.game(name, fmt::format("VERDICT-6 {}", rules), note).plies(plies).invoked('S', 200, outcome);
    };
    accepting("premove-declines", "", "A waiting premove declines an offer at once.", "F1 a1a4@100+draw, S1 h8h5@50",
              other_resigns);
    accepting("old-offer", "", "An offer does not come back with its signer's next Ply.",
              "F1 a1a4@10+draw, S1 h8h5@20, F2 a4a3@30", other_resigns);
    accepting("offer-at-a-later-step", "", "An offer may be made with any Ply.",
              "F1 a1a4@10, S1 h8h5@20, F2 a4a3@30+draw", agreed);
    accepting("offer-with-check", "", "An offer may come with a check.", "F1 a1a8@10+draw", agreed);
    accepting("offer-with-a-capture", "", "An offer may come with a capture.",
              "F1 a1a5@10, S1 h8h5@20, F2 a5h5@30+draw", agreed);
    accepting("offer-with-a-drop", "", "An offer may come with a drop.", "F1 d4=fu@10+draw", agreed)
        .among("J*")
        .on("Kc1 kf8 rh8 | P/");
    accepting("illegal-reply", "SEL-7 OPEN-9", "Illegal replies, early or live, decline nothing.",
              "F1 a1a4@10+draw, (S1 h8g7@5), (S1 junk@20), (S1 h8g7@30)", agreed);
    accepting("reply-in-another-slot", "SLOT-3 OPEN-9", "A Ply for a later step or another session declines nothing.",
              "F1 a1a4@10+draw, (S2 h8h5@20), (S1 h8h5@30+elsewhere)", agreed);
    accepting("pending-reply", "TIME-5 OPEN-9", "A pending reply declines nothing.", "F1 a1a4@10+draw, (S1 h8h5@?~20)",
              agreed)
        .only(Mode::Attested);
    accepting("reply-beyond-the-cap", "SEL-4 OPEN-9", "A legal reply beyond the cap declines nothing.",
              "F1 a1a4@10+draw, (S1 junk@11..18), (S1 h8h5@20)", agreed);
    accepting("no-withdrawal", "SEL-3", "Neither a copy without the flag nor the next Ply withdraws an offer.",
              "F1 a1a4@10+draw, (F1 a1a4@20), (F2 a4a3@30)", agreed);
    accepting("flag-on-a-later-copy", "SEL-3", "A live move cannot be sent again to add an offer.",
              "F1 a1a4@10, (F1 a1a4@20+draw)", other_resigns);
    accepting("flag-on-a-loser", "SEL-7", "Flags on an illegal Ply, a later one and a waiting one offer nothing.",
              "(F1 a1b2@5+draw), F1 a1a4@10, (F1 a1a2@20+draw), (F2 a4a3@30+draw)", other_resigns);
    accepting("premove-gains-a-flag", "SEL-3", "A premove is sent again to add an offer (a shipped fault).",
              "F1 a1a4@10, S1 h8h5@100, (F2 a4a3@50), F2 a4a3@60+draw", agreed);
    accepting("premove-loses-its-flag", "SEL-3", "A premove is sent again to take its offer off.",
              "F1 a1a4@10, S1 h8h5@100, (F2 a4a3@50+draw), F2 a4a3@60", other_resigns);
    accepting("tied-copies", "SEL-2 SEL-3", "Of two copies in one second, the smaller id decides the flag.",
              "F1 a1a4@10+draw#20, (F1 a1a4@10#30)", agreed);
    topic.game("late-reply", "VERDICT-2 CHAIN-3", "A reply that is too late loses, and the offer is gone.")
        .plies("F1 a1a4@10+draw, S1 h8h5@611")
        .invoked('S', 611, "timeout 100/0");
}

}  // namespace

void write_verdicts(Topic& topic) {
    resignations(topic);
    abandonments(topic);
    offers(topic);
}

}  // namespace sanki::authoring
