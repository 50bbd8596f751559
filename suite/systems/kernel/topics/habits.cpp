#include <fmt/format.h>

#include "suite/systems/kernel/topics/topics.hpp"

// What other games and popular libraries do, and Sanki does not. docs/vectors.md lists these with the habits that
// the cases of other sections already show.
namespace sanki::authoring {
namespace {

void library_habits(Topic& topic) {
    topic
        .board("other-ways-to-castle", "CASTLE-1",
               "Castling is not written as the royal taking its Rook, as in Chess960, nor by a longer step.")
        .on("+Ra1 Ke1 +Rh1 kb8")
        .refuses("e1a1 e1b1 e1h1=rook h1e1 a1e1")
        .unlisted();
    topic.board("rook-does-not-castle", "CASTLE-1 MARK-6", "A Rook that goes to its castled square moves alone.")
        .among("WW JJ CC")
        .on("+Ra1 Ke1 +Rh1 kb8")
        .allows("h1f1", "Rf1")
        .unlisted();
    topic.board("promotion-by-letter", "PROMO-2 PROMO-3", "A promotion is not named by a letter, as in UCI.")
        .among("WW JJ CC")
        .on("Pc7 Kb1 kg5 rh6")
        .refuses("c7c8=q c7c8=n c7c8=r c7c8=t c7c8=gold c7c8=constructor")
        .unlisted();
    topic.board("promotion-by-initial", "PROMO-2", "Neither a Queen nor an Empress is named by its initial.")
        .among("W* C*")
        .on("Pc7 Kb1 kg5 rh6")
        .refuses("c7c8=q c7c8=e")
        .unlisted();
    topic.board("idle-promotion-piece", "PROMO-4", "Unlike chess.js, no other move may carry a promotion piece.")
        .among("W*")
        .on("+Pe2 Pb6 Ng1 Ra7 nf3 Kb1 kh8")
        .refuses("e2e4=queen e2e3=queen e2f3=queen b6b7=queen g1h3=queen a7a8=queen b1c1=queen")
        .unlisted();
    topic.board("drop-by-letter", "DROP-1", "A drop is not named by a letter, as in USI.")
        .among("JJ")
        .on("Kb1 kg8 | PRN/")
        .refuses("d4=p d4=f d4=r d4=n d4=keima d4=constructor")
        .unlisted();
}

void shogi_habits(Topic& topic) {
    topic
        .board("no-promoted-officers", "PROMO-1 PROMO-4", "A Rook or Bishop in the far ranks neither promotes nor may.")
        .among("JJ")
        .on("Ra5 Bc5 Kb1 kh6")
        .refuses("a5a7=dragon c5e7=horse a5a7=rook")
        .unlisted();
    topic.board("no-try-rule", "TERM-6", "A royal that reaches the opponent's home square wins nothing.")
        .among("WW JJ CC")
        .on("Ke7 Ra1 kh3")
        .allows("e7e8", "Ke8", "ongoing")
        .unlisted();
}

void xiangqi_habits(Topic& topic) {
    topic.board("bear-is-no-elephant", "PIECE-6 PIECE-1", "A Bear crosses the river, and goes any distance.")
        .among("C*")
        .on("Bc1 Kb1 Pe2 kg8")
        .allows("c1h6", "Bh6")
        .unlisted();
    topic.board("chariot-is-no-cannon", "PIECE-5 PIECE-1", "Nothing captures over a screen.")
        .among("CC")
        .on("Rd1 Qa4 Pd4 nd7 ng4 Kb1 kh8")
        .refuses("d1d7 a4g4")
        .unlisted();
}

}  // namespace

void write_board_habits(Topic& topic) {
    library_habits(topic);
    shogi_habits(topic);
    xiangqi_habits(topic);
}

void write_game_habits(Topic& topic) {
    const auto game = [&](std::string_view name, std::string_view rules, std::string_view note,
                          std::string_view pairings, std::string_view pieces) -> GameCase& {
        return topic.game(name, rules, note).among(pairings).on(pieces);
    };
    game("promoted-piece-stays", "CAPT-1 PROMO-5",
         "Unlike in crazyhouse, a promoted piece is captured as what it became.", "WW WC CW CC", "Pc7 Kb1 kg5 rh8")
        .moves("c7c8=knight h8c8")
        .goes_on({.pieces = "Kb1 kg5 rc8 | /N"});
    game("dropped-fu-has-no-double-step", "DROP-2 PIECE-14", "Unlike in crazyhouse, a drop gives no double step.", "J*",
         "Kb1 kg8 rh7 | P/")
        .plies("F1 d2=fu@1, S1 h7h6@2, (F2 d2d4@3), F2 d2d3@4")
        .goes_on({.pieces = "Kb1 Pd3 kg8 rh6"});
    game("play-after-a-back-rank-drop", "MARK-3 DROP-3 PIECE-14",
         "A Fu dropped on its own back rank steps to the soldier rank, and has no double step from either.", "J*",
         "Kb1 kg8 rh7 | P/")
        .plies("F1 d1=fu@1, S1 h7h6@2, (F2 d1d3@3), F2 d1d2@4, S2 h6h5@5, (F3 d2d4@6)")
        .goes_on({.pieces = "Kb1 Pd2 kg8 rh5"});
    game("dropped-rook-does-not-castle", "DROP-2 CASTLE-2", "Unlike in bughouse, a dropped Rook does not castle.", "JJ",
         "Ke1 +Rh1 Nc3 kb8 bd5 | R/")
        .plies("F1 c3b1@1, S1 d5h1@2, F2 b1c3@3, S2 h1b7@4, F3 h1=rook@5, S3 b8a8@6, (F4 e1g1@7)")
        .goes_on();
    game("rook-returns", "MARK-8 CASTLE-2", "A Rook that has been away does not castle, but the other does.", "**",
         "+Ra1 Ke1 +Rh1 kb8")
        .plies("F1 h1h2@1, S1 b8b7@2, F2 h2h1@3, S2 b7b8@4, (F3 e1g1@5), F3 e1c1@6+draw")
        .invoked('S', 10, "agreement 50/50");
    game("royal-returns", "MARK-6 CASTLE-2", "A royal that has been away does not castle.", "WW JJ CC", "Ke1 +Rh1 kb8")
        .plies("F1 e1e2@1, S1 b8b7@2, F2 e2e1@3, S2 b7b8@4, (F3 e1g1@5+draw)")
        .invoked('S', 10, "resignation 100/0");
    game("rook-is-replaced", "MARK-6 MARK-8", "The Rook that recaptures in the corner does not inherit the right.",
         "WW JJ CC", "Ke1 +Rh1 Rh4 Pa3 bd5 kb8")
        .plies("F1 a3a4@1, S1 d5h1@2, F2 h4h1@3, S2 b8b7@4, (F3 e1g1@5+draw)")
        .invoked('S', 10, "resignation 100/0");
    game("castling-after-a-check", "MARK-7", "A royal that has been in check, and has not moved, still castles.",
         "WW JJ CC", "Ke1 +Rh1 Nc3 Pa3 rd7 kb8")
        .plies("F1 a3a4@1, S1 d7e7@2, F2 c3e4@3, S2 b8b7@4, F3 e1g1@5+draw")
        .invoked('S', 10, "agreement 50/50");
    game("en-passant-expires", "MARK-5 EP-3", "En passant cannot be played a move later.", "*W", "+Pd2 Kh1 pe4 kg8")
        .plies("F1 d2d4@1, S1 g8g7@2, F2 h1h2@3, (S2 e4d3@4+draw)")
        .invoked('F', 10, "resignation 0/100");
    topic
        .game("first-moves-are-charged", "CLOCK-3 VERDICT-4",
              "Unlike on chess servers, the clocks run from the start, and a game of one move is not aborted.")
        .among("WW")
        .on(initial_pieces)
        .only(Seat::First)
        .plies("F1 e2e4@30")
        .goes_on({.lead_clock = "0,1,570", .other_clock = "0,0,600"})
        .invoked('F', 631, "timeout 100/0");
    topic
        .game("illegal-premove-cancels-nothing", "SLOT-4 SEL-7",
              "Unlike on chess servers, a premove that proves illegal does not clear those behind it.")
        .plies("F1 a1a4@100, (S1 h8g7@10), S2 h5h6@20, S1 h8h5@110, F2 a4a3@120")
        .goes_on();
}

}  // namespace sanki::authoring
