#include <fmt/format.h>

#include "suite/systems/kernel/topics/topics.hpp"

namespace sanki::authoring {
namespace {

void terms(Topic& topic) {
    topic
        .request("second-to-move", "MODEL-2",
                 "The position has second to move, so the terms are refused (a shipped fault).")
        .asks(state_of_one_ply)
        .with("W/w", "w/W")
        .fails("invalid_position");
    for (const auto& [name, request] :
         {std::pair("verdict", verdict_of_one_ply), {"check", check_of_one_ply}, {"choice", choice_of_one_ply}}) {
        topic
            .request(fmt::format("second-to-move/{}", name), "MODEL-2",
                     "Every operation on a session refuses such terms.")
            .asks(request)
            .with("W/w", "w/W")
            .fails("invalid_position");
    }
    topic
        .request("one-key-in-both-seats", "MODEL-2 ABI-20",
                 "Both seats have one key, so the terms are refused (a shipped fault).")
        .asks(state_of_one_ply)
        .with(R"("second":"#14")", R"("second":"#0a")")
        .fails("malformed");
    topic.game("initial-position", "INIT-1 MODEL-1 MODEL-6 CHAIN-1", "Every pairing opens from its initial position.")
        .in_each("**")
        .only(Seat::First)
        .on(initial_pieces)
        .plies("F1 e2e4@10, S1 g8f6@20")
        .goes_on({.anchor = 20});
    topic
        .game("mate-at-the-start", "CHAIN-7 HIST-7 OPEN-13", "The initial position is not tested, although it is mate.")
        .only(Seat::First)
        .on("-Kh1 ra1 nb3 rc2 kd8")
        .goes_on()
        .invoked('S', 10, "resignation 100/0");
    topic
        .game("stalemate-at-the-start", "CHAIN-7 HIST-7",
              "The initial position is not tested, although it is stalemate.")
        .only(Seat::First)
        .on("Kh1 rg8 ra2 kd8")
        .goes_on()
        .invoked('S', 601, "timeout 0/100");
    topic.game("dead-at-the-start", "CHAIN-7 CHAIN-4 SET-2", "A dead initial position ends the game only after a move.")
        .only(Seat::First)
        .among("** -JJ")
        .on("Kc1 kf8")
        .plies("F1 c1c2@10")
        .ends("insufficient 50/50");
}

void endings(Topic& topic) {
    struct Ending {
        std::string_view name, rules, pairings, pieces, move, verdict;
    };
    for (const Ending& ending : std::initializer_list<Ending>{
             {"checkmate", "TERM-3", "**", mate_in_one, "a1a8", "checkmate 100/0"},
             {"stalemate", "TERM-4", "**", stalemate_in_one, "a6a7", "stalemate 50/50"},
             {"nomove", "TERM-2 STATUS-4", "**", nomove_in_one, "c5b3", "nomove 50/50"},
             {"insufficient", "TERM-5 STATUS-5", "W* C*", "Kd4 pd3 kh8", "d4d3", "insufficient 50/50"},
         }) {
        const auto game = [&](std::string_view name, std::string_view rules, std::string_view note,
                              std::string_view when) -> GameCase& {
            return topic.game(fmt::format("{}{}", ending.name, name), fmt::format("{} {}", rules, ending.rules), note)
                .among(ending.pairings)
                .on(ending.pieces)
                .plies(fmt::format("F1 {}@{}", ending.move, when));
        };
        game("", "CHAIN-4 CHAIN-5 STATUS-1", "The move ends the game, in its mover's last second.", "600")
            .in_each(ending.pairings)
            .ends(ending.verdict);
        game("-too-late", "CHAIN-3 HIST-6 OPEN-4", "The same move a second later is a timeout, whatever the board.",
             "601")
            .ends("timeout 0/100");
        game("-with-an-offer", "VERDICT-2 LAW-5",
             "An ending stands for either invoker, whatever the draw flag and the clocks.", "10+draw")
            .invoked('S', 10, ending.verdict)
            .invoked('F', 5000, ending.verdict);
    }
    const auto ends_by = [&](std::string_view name, std::string_view rules, std::string_view note,
                             std::string_view pairings, std::string_view pieces, std::string_view move,
                             std::string_view verdict) {
        topic.game(name, fmt::format("CHAIN-4 {}", rules), note).in_each(pairings).on(pieces).moves(move).ends(verdict);
    };
    ends_by("nomove-out-of-check", "TERM-2", "No pseudo-legal move, and no check.", "WW JC CJ", nomove_in_one, "c5e4",
            "nomove 50/50");
    ends_by("mate-despite-the-tray", "DROP-1 CAPT-2",
            "The winner's tray gives the mated side no drop (a shipped fault).", "WJ CJ",
            fmt::format("{} | rp/", mate_in_one), "a1a8", "checkmate 100/0");
    ends_by("stalemate-despite-the-tray", "DROP-1 CAPT-2",
            "The mover's tray gives the other side no drop (a shipped fault).", "WJ CJ",
            fmt::format("{} | p/", stalemate_in_one), "a6a7", "stalemate 50/50");
    ends_by("mate-by-a-drop", "DROP-5", "A dropped Rook may mate.", "JJ", "Kb6 Nc6 Nh1 nh8 ka8 | R/", "a7=rook",
            "checkmate 100/0");
    ends_by("mate-in-a-dead-position", "STATUS-5 OPEN-6",
            "A King mates a bare General, and mate outranks dead material.", "WC", "Kb6 nb7 ka8", "b6b7",
            "checkmate 100/0");
    ends_by("stalemate-in-a-dead-position", "TERM-1 OPEN-6", "Stalemate outranks dead material.", "CC", "Kb6 nb7 ka8",
            "b6b7", "stalemate 50/50");
    ends_by("minor-piece-is-dead", "DEAD-1", "A lone Bishop ends a chess game.", "WW", "Kb1 Bc3 nd4 kg8", "c3d4",
            "insufficient 50/50");
    ends_by("underpromotion-is-dead", "DEAD-1 PROMO-2", "Promotion to a lone Knight ends a chess game.", "WW",
            "Pc7 Kb1 kg5", "c7c8=knight", "insufficient 50/50");
    ends_by("stalemate-by-a-drop", "DROP-5", "A dropped Fu may stalemate.", "J*", "Kh1 Rb2 Nc5 ka8 | P/", "a6=fu",
            "stalemate 50/50");
    ends_by("mate-by-a-pushed-fu", "DROP-5", "A Fu on the board may mate.", "J*", "Kb6 Nc6 Pa6 nh8 ka8", "a6a7",
            "checkmate 100/0");
    ends_by("mate-by-a-general", "DROP-5 TERM-3",
            "The only parry would be a mating Fu drop, so it is mate (a shipped fault).", "CJ",
            "Kh1 Rb8 na1 nd2 ka3 | /p", "h1a1", "checkmate 100/0");
    topic.game("en-passant-parries-mate", "CHAIN-4 EP-3 MARK-4", "A double step would mate but for en passant.")
        .in_each("JC CC")
        .on("+Ph2 Rg8 Ra6 Nf3 Kb1 pg3 kh5")
        .moves("h2h4 g3h3")
        .goes_on();
    topic.game("minor-piece-lives", "CHAIN-4 DEAD-3 DEAD-4", "A lone Bishop ends no other game.")
        .in_each("W* C* -WW")
        .on("Kb1 Bc3 nd4 kg8")
        .moves("c3d4")
        .goes_on();
    topic
        .game("hand-keeps-the-game-alive", "CHAIN-4 DEAD-2 DEAD-4",
              "The last piece goes to an ogi hand, so the game goes on.")
        .in_each("J*")
        .on("Kd4 pd3 kh8")
        .moves("d4d3")
        .goes_on();
    topic.game("bare-ogi-kings", "CHAIN-4 DEAD-2", "Ogi against ogi is never dead.")
        .in_each("JJ")
        .on("Kc1 kf8")
        .moves("c1c2")
        .goes_on();
    topic.game("drop-parries-mate", "CHAIN-4 DROP-6", "It is no mate while a drop can screen.")
        .in_each("*J")
        .on(fmt::format("{} Ne4 | /p", mate_in_one))
        .moves("a1a8 g8=fu")
        .goes_on();

    topic.game("plies-after-the-end", "CHAIN-5 LAW-5 SET-2", "Legal Plies after a draw on the board are irrelevant.")
        .among("W* C*")
        .on("Kd4 pd3 kh8")
        .plies("F1 d4d3@10, (S1 h8h7@5), (F2 d3d4@30)")
        .ends("insufficient 50/50");
    topic
        .game("ended-by-a-premove", "CHAIN-5 OPEN-12",
              "The terminal instant is the last Ply's timing, although the anchor is later.")
        .on(mate_in_one)
        .plies("F1 d1e1@10, S1 h8g8@100, F2 a1a8@20")
        .ends("checkmate 100/0");
    topic
        .game("late-ply-stays", "CHAIN-3 SEL-5 CHAIN-5", "A Ply that flags joins the chain, and nothing after it does.")
        .plies("F1 a1a4@601, (F1 a1a2@602), (S1 h8h5@50)")
        .ends("timeout 0/100");
    topic.game("late-in-every-pairing", "CHAIN-3 STATUS-3", "A late Ply loses even to a bare royal.")
        .in_each("**")
        .on("Ra1 Kc1 kf8")
        .plies("F1 a1a4@601")
        .ends("timeout 0/100");
    topic.game("expired-but-ongoing", "CHAIN-2 VERDICT-4", "The natural state knows nothing of abandonment.")
        .plies("F1 a1a4@10")
        .goes_on({.cutoff = 5000, .anchor = 10});
}

void special_moves(Topic& topic) {
    const auto plays = [&](std::string_view name, std::string_view rules, std::string_view note,
                           std::string_view pairings, std::string_view pieces, std::string_view plies,
                           std::string_view after) {
        topic.game(name, fmt::format("SEL-5 {}", rules), note)
            .in_each(pairings)
            .on(pieces)
            .plies(plies)
            .goes_on({.pieces = after});
    };
    plays("castling", "CASTLE-6 MARK-7", "A Ply castles, with an actor, once the path is clear.", "**",
          "Ke1 Ng1 -Rh1 kb8", "(F1 e1g1@1), F1 g1f3@2, S1 b8b7@3, F2 e1g1=queen@4", "Kg1 Rf1 Nf3 kb7");
    plays("en-passant-by-a-pawn", "EP-1 MARK-4", "The marker carries from one Ply to the next.", "*W",
          "+Pd2 pe4 Kh1 kg8", "F1 d2d4@10, S1 e4d3@5", "pd3 Kh1 kg8 | /P");
    plays("en-passant-by-a-soldier", "EP-3 MARK-4", "A Soldier's sideways premove takes the victim (a shipped fault).",
          "*C", "+Pd2 pe3 Kh1 kg8", "F1 d2d4@10, S1 e3d3@5", "pd3 Kh1 kg8 | /P");
    plays("promotion", "PROMO-2", "A promotion without its actor is passed over.", "W* C*", "Pc7 Kb1 kg5 rh6",
          "(F1 c7c8@1), F1 c7c8=knight@2", "Nc8 Kb1 kg5 rh6");
    plays("promotion", "PROMO-3", "A Fu's promotion with an actor is passed over.", "J*", "Pc7 Kb1 kg5 rh6",
          "(F1 c7c8=tokin@1), F1 c7c8@2", "Tc8 Kb1 kg5 rh6");
    plays("mating-fu", "DROP-5", "A mating Fu drop is passed over like any illegal Ply (a shipped fault).", "J*",
          "Kb6 Nc6 nh8 ka8 | P/", "(F1 a7=fu@1), F1 d4=fu@2", "Kb6 Nc6 Pd4 nh8 ka8");
    plays("capture-and-drop", "DROP-4 DROP-3 CAPT-1", "A captured piece is dropped, after two drops that are barred.",
          "J*", "Ra1 Pd4 pa5 Kc1 kf8", "F1 a1a5@1, S1 f8f7@2, (F2 d2=fu@3), (F2 b8=fu@4), F2 b2=fu@5",
          "Ra5 Pd4 Pb2 Kc1 kf7");
    plays("tray-is-inert", "DROP-1", "Chess and xiongqi drop nothing in a session either.", "WJ CJ",
          "Ra1 Kc1 kf8 | rp/", "(F1 d4=rook@1), F1 a1a2@2, (S1 d5=fu@3)", "Ra2 Kc1 kf8 | rp/");

    const auto spelt = [&](std::string_view name, std::string_view note, std::string_view plies) {
        topic.game(name, "SEL-5 MOVE-1 MOVE-3", note).plies(plies).goes_on();
    };
    spelt("spaced-content", "A content may hold JSON white space.", "F1 ' [ \"a1\",\t\"a4\",\r\nnull ]\n'@10");
    topic.game("escaped-content", "SEL-5 MOVE-1", "A content may hold escapes.")
        .only(Seat::First)
        .plies(R"(F1 '["\u00611","a4",null]'@10, S1 '["h8","h\u0035",null]'@20)")
        .goes_on();
    spelt("longest-content", "A content of 257 bytes is passed over, and one of 256 is played.",
          fmt::format(R"((F1 '["a1","a2",null]{0} '@5), F1 '["a1","a4",null]{0}'@10)", std::string(240, ' ')));
    spelt(
        "loose-contents", "Contents that are nearly moves are passed over.",
        R"((F1 '["a1","a2"]'@1), (F1 '["a1","a2",null,null]'@2), (F1 '["a1","a2",null]x'@3), (F1 a1a2=rook@4), F1 a1a4@10)");
}

void back_rank_fu(Topic& topic) {
    topic.game("nifu-from-the-back-rank", "DROP-4 DROP-3 SEL-5", "A Fu dropped on its own back rank closes the file.")
        .among("J*")
        .on("Kb1 kg8 | 2P/")
        .plies("F1 d1=fu@10, S1 g8g7@20, (F2 d4=fu@30)")
        .goes_on();
}

void repetitions(Topic& topic) {
    const auto game = [&](std::string_view name, std::string_view rules, std::string_view note) -> GameCase& {
        return topic.game(name, fmt::format("HIST-3 CHAIN-6 {}", rules), note);
    };
    constexpr std::string_view round = "a1a2 h8h7 a2a1 h7h8";
    const std::string two_rounds = fmt::format("{0} {0}", round);
    game("repetition", "CHAIN-4 OPEN-6", "The starting position occurs for the third time.")
        .in_each("**")
        .moves(two_rounds)
        .ends("repetition 50/50");
    game("one-short-of-repetition", "", "No position has occurred three times yet.")
        .moves(fmt::format("{} a1a2 h8h7 a2a1", round))
        .goes_on();
    game("repetition-apart", "CHAIN-5", "The occurrences need not follow one another, and the next Ply is irrelevant.")
        .moves(fmt::format("{} a1a3 h8h6 a3b3 h6g6 b3b1 g6g8 b1a1 g8h8 (a1a4)", round))
        .ends("repetition 50/50");
    game("repetition-too-late", "CHAIN-3 HIST-6", "The repeating Ply is late, so it is a timeout.")
        .moves(fmt::format("{} a1a2 h8h7 a2a1", round))
        .plies("S4 h7h8@700")
        .ends("timeout 100/0");
    game("other-side-to-move", "", "The board occurs three times, but not with the same side to move.")
        .moves("a1a2 h8h7 a2a3 h7h8 a3a1 h8h7 a1a2 h7h8 a2a1")
        .goes_on();
    game("castling-right-differs", "MARK-6", "The start had a castling right, so repetition comes one Ply later.")
        .in_each("WW JC CJ")
        .on("+Ra1 Ke1 kf8 rh8")
        .moves(two_rounds + " a1a2")
        .ends("repetition 50/50");
    game("blocked-right-differs", "MARK-7", "A right that is blocked for now still tells positions apart.")
        .on("-Ra1 Nb1 Ke1 kf8 rh8")
        .moves(two_rounds)
        .goes_on();
    constexpr std::string_view passers = "+Pd2 pe4 pc3 Ra1 Kh1 kg8 rb8";
    constexpr std::string_view double_step_and_rounds = "d2d4 b8b7 a1a2 b7b8 a2a1 b8b7 a1a2 b7b8 a2a1";
    game("en-passant-marker-differs", "MARK-4", "The first occurrence had an en passant marker, so it does not count.")
        .in_each("WW JC CW")
        .on(passers)
        .moves(double_step_and_rounds)
        .goes_on();
    game("no-en-passant-marker", "MARK-4", "The position after an unmarked double step is the first occurrence.")
        .in_each("WJ CJ")
        .on(passers)
        .moves(double_step_and_rounds)
        .ends("repetition 50/50");
    game("hands-differ", "", "The board occurs three times, with different hands.")
        .in_each("J*")
        .on("Ra1 Kc1 kf8 rh8 | 2P/")
        .moves("h7=fu h8h7 a1a2 h7h6 a2a1 h6h8 h7=fu h8h7 a1a3 h7h5 a3a1 h5h8")
        .goes_on();
    game("hand-counts-differ", "", "The board occurs three times, with the same letters in hand in other numbers.")
        .among("JJ")
        .on("Ra1 Kc1 kf8 rh8 | 4P/p")
        .moves("h7=fu h8h7 a1a2 h7h6 a2a1 h6h8 h7=fu h8h7 a1a3 h7h5 a3a1 h5h8")
        .goes_on();
    game("full-hands-repeat", "", "A position with pieces in hand repeats like any other.")
        .among("JJ")
        .on("Ra1 Kc1 kf8 rh8 | 2P/r")
        .moves(two_rounds)
        .ends("repetition 50/50");
    game("soldier-steps-back", "HIST-4", "A Soldier's sideways steps are irreversible, and repeat all the same.")
        .in_each("C*")
        .on("Pd5 Kc1 kf8 rh8")
        .moves("d5e5 h8h7 e5d5 h7h8 d5e5 h8h7 e5d5 h7h8")
        .ends("repetition 50/50");
    game("captured-and-dropped-again", "HIST-4",
         "A Fu changes hands and comes back, so a position repeats across captures.")
        .in_each("JJ")
        .on("Ra1 Kc1 kf8 rh8 | P/")
        .moves(fmt::format("{0} {0}", "h7=fu h8h7 a1b1 b2=fu b1b2 h7h8 b2a2 h8g8 a2a1 g8h8"))
        .ends("repetition 50/50");
    game("double-step-right-differs", "DROP-2",
         "A Fu is taken and comes back by a drop, without its +, so the start does not recur.")
        .in_each("JJ")
        .on("Ra1 +Ph2 Kc1 kf8 rh8")
        .moves(
            "a1b1 h8h2 c1d1 b2=fu b1b2 h2h8 h2=fu f8f7 b2a2 f7e8 a2a1 e8e7 d1d2 e7f7 d2c1 f7f8 a1a3 h8g8 a3a1 g8h8 "
            "a1a4 h8h7 a4a1 h7h8")
        .ends("repetition 50/50");
    game("repetition-by-premoves", "CHAIN-5 SLOT-4",
         "Premoves repeat a position like any Plies, and the last gives the instant.")
        .plies("F1 a1a2@100, S1 h8h7@9, F2 a2a1@8, S2 h7h8@7, F3 a1a2@6, S3 h8h7@5, F4 a2a1@4, S4 h7h8@3+draw")
        .ends("repetition 50/50")
        .invoked('F', 100, "repetition 50/50");
    game("perpetual-check", "", "Perpetual check is a draw like any repetition.")
        .in_each("WW JJ CC")
        .moves("a1a8 f8f7 a8a7 f7f8 a7a8 f8f7 a8a7 f7f8 a7a8")
        .ends("repetition 50/50");
}

}  // namespace

void write_natural_state(Topic& topic) {
    terms(topic);
    endings(topic);
    special_moves(topic);
    back_rank_fu(topic);
    repetitions(topic);
}

}  // namespace sanki::authoring
