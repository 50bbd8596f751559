#include <fmt/format.h>

#include "suite/systems/kernel/topics/topics.hpp"

// A test for mate or stalemate is often a second move generator, which can lack a kind of move or bar too much.
namespace sanki::authoring {
namespace {

struct OnlyMove {
    std::string_view name, rules, what, pairings, pieces, moves;
};

void only_moves_are(Topic& topic, std::string_view status_rule, std::initializer_list<OnlyMove> rows) {
    for (const auto& [name, rules, what, pairings, pieces, moves] : rows) {
        topic.board(name, fmt::format("{} {}", status_rule, rules), fmt::format("The only legal move is {}.", what))
            .among(pairings)
            .on(pieces)
            .has_only(moves);
    }
}

void short_of_stalemate(Topic& topic) {
    only_moves_are(
        topic, "TERM-4",
        {
            {"step", "SET-1", "a foot soldier's step", "WW JJ CC", "Kh1 Pe4 rg8 ra2 kd8", "e4e5"},
            {"pawn-capture", "PIECE-11", "a Pawn's capture", "W*", "Kh1 Pe4 ne5 nd5 rg8 ra2 kd8", "e4d5"},
            {"en-passant", "EP-1", "en passant", "W*", "Kh1 Pe5 ne6 -pd5 rg8 ra2 kb8", "e5d6"},
            {"en-passant-along-a-pin", "EP-1 CHECK-3", "a pinned Pawn's en passant", "WW WJ",
             "Kh2 Pe5 -pd5 bb8 rg8 ra1 ra3 kd8", "e5d6"},
            {"promotion-by-capture", "PROMO-2", "a Pawn's capture that promotes", "WW", "Kh1 Pb7 nb8 na8 rg8 ra2 ke6",
             "b7a8=queen b7a8=rook b7a8=bishop b7a8=knight"},
            {"along-a-pin", "CHECK-3", "that of a pinned piece", "WW JJ CC", "Kh1 Ph3 rh7 rg8 ra2 kd8", "h3h4"},
            {"taking-the-pinner", "CHECK-3 PIECE-11", "the capture of the pinner", "WW", "Kh1 Pf3 be4 rg8 ra2 kd8",
             "f3e4"},
            {"taking-the-pinner", "CHECK-3 PIECE-12 PIECE-13", "the capture of the pinner", "JJ CC",
             "Kh1 Ph3 rh4 rg8 ra2 kd8", "h3h4"},
            {"distant-capture", "PIECE-3", "a General's distant capture", "C*", "Kh1 nh5 rg8 ra2 kd8", "h1h5"},
        });
}

void short_of_mate(Topic& topic) {
    only_moves_are(
        topic, "TERM-3",
        {
            {"royal-captures", "CHECK-3", "the royal's capture", "WW JJ CC", "-Kh1 rh2 rg8 kd8", "h1h2"},
            {"diagonal-step", "PIECE-2", "a King's diagonal step", "WW JJ JC WC", "-Kh1 rh7 bd4 kd8", "h1g2"},
            {"capture-like-castling", "CASTLE-1 PIECE-3", "a General's capture on the castling square", "C*",
             "-Ke1 rg1 rc2 kb8", "e1g1"},
            {"princess-leap", "PIECE-8", "a Princess's leap", "J*", "-Kh1 Qa3 Pb2 ra1 nb3 rc2 kd8", "a3b1"},
            {"empress-leap", "PIECE-9", "an Empress's leap", "C*", "-Kh1 Qh3 ra1 nb3 rc2 kd8", "h3g1"},
            {"tokin-retreat", "PIECE-10", "a Tokin's step back", "J*", "-Kh1 Tb2 ra1 nb3 rc2 kd8", "b2b1"},
            {"drop-beside-a-tokin", "DROP-4", "a Fu drop on a Tokin's file", "J*", "-Kh1 Tg5 rf1 rc2 kd8 | P/",
             "g1=fu"},
            {"drop-before-an-enemy", "DROP-4", "a Fu drop on the file of an enemy foot soldier", "J*",
             "-Kh1 pg5 rf1 rc2 kd8 | P/", "g1=fu"},
            {"drop-on-the-seventh", "DROP-3", "a Fu drop a rank short of the last", "J*", "-Kh7 rf7 ra8 ra6 kd1 | P/",
             "g7=fu"},
            {"checking-drop", "DROP-5", "a Fu drop that checks", "JC", "-Ka6 ka8 rb1 | P/", "a7=fu"},
            {"checking-drop", "DROP-5", "a Fu drop that checks", "JW JJ", "-Kh1 Pg5 re1 kf2 bb8 | P/", "f1=fu"},
            {"knight-drop-on-the-last-rank", "DROP-3", "a Knight's drop on the last rank", "JJ",
             "-Kh8 rf8 rc7 kd1 | N/", "g8=knight"},
        });
    topic.board("no-jump", "TERM-3 PIECE-14", "A double step would screen the check, but a piece is in its way.")
        .among("WW JJ CC")
        .on("-Kh4 +Pe2 ra4 nb6 rb5 rf3 ne3 kd8")
        .is("checkmate");
    topic.board("no-castling", "TERM-3 CASTLE-4", "Castling would reach a safe square, but not out of check.")
        .among("WW JJ CC")
        .on("-Ke1 -Rh1 Pa3 re6 nc7 rd8 rf8 kb8")
        .is("checkmate");
    topic.board("no-half-parry", "TERM-3 CHECK-3", "One checker can be taken and the other screened, but not both.")
        .among("WW JJ CC")
        .on("-Kh1 Rg5 Nh3 ra1 nb3 rc2 ng3 kd8")
        .is("checkmate");
    topic.board("no-pinned-screen", "TERM-3 CHECK-3", "The only piece that could screen the check is pinned.")
        .among("WW JJ CC")
        .on("-Kh1 Nh3 Pa4 rh7 ra1 nb3 rc2 kd8")
        .is("checkmate");
    topic.board("no-guarded-capture", "TERM-4 CHECK-3", "The only piece that the King could take is guarded.")
        .among("WW JJ")
        .on("Kh1 rg2 rg8 kd8")
        .is("stalemate");
    topic.board("no-stale-en-passant", "TERM-3 EP-3", "The checker did not just double-step, so it cannot be taken.")
        .among("WW")
        .on("-Kh4 Ph5 pg5 rg8 rg1 ra3 ka8")
        .is("checkmate");
}

}  // namespace

void write_only_moves(Topic& topic) {
    short_of_stalemate(topic);
    short_of_mate(topic);
}

}  // namespace sanki::authoring
