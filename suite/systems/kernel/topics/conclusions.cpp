#include "suite/systems/kernel/topics/topics.hpp"

namespace sanki::authoring {
namespace {

void examples_of_the_nip(Topic& topic) {
    topic
        .game("nip-checkmate", "CONCL-3 CONCL-1 OP-8 OP-9",
              "The Conclusion NIP's first example: the winner concludes a mate.")
        .among("WW")
        .only(Seat::First)
        .on(initial_pieces)
        .moves("e2e4 e7e5 f1c4 b8c6 d1h5 g8f6 h5f7")
        .upholds("F checkmate 100/0@10")
        .settles("F checkmate 100/0@10");
    topic.game("nip-resignation", "CONCL-3 VERDICT-5", "The Conclusion NIP's second example: a player resigns.")
        .among("WW")
        .only(Seat::First)
        .on(initial_pieces)
        .moves("e2e4 e7e5 g1f3")
        .upholds("S resignation 100/0@10")
        .settles("S resignation 100/0@10");
    topic.game("nip-agreement", "CONCL-3 VERDICT-3", "The Conclusion NIP's third example: a draw offer is accepted.")
        .among("WW")
        .only(Seat::First)
        .on(initial_pieces)
        .plies("F1 e2e4@1, S1 e7e5@2, F2 g1f3@3+draw")
        .upholds("S agreement 50/50@10")
        .settles("S agreement 50/50@10");
}

void claims(Topic& topic) {
    topic
        .game("resignation", "CONCL-3 LAW-17 VERDICT-5",
              "Only the signer's own loss is a right resignation; each other claim changes its scores or status.")
        .upholds("F resignation 0/100@20")
        .upholds("S resignation 100/0@20")
        .rejects("F resignation 100/0@20", "resignation 0/100")
        .rejects("F resignation 50/50@20", "resignation 0/100")
        .rejects("F checkmate 0/100@20", "resignation 0/100")
        .rejects("F timeout 0/100@20", "resignation 0/100")
        .rejects("F agreement 50/50@20", "resignation 0/100");
    topic
        .game("impossible-claims", "CONCL-3 STATUS-2 STATUS-6",
              "A claim that no verdict can equal is wrong, and no error.")
        .rejects("F resignation 1/99@20", "resignation 0/100")
        .rejects("F resign 0/100@20", "resignation 0/100")
        .rejects("F resignations 0/100@20", "resignation 0/100")
        .rejects("S illegalmove 100/0@20", "resignation 100/0");
    topic
        .game("timeout", "CONCL-3 VERDICT-4 OPEN-10",
              "A claim on time is right a second after the deadline, and wrong at it.")
        .upholds("S timeout 0/100@601")
        .upholds("F timeout 0/100@601")
        .rejects("S timeout 0/100@600", "resignation 100/0")
        .rejects("F timeout 100/0@601", "timeout 0/100")
        .rejects("F resignation 0/100@601", "timeout 0/100");
    topic.game("played-timeout", "CONCL-3 CHAIN-3", "The mate came a second late, so only the timeout can be claimed.")
        .on(mate_in_one)
        .plies("F1 a1a8@601")
        .upholds("S timeout 0/100@601")
        .rejects("F checkmate 100/0@601", "timeout 0/100");
    topic
        .game("agreement", "CONCL-3 VERDICT-3",
              "Only the opponent can claim agreement, at 50/50, even with no time left.")
        .plies("F1 a1a4@10+draw")
        .upholds("S agreement 50/50@10")
        .upholds("S agreement 50/50@700")
        .rejects("F agreement 50/50@20", "resignation 0/100")
        .rejects("S agreement 40/60@20", "agreement 50/50")
        .rejects("S stalemate 50/50@20", "agreement 50/50")
        .rejects("S resignation 100/0@20", "agreement 50/50");
    topic
        .game("checkmate", "CONCL-3 VERDICT-2 VERDICT-7",
              "Either player may claim a mate, from its second on, with the winner's scores.")
        .on(mate_in_one)
        .plies("F1 a1a8@10")
        .upholds("F checkmate 100/0@10")
        .upholds("S checkmate 100/0@5000")
        .rejects("F checkmate 100/0@9", "resignation 0/100")
        .rejects("S checkmate 0/100@20", "checkmate 100/0")
        .rejects("F checkmate 50/50@20", "checkmate 100/0")
        .rejects("S resignation 100/0@20", "checkmate 100/0");
    constexpr std::string_view own_name = "A draw must be claimed under its own status.";
    topic.game("stalemate", "CONCL-3 STATUS-4", own_name)
        .on(stalemate_in_one)
        .moves("a6a7")
        .upholds("S stalemate 50/50@20")
        .rejects("F nomove 50/50@20", "stalemate 50/50");
    topic.game("nomove", "CONCL-3 STATUS-4", own_name)
        .on(nomove_in_one)
        .moves("c5b3")
        .upholds("S nomove 50/50@20")
        .rejects("F stalemate 50/50@20", "nomove 50/50");
    topic.game("insufficient", "CONCL-3 STATUS-5", own_name)
        .among("W* C*")
        .on("Kd4 pd3 kh8")
        .moves("d4d3")
        .upholds("F insufficient 50/50@20")
        .rejects("S agreement 50/50@20", "insufficient 50/50");
    topic.game("repetition", "CONCL-3 HIST-3", own_name)
        .moves("a1a2 h8h7 a2a1 h7h8 a1a2 h8h7 a2a1 h7h8")
        .upholds("F repetition 50/50@20");
}

void no_verdicts(Topic& topic) {
    topic
        .game("other-session", "CONCL-2",
              "The Conclusion names another session, which is tested first (a shipped fault).")
        .rejects("F resignation 0/100@20+elsewhere", "other_session")
        .rejects("X resignation 0/100@-1+elsewhere", "other_session");
    topic.game("not-a-player", "CONCL-2", "The signer holds no seat, which is tested before the timing.")
        .on(mate_in_one)
        .plies("F1 a1a8@10")
        .rejects("X checkmate 100/0@20", "not_a_player")
        .rejects("T checkmate 100/0@20", "not_a_player")
        .rejects("f checkmate 100/0@-1", "not_a_player");
    topic
        .game("start", "CONCL-2 VERDICT-1 OPEN-2",
              "A Conclusion counts from the start on, and not a second earlier (a shipped fault).")
        .upholds("F resignation 0/100@0")
        .rejects("F resignation 0/100@-1", "before_start")
        .rejects("S foo 60/40@-1", "before_start");

    const auto attested = [&](std::string_view name, std::string_view rules, std::string_view note) -> GameCase& {
        return topic.game(name, rules, note).only(Mode::Attested);
    };
    attested("pending", "CONCL-4 CONCL-2 TIME-5",
             "With no attestation a player's Conclusion is pending, whatever it claims (a shipped fault).")
        .rejects("F resignation 0/100@?~20", "pending")
        .rejects("S foo 60/40@?~-1", "pending")
        .rejects("X resignation 0/100@?~20", "not_a_player")
        .rejects("F resignation 0/100@?+elsewhere", "other_session");
    attested("attested-by-others", "CONCL-4 TIME-3", "Only others than the timestamper have attested the Conclusion.")
        .rejects("F resignation 0/100@?&X20&F20&S20~20", "pending");
    attested("attested-twice", "TIME-2 TIME-1 CONCL-1", "The earliest attestation is the cutoff, before the start too.")
        .rejects("S timeout 0/100@600&601&602", "resignation 100/0")
        .rejects("F resignation 0/100@-1&20", "before_start")
        .upholds("F resignation 0/100@20&601&700");
    attested("stranger-attests-earlier", "TIME-3 CONCL-1",
             "Another key's earlier attestation does not spoil a claim on time.")
        .upholds("S timeout 0/100@601&X600&F600");
    attested("created-at-is-not-read", "TIME-2 TIME-1", "A Conclusion's own created_at is not its cutoff.")
        .upholds("S timeout 0/100@601~600")
        .rejects("S timeout 0/100@600~601", "resignation 100/0");
    topic.game("player-timestamps", "TIME-3 CONCL-2", "A player who is the timestamper may conclude.")
        .timestamper('F')
        .upholds("F resignation 0/100@20");
    topic
        .game("needless-attestation", "TIME-4 TIME-1", "With no timestamper, attestations of a Conclusion are ignored.")
        .only(Mode::SelfTimed)
        .upholds("S timeout 0/100@601&600&F600");
}

void canonical(Topic& topic) {
    const auto among = [&](std::string_view name, std::string_view rules, std::string_view note,
                           std::string_view conclusions) -> GameCase& {
        return topic.game(name, rules, note).settles(conclusions);
    };
    among("nobody-concludes", "CONCL-7 OP-9", "A mate on the board is no outcome until someone concludes.", "")
        .on(mate_in_one)
        .plies("F1 a1a8@10");
    among("earliest", "CONCL-5 CONCL-8 LAW-18",
          "The earliest conforming Conclusion rules, though the others give other verdicts.",
          "(F resignation 0/100@21), S resignation 100/0@20, (S timeout 0/100@601)");
    among("earliest-of-one-player", "CONCL-5", "A player's later Conclusion does not replace the earlier.",
          "(F resignation 0/100@30), F resignation 0/100@20, (F resignation 0/100@40)");
    among("tie", "CONCL-5 MODEL-4", "A tie goes to the smallest id, whoever signed, its bytes being unsigned.",
          "(F resignation 0/100@20#80), S resignation 100/0@20#7f-ff, (F resignation 0/100@20#ff)");
    among("tie-on-the-last-byte", "CONCL-5 MODEL-4", "Ids are compared to their end.",
          "(S resignation 100/0@20#7f-0a), F resignation 0/100@20#7f-09, (S resignation 100/0@20#7f-80)");
    among("tie-with-a-wrong-claim", "CONCL-6 CONCL-5",
          "A wrong claim with a smaller id does not take the second from a right one.",
          "(F timeout 100/0@20#10), F resignation 0/100@20#20");
    among("tie-of-two-verdicts", "CONCL-5 CONCL-1",
          "Two players conclude in one second, and each gets their own verdict.",
          "(F agreement 50/50@20#10), S agreement 50/50@20#20, (F resignation 0/100@20#30)")
        .plies("F1 a1a4@10+draw");
    among("same-verdict-twice", "CONCL-5 CONCL-8",
          "Both players claim the mate, and the loser's earlier Conclusion is canonical.",
          "(F checkmate 100/0@30), S checkmate 100/0@20")
        .on(mate_in_one)
        .plies("F1 a1a8@10");
    among("only-wrong-claims", "CONCL-6 OPEN-10", "A premature claim on time is not a resignation.",
          "(S timeout 0/100@600), (F foo 60/40@20)");
    among("claim-tried-again", "CONCL-6 OPEN-10", "A player may claim on time until the claim is right.",
          "(S timeout 0/100@599), (S timeout 0/100@600), S timeout 0/100@601");
    among("no-cap-on-conclusions", "CONCL-6 CONCL-5",
          "Nine wrong claims by a player do not keep out a tenth that is right.",
          "(S timeout 0/100@592..600), S timeout 0/100@601");
    among("wrong-scores-first", "CONCL-6 CONCL-3",
          "Earlier claims with the right status or the right scores alone have no effect.",
          "(F resignation 100/0@10), (F timeout 0/100@11), (F resignation 1/99@12), S resignation 100/0@20");
    among("no-verdict-first", "CONCL-6 CONCL-2", "Earlier Conclusions with no verdict have no effect.",
          "(F resignation 0/100@-1), (F resignation 0/100@5+elsewhere), (X resignation 0/100@6), (T resignation "
          "100/0@7), S resignation 100/0@20");
    among("at-the-start", "CONCL-5 OPEN-2", "A Conclusion timed at the start can be canonical.",
          "F resignation 0/100@0, (S resignation 100/0@1)");
    among("each-has-its-cutoff", "CONCL-1 VERDICT-7",
          "A claim of mate made before the mate is wrong, and the same claim later is right.",
          "(F checkmate 100/0@9), F checkmate 100/0@10")
        .on(mate_in_one)
        .plies("F1 a1a8@10");
    among("play-goes-on", "CONCL-7 LAW-19 VERDICT-7", "A later mate, and its claim, do not undo a resignation.",
          "F resignation 0/100@9, (F checkmate 100/0@20)")
        .on(mate_in_one)
        .plies("F1 a1a8@10");
    among("accepted-then-declined", "CONCL-7 VERDICT-7", "A reply after the acceptance does not undo the draw.",
          "S agreement 50/50@15, (S resignation 100/0@30)")
        .plies("F1 a1a4@10+draw, S1 h8h5@20");
    among("premove-waits-for-its-turn", "CONCL-1 LAW-4",
          "A mate by premove cannot be claimed before the reply that lets it in.",
          "(F checkmate 100/0@99), F checkmate 100/0@100")
        .on(mate_in_one)
        .plies("F1 d1e1@10, S1 h8g8@100, F2 a1a8@20");
    among("offer-outlasts-the-clock", "CONCL-5 VERDICT-3",
          "An expired player accepts a second before the opponent claims on time.",
          "S agreement 50/50@700, (F timeout 100/0@701)")
        .plies("F1 a1a4@10+draw");
    among("listed-twice", "MODEL-5 LAW-1", "The canonical Conclusion is listed twice.",
          "F resignation 0/100@20#01, F resignation 0/100@20#01");
    among("cutoff-past-32-bits", "CONCL-5 ABI-15", "Cutoffs are compared in full.",
          "(S timeout 0/100@4294967306), F timeout 0/100@700");
    among("pending-first", "CONCL-4 CONCL-6", "A pending Conclusion neither rules nor holds up a timed one.",
          "(F resignation 0/100@?~10), S resignation 100/0@20")
        .only(Mode::Attested);
    among("only-pending", "CONCL-4", "A pending Conclusion does not end the session.", "(F resignation 0/100@?&X10~10)")
        .only(Mode::Attested);
    among("ranked-by-attestation", "CONCL-5 TIME-2",
          "Conclusions are ranked by their earliest attestation, not by created_at.",
          "(F resignation 0/100@25&X5~10), S resignation 100/0@20&30&40~35")
        .only(Mode::Attested);
    among("created-at-breaks-no-tie", "CONCL-5 TIME-2", "A tie in timing goes by id, not by created_at.",
          "(F resignation 0/100@20#30~10), S resignation 100/0@20#20~15, (F resignation 0/100@20#40~18)")
        .only(Mode::Attested);
    topic.game("outcome-in-every-pairing", "CONCL-5 MODEL-6", "A mate is concluded in every pairing.")
        .in_each("**")
        .on(mate_in_one)
        .plies("F1 a1a8@10")
        .settles("F checkmate 100/0@20");
    among("draw-on-the-board", "CONCL-5 VERDICT-2", "A stalemate is concluded after a claim under another name.",
          "(F agreement 50/50@15), S stalemate 50/50@20")
        .on(stalemate_in_one)
        .moves("a6a7");
}

}  // namespace

void write_conclusions(Topic& topic) {
    examples_of_the_nip(topic);
    claims(topic);
    no_verdicts(topic);
    canonical(topic);
}

}  // namespace sanki::authoring
