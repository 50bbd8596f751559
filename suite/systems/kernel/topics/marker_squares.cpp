#include <fmt/format.h>

#include "suite/systems/kernel/topics/topics.hpp"

// Drops and stray pieces on the squares that the marker rules look at.
namespace sanki::authoring {
namespace {

/// The rules here are the same for every opponent, so one pairing for each variant shows them.
constexpr std::string_view like_variants = "WW JJ CC";

char wing_of(char file) { return file < 'e' ? 'a' : 'h'; }

void castling_paths(Topic& topic) {
    for (const char file : std::string_view("bcdfg")) {
        const char corner = wing_of(file);
        topic
            .board(fmt::format("drop-on-own-{}", file), "MARK-7 CASTLE-3 DROP-2",
                   "A Fu dropped between royal and corner blocks that wing.")
            .among("J*")
            .on("+Ra1 Ke1 +Rh1 kb8 | P/")
            .allows(fmt::format("{}1=fu", file), fmt::format("P{}1 -R{}1 | /", file, corner))
            .unlisted();
        topic
            .board(fmt::format("drop-on-other-{}", file), "MARK-7 CASTLE-3 DROP-3",
                   "A Knight dropped between the opponent's royal and corner blocks that wing.")
            .among("JJ")
            .on("Kb1 +ra8 ke8 +rh8 | N/")
            .allows(fmt::format("{}8=knight", file), fmt::format("N{}8 -r{}8 | /", file, corner))
            .unlisted();
        topic
            .board(fmt::format("drop-attacks-{}", file), "MARK-7 CASTLE-4",
                   "A dropped Fu bars a wing if it attacks the royal's path, which file b is not on.")
            .among("J*")
            .on("Kb1 +ra8 ke8 +rh8 | P/")
            .allows(fmt::format("{}7=fu", file), fmt::format("P{}7 {}r{}8 | /", file, file == 'b' ? '+' : '-', corner))
            .unlisted();
    }
    topic.board("drop-screens-the-path", "MARK-7 MARK-1", "A drop that screens an attack gives the Rook its + back.")
        .among("J*")
        .on("Ke1 -Rh1 rf7 kb8 | P/")
        .allows("f4=fu", "Pf4 +Rh1 | /")
        .unlisted();
    topic
        .board("drops-on-the-corners", "MARK-6 MARK-8 DROP-2", "A drop on a free corner gives no right and takes none.")
        .among("JJ")
        .on("Ke1 +Rh1 ke8 nd8 +rh8 | RP/")
        .allows("a1=rook", "Ra1 | P/")
        .allows("a8=rook", "Ra8 | P/")
        .allows("a1=fu", "Pa1 | R/")
        .unlisted();
    for (const auto& [name, pieces] : {std::pair("friends-on-d-and-g", "Nd1 Ng1"),
                                       {"enemies-on-b-and-f", "nb1 nf1"},
                                       {"friend-on-c-and-enemy-on-f", "Nc1 bf1"}}) {
        topic.board(name, "CASTLE-3 MARK-7", "One piece of either side, on any square between, bars castling.")
            .among(like_variants)
            .on(fmt::format("-Ra1 Ke1 -Rh1 kb8 {}", pieces))
            .refuses("e1c1 e1g1");
    }
    topic.board("attacks-on-c-and-f", "CASTLE-4", "The royal would land in an attack, or cross one.")
        .among(like_variants)
        .on("-Ra1 Ke1 -Rh1 rc7 rf7 kb8")
        .refuses("e1c1 e1g1");
    topic.board("pawns-attack-empty-squares", "CASTLE-4 CHECK-1", "A Pawn attacks the path although it is empty.")
        .among("*W")
        .on("-Ra1 Ke1 -Rh1 pe2 kb8")
        .refuses("e1c1 e1g1");
}

void stray_pieces(Topic& topic) {
    topic.board("other-rook-moves", "MARK-6", "A third Rook that leaves a corner's file costs no right.")
        .on("+Ra1 Ke1 +Rh1 Rh3 kb6")
        .allows("h3a3", "Ra3")
        .unlisted();
    topic.board("far-corner-is-left", "MARK-6", "A Rook that leaves the opponent's corner costs neither side a right.")
        .among(like_variants)
        .on("+Ra1 Ke1 +Rh1 Ra8 nd8 ke8 +rh8 +pe7")
        .allows("a8b8", "Rb8")
        .unlisted();
    topic.board("other-rook-is-taken", "MARK-6", "A third Rook that is taken on a corner's file costs no right.")
        .among(like_variants)
        .on("Kb1 Ng3 +ra8 ke8 +rh8 rh5")
        .allows("g3h5", "Nh5 xr")
        .unlisted();
    topic.board("other-rook-joins", "MARK-7 MARK-8", "A Rook that arrives on the back rank blocks, and has no right.")
        .among(like_variants)
        .on("Ke1 +Rh1 Rg4 kb8")
        .allows("g4g1", "Rg1 -Rh1")
        .unlisted();
    topic.board("royal-captures", "MARK-6", "The royal ends both rights by a capture too.")
        .among(like_variants)
        .on("-Ra1 Ke1 -Rh1 ne2 kb8")
        .allows("e1e2", "Ke2 xn Ra1 Rh1")
        .unlisted();
    topic.board("promotion-in-a-corner", "MARK-8 MARK-6 PROMO-5", "A new Rook in the corner has nobody's right.")
        .among("W*")
        .on("Pg7 Ke1 +Rh1 +ra8 ke8 -rh8 +pe7")
        .allows("g7h8=rook", "Rh8 xr -ke8 -ra8")
        .unlisted();
    topic.board("castling-away-from-home", "CASTLE-1", "A royal on the opponent's home square does not castle.")
        .among(like_variants)
        .on("Ra8 Ke8 Rh8 kb3")
        .refuses("e8c8 e8g8");
}

void en_passant_squares(Topic& topic) {
    for (const auto& [square, neighbours] : {std::pair("a4", "pb4 pb3"), {"h4", "pg4 pg3"}}) {
        topic
            .board(fmt::format("drop-beside-a-capturer-on-file-{}", square[0]), "MARK-4 DROP-2",
                   "A Fu dropped where a double step would land is not marked.")
            .among("JW JC")
            .on(fmt::format("Kd1 ke8 {} | P/", neighbours))
            .allows(fmt::format("{}=fu", square), fmt::format("P{} | /", square))
            .unlisted();
    }
    const auto stepping = [&](std::string_view name, std::string_view note, std::string_view pairings,
                              std::string_view pieces, std::string_view move, std::string_view changes) {
        topic.board(name, "MARK-4 BOARD-1", note)
            .among(pairings)
            .on(fmt::format("Kd1 ke8 {}", pieces))
            .allows(move, changes)
            .unlisted();
    };
    constexpr std::string_view with_capturers = "WW CC JW JC";
    stepping("marker-on-file-a", "A neighbour counts on file a.", with_capturers, "+Pa2 pb4 pb3", "a2a4", "-Pa4");
    stepping("no-wrap-from-file-h", "A foot soldier on file a is no neighbour of file h.", with_capturers,
             "+Ph2 pa3 pa4 pa5", "h2h4", "Ph4");
    stepping("near-misses", "Foot soldiers a rank or a file too far leave no marker.", with_capturers,
             "+Pc2 pb5 pd5 pa4 pe4 pa3 pe3", "c2c4", "Pc4");
    stepping("rook-makes-two-steps", "Only a foot soldier's two squares are a double step.", with_capturers,
             "Rg2 pf4 ph4", "g2g4", "Rg4");

    const auto unparried = [&](std::string_view pairings, std::string_view royal) {
        topic
            .board("officer-on-the-skipped-square", "CHECK-3 EP-1",
                   "Another piece on the skipped square does not take the checker.")
            .among(pairings)
            .on(fmt::format("-K{} Pe5 Pc6 Nb5 Bb4 -pd5 kg8", royal))
            .refuses("b5d6 b4d6");
    };
    unparried("WW CW", "e4");
    unparried("WJ WC CJ CC", "d4");
}

void fu_on_the_back_rank(Topic& topic) {
    topic
        .board("fu-on-the-back-rank", "PIECE-12 PIECE-14 MARK-3 DROP-4", "A Fu on its own back rank is an ordinary Fu.")
        .among("J*")
        .on("Pd1 Kb1 kg8 | P/")
        .allows("d1d2", "Pd2")
        .refuses("d1d3 d4=fu");
    topic
        .board("fu-checks-from-the-back-rank", "CHECK-1 PIECE-12",
               "A Fu on its own back rank attacks the square ahead.")
        .among("*J")
        .on("Kd6 Ra1 pd8 kg5")
        .refuses("d6d7");
    topic.board("back-rank-fu-is-taken", "CAPT-1 PROMO-1", "A Fu on its own back rank is taken like any other.")
        .among("*J")
        .on("Kb1 Rd4 pd8 kg5")
        .allows("d4d8", "Rd8 xp")
        .unlisted();
}

}  // namespace

void write_marker_squares(Topic& topic) {
    castling_paths(topic);
    stray_pieces(topic);
    en_passant_squares(topic);
    fu_on_the_back_rank(topic);
}

}  // namespace sanki::authoring
