#include "suite/systems/kernel/topics/topics.hpp"

namespace sanki::authoring {
namespace {

void window_of_time(Topic& topic) {
    topic
        .game("at-the-start", "TIME-7 TIME-6",
              "A Ply timed at the start takes part, and one a second earlier does not.")
        .plies("(F1 a1a2@-1), F1 a1a4@0")
        .goes_on({.anchor = 0, .lead_clock = "0,1,600"})
        .goes_on({.cutoff = 0});
    topic.game("before-the-start", "TIME-7 LAW-3", "The only Ply is a second too early.")
        .plies("(F1 a1a4@-1)")
        .goes_on();
    topic.game("premove-at-the-start", "TIME-7 SEL-1", "A premove may be timed at the start.")
        .plies("F1 a1a4@10, S1 h8h5@0")
        .goes_on({.anchor = 10});
    topic.game("premove-before-the-start", "TIME-7 SEL-1", "A Ply from before the start is no premove.")
        .plies("F1 a1a4@10, (S1 h8h5@-1)")
        .goes_on();
    topic.game("at-the-cutoff", "TIME-7 TIME-1 OP-6", "A Ply timed at the cutoff takes part.")
        .plies("F1 a1a4@500")
        .goes_on({.anchor = 500, .lead_clock = "0,1,100", .pieces = "Ra4 Kc1 kf8 rh8"});
    topic.game("after-the-cutoff", "TIME-7 LAW-2", "The only Ply is a second too late for the cutoff.")
        .plies("(F1 a1a4@501)")
        .goes_on({.anchor = 0});
    topic.game("several-at-the-cutoff", "TIME-7 LAW-4", "A chain may grow by several Plies in its last second.")
        .plies("F1 a1a4@10, S1 h8h5@500, F2 a4a5@500, (S2 h5h6@501)")
        .goes_on({.anchor = 500});
    topic.game("cutoff-before-the-start", "CHAIN-8", "Before the start the chain is empty and the anchor is the start.")
        .plies("(F1 a1a4@-1)")
        .goes_on({.cutoff = -1, .anchor = 0});
}

void attestations(Topic& topic) {
    const auto attested = [&](std::string_view name, std::string_view rules, std::string_view note,
                              std::string_view plies) {
        topic.game(name, rules, note).only(Mode::Attested).plies(plies).goes_on();
    };
    attested("earliest-attestation", "TIME-2 LAW-3", "Of three attestations the earliest gives the timing.",
             "F1 a1a4@10&20&30");
    attested("equal-attestations", "TIME-2", "Two attestations of one second give one timing.", "F1 a1a4@10&10");
    attested("attested-again-after-the-cutoff", "TIME-2 LAW-2",
             "A second attestation, past the cutoff, changes nothing.", "F1 a1a4@10&501");
    attested("attested-on-both-sides-of-the-start", "TIME-7 TIME-2",
             "The minimum is taken first, so an attestation before the start removes the Ply.", "(F1 a1a4@-1&10)");
    attested("attested-on-both-sides-of-the-boundary", "TIME-2 SEL-1", "Its earlier attestation makes a Ply a premove.",
             "F1 a1a4@100, S1 h8h5@90&120, (S1 h8h6@110)");
    attested("premove-attested-twice", "TIME-2 SEL-2", "A second attestation does not make a premove the latest.",
             "F1 a1a4@100, (S1 h8h5@50&70), S1 h8h6@60");
    attested("strangers-attest", "TIME-3", "A stranger's attestations, earlier and later, have no effect.",
             "F1 a1a4@10&X5&X20&X-1");
    attested("players-attest", "TIME-3", "The players' earlier attestations have no effect.", "F1 a1a4@10&F5&S6");
    attested("only-others-attest", "TIME-3 TIME-5", "Everyone but the timestamper has attested, so the Ply is pending.",
             "(F1 a1a4@?&X10&F10&S10~10)");
    attested("almost-the-timestamper", "TIME-3 MODEL-4", "A key that differs in its last digit is another key.",
             "F1 a1a4@10&t5");
    attested("almost-the-attested-id", "TIME-2 MODEL-4", "An attestation names one id, to its last digit.",
             "(F1 a1a2@?#7f-01~5), F1 a1a4@10#7f-02, (F1 a1a3@?#7f-03~5)");
    attested("pending", "TIME-5 LAW-3", "An unattested Ply does not fall back on its created_at.", "(F1 a1a4@?~10)");
    attested("pending-premove", "TIME-5 SEL-6", "A pending Ply does not hold its slot against a timed one.",
             "F1 a1a4@100, (S1 h8h5@?~50), S1 h8h6@110");
    attested("pending-link", "TIME-5 SLOT-4", "The chain stops at a pending Ply.",
             "F1 a1a4@10, (S1 h8h5@?~20), (F2 a4a5@30)");
    attested("created-earlier", "TIME-2 LAW-3", "A Ply is timed by its attestation, not by its earlier created_at.",
             "F1 a1a4@10~5");
    attested("created-later", "TIME-2 LAW-3", "An attestation counts although it predates the created_at.",
             "F1 a1a4@10~20");
    attested("created-in-time", "TIME-2 TIME-7", "A created_at within the window rescues neither Ply.",
             "(F1 a1a4@501~10), (F1 a1a2@-1~10)");
    attested("created-as-a-premove", "TIME-2 SEL-1", "Backdating does not turn a live move into a premove.",
             "F1 a1a4@100~100, S1 h8h5@110~110, (S1 h8h6@120~50)");
    attested("created-at-breaks-no-tie", "TIME-2 SEL-2", "A tie in timing goes by id, not by created_at.",
             "F1 a1a4@10#20~9, (F1 a1a2@10#30~8), (F1 a1a3@10#40~11)");
    topic.game("mover-is-the-timestamper", "TIME-3", "A player may be the timestamper, for the Plies of both.")
        .timestamper('F')
        .plies("F1 a1a4@10&S5, S1 h8h5@20&S15")
        .goes_on({.anchor = 20});

    topic
        .request("session-is-attested", "TIME-6 TIME-2",
                 "The start is given, and an attestation of the session's id does not move it.")
        .asks(state_of_one_ply)
        .with(R"("timestamper":null)", R"("timestamper":"#63")")
        .with(
            "[]",
            R"([{"id":"#02","signer":"#63","attests":"#55","created_at":1015},{"id":"#03","signer":"#63","attests":"#01","created_at":1012}])")
        .gives(R"({"chain":[{"at":1012}],"end":{"ongoing":{"clocks":{"first":{"remaining":291}}}}})");

    const auto self_timed = [&](std::string_view name, std::string_view note, std::string_view plies) {
        topic.game(name, "TIME-4 TIME-1", note).only(Mode::SelfTimed).plies(plies).goes_on();
    };
    self_timed("needless-attestations", "With no timestamper, nobody's attestation counts.", "F1 a1a4@10&5&F6&S7&X-1");
    self_timed("needless-late-attestation", "With no timestamper, a later attestation delays nothing.",
               "F1 a1a4@10&501");
    self_timed("attestation-rescues-nothing", "With no timestamper, an attestation brings no Ply in.",
               "(F1 a1a4@501&10&F10)");
}

void anchors(Topic& topic) {
    topic
        .game("premove-keeps-the-anchor", "TIME-8 TIME-9 LAW-14",
              "A reply 4 s after the anchor costs 4 s, although the premove before it is 9 s older (a shipped fault).")
        .control("[[110,null,null]]")
        .plies("F1 a1a4@100, S1 h8h5@91, F2 a4a5@104")
        .goes_on({.anchor = 104, .lead_clock = "0,2,6"});
    topic
        .game("premove-keeps-the-boundary", "TIME-8 SEL-1",
              "After a premove the boundary stays, so the next player's Plies are premoves too (a shipped fault).")
        .plies("F1 a1a4@100, S1 h8h5@50, (F2 a4a5@60), F2 a4a6@70")
        .goes_on({.anchor = 100, .lead_clock = "0,2,500"});
    topic.game("run-of-premoves", "TIME-8 TIME-9", "The anchor outlasts any number of premoves.")
        .plies("F1 a1a4@100, S1 h8h5@40, F2 a4a3@30, S2 h5h6@20, F3 a3a2@107")
        .goes_on({.anchor = 107, .lead_clock = "0,3,493"});

    struct Era {
        std::string_view name;
        std::int64_t start;
    };
    for (const auto& [name, start] : std::initializer_list<Era>{{"start-at-zero", 0},
                                                                {"start-near-31-bits", (1LL << 31) - 5},
                                                                {"start-near-32-bits", (1LL << 32) - 5},
                                                                {"start-near-40-bits", (1LL << 40) - 501}}) {
        topic
            .game(name, "LAW-12 LAW-11 TIME-6 ABI-15",
                  "A game is the same whenever it starts, and in either timing mode.")
            .start(start)
            .plies("F1 a1a4@0, S1 h8h5@4, F2 a4a3@10, (F2 a4a5@11)")
            .goes_on({.anchor = 10, .lead_clock = "0,2,594"});
    }
    for (const auto& [name, start] : std::initializer_list<Era>{{"races-across-31-bits", (1LL << 31) - 5},
                                                                {"races-across-32-bits", (1LL << 32) - 5},
                                                                {"races-across-a-digit", 10'000 - 5}}) {
        topic.game(name, "SEL-2 CONCL-5 LAW-12", "Timings are ordered as whole numbers, not as text or in 32 bits.")
            .start(start)
            .plies("(F1 a1a2@6), F1 a1a4@4")
            .goes_on()
            .settles("(F resignation 0/100@6), S resignation 100/0@4");
    }
    topic
        .game("think-past-32-bits", "TIME-9 CHAIN-3",
              "A Ply that took 2^32 + 10 seconds is not charged 10, or 0 (a shipped fault).")
        .plies("F1 a1a4@4294967306")
        .ends("timeout 0/100", 4294967306);
    topic.game("think-past-31-bits", "TIME-9 CLOCK-4", "A vast bank pays for a vast think, to the second.")
        .control("[[5000000000,null,null]]")
        .plies("F1 a1a4@2147483649")
        .goes_on({.cutoff = 2147483649, .lead_clock = "0,1,2852516351"});
}

}  // namespace

void write_timing(Topic& topic) {
    window_of_time(topic);
    attestations(topic);
    anchors(topic);
}

}  // namespace sanki::authoring
