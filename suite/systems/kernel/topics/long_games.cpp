#include <fmt/format.h>

#include "suite/systems/kernel/topics/topics.hpp"

namespace sanki::authoring {
namespace {

/// A long game is large, so it is staged once, and asks for the verdict alone where that tells enough.
GameCase& long_game(Topic& topic, std::string_view name, std::string_view rules, std::string_view note,
                    std::string_view pairing, std::string_view pieces, std::string_view moves) {
    return topic.game(name, rules, note)
        .only(Seat::First)
        .only(Mode::SelfTimed)
        .among(pairing)
        .on(fmt::format("Ra2 ra7 {}", pieces))
        .moves(moves);
}

void quiet_moves(Topic& topic) {
    constexpr std::string_view rules = "HIST-2 CHAIN-6 HIST-1";
    long_game(topic, "move-limit", "HIST-2 CHAIN-4 CHAIN-5", "The hundredth quiet half-move ends the game.", "WW",
              "Kd1 kf8", "~100 (~1)")
        .only(Mode::Attested)
        .ends("movelimit 50/50")
        .invoked('F', 99, "resignation 0/100");
    for (const std::string_view pairing : words("WW WJ WC JW JJ JC CW CJ CC")) {
        // An ogi side also drops a Fu and moves a Tokin.
        const bool first_drops = pairing[0] == 'J';
        const bool second_drops = pairing[1] == 'J';
        const std::string pieces =
            fmt::format("Ke1 +Rh1 +Pe2 +Pf2 +Pg2 ke8 +rh8 +pe7 +pg7 {} {} | {}/{}", first_drops ? "Th3" : "Nh3",
                        second_drops ? "th6" : "nh6", first_drops ? "P" : "", second_drops ? "p" : "");
        const std::string moves = fmt::format("e1g1 e8g8 ~2 {} {} ~90", first_drops ? "d3=fu ~1 h3h4" : "h3g5 ~1 g5f3",
                                              second_drops ? "d6=fu ~1 h6h5" : "h6g4 ~1 g4f6");
        long_game(topic, "nothing-resets", rules, "Castling, drops and Tokin moves all count as quiet.", pairing,
                  pieces, moves)
            .invoked('S', 100, "movelimit 50/50");
    }
    long_game(topic, "checks-do-not-reset", rules, "A check, a lost castling right and a dropped Rook count as quiet.",
              "JJ", "Ke1 +Rh1 ke8 | R/r", "h1h8 e8e7 d3=rook g4=rook ~96")
        .upholds("F movelimit 50/50@100");
}

/// The move comes first or second. If it did not reset the counter, the game would be drawn at half-move 100.
void resetting_moves(Topic& topic) {
    struct Reset {
        std::string_view name, pairing, pieces, moves;
    };
    for (const auto& [name, pairing, pieces, moves] : std::initializer_list<Reset>{
             {"pawn-step", "WC", "Pg4", "g4g5 ~99"},
             {"pawn-double-step", "JW", "+pg7", "~1 g7g5 ~98"},
             {"fu-step", "JJ", "Pg4", "g4g5 ~99"},
             {"fu-step", "WJ", "pg5", "~1 g5g4 ~98"},
             {"soldier-step", "CJ", "Pg3", "g3g4 ~99"},
             {"soldier-sidestep", "CC", "Pg5", "g5h5 ~99"},
             {"soldier-sidestep", "JC", "pg4", "~1 g4h4 ~98"},
             {"promotion", "WW", "Ph7", "h7h8=knight ~99"},
             {"promotion", "CJ", "ph2", "~1 h2h1 ~98"},
             {"capture", "WW", "Ng3 nh5", "~1 h5g3 ~98"},
             {"capture", "JJ", "Ng3 nh5", "g3h5 ~99"},
             {"capture", "WJ", "Ng3 nh5", "~1 h5g3 ~98"},
             {"general-capture", "CW", "nh1", "d1h1 ~99"},
         }) {
        long_game(topic, fmt::format("{}-resets", name), "HIST-2 HIST-1 CHAIN-6",
                  "The move resets the quiet counter, so half-move 100 does not end the game.", pairing,
                  fmt::format("Kd1 kf8 {}", pieces), moves)
            .invoked('F', 100, "resignation 0/100");
    }
    long_game(topic, "limit-after-a-reset", "HIST-2",
              "The limit falls 100 half-moves after the reset, on a move by first.", "CW", "Kd1 kf8 Pg3",
              "g3g4 ~100 (~1)")
        .ends("movelimit 50/50");
    long_game(topic, "reset-in-the-nick-of-time", "HIST-2",
              "The hundredth half-move is a capture, so the game goes on.", "JC", "Kd1 kf8 Ng3 nh5", "~99 h5g3")
        .invoked('S', 100, "resignation 100/0");
}

void endings_at_the_limit(Topic& topic) {
    constexpr std::string_view rules = "CHAIN-4 HIST-6 OPEN-6";
    long_game(topic, "mate-at-the-limit", rules, "Mate on the hundredth quiet half-move wins.", "WW",
              "Kh1 +Pg2 +Ph2 re8 kf8", "~99 e8e1")
        .invoked('F', 100, "checkmate 0/100");
    long_game(topic, "mate-by-first-at-the-limit", rules, "Mate on the hundredth quiet half-move wins.", "CJ",
              "kh8 +pg7 +ph7 Re1 Kd1 Pg3", "g3g4 ~99 e1e8")
        .invoked('S', 101, "checkmate 100/0");
    // The touring Rooks are home after 60 half-moves, and the other two then make a round of 40.
    long_game(topic, "repetition-at-the-limit", "CHAIN-4 HIST-6 HIST-4 OPEN-6",
              "The start recurs at half-moves 60 and 100, and repetition outranks the limit.", "JW", "Kd1 kf8 Rg1 rh8",
              "~60 g1g2 h8h7 g2g3 h7h6 g3g4 h6h5 g4e4 h5h4 e4e3 h4h3 e3e2 h3h2 e2e1 h2h4 e1e5 h4h6 e5e6 h6h5 e6e7 h5h3 "
              "e7c7 h3h7 c7c6 h7h6 c6c5 h6h5 c5c4 h5h4 c4c3 h4h3 c3c2 h3h2 c2c1 h2h7 c1c5 h7h6 c5g5 h6h7 g5g1 h7h8")
        .invoked('F', 100, "repetition 50/50");
    long_game(topic, "late-at-the-limit", "CHAIN-3 HIST-6",
              "The hundredth quiet half-move is late, so it is a timeout.", "WC", "Kd1 kf8", "~99")
        .plies("S50 f8g8@700")
        .invoked('S', 700, "timeout 100/0");

    // The royal paces between h1 and h2 while a Rook tours, until that Rook takes the second rank.
    std::string pacing;
    const std::vector<std::string_view> tour = words(
        "a4 a5 a6 a7 b7 b6 b5 b4 c4 c5 c6 c7 d7 d6 d5 d4 e4 e5 e6 e7 f7 f6 f5 f4 f3 e3 d3 c3 b3 a3 "
        "a5 b5 c5 d5 e5 f5 f7 e7 d7 c7 b7 a7 a6 b6 c6 d6 e6 f6 f4 e4 e2");
    for (std::size_t step = 1; step < tour.size(); ++step) {
        pacing += fmt::format("{} {}{} ", step % 2 == 1 ? "h1h2" : "h2h1", tour[step - 1], tour[step]);
    }
    topic.game("stalemate-at-the-limit", rules, "Stalemate outranks the limit.")
        .only(Seat::First)
        .only(Mode::SelfTimed)
        .among("WW")
        .on("Kh1 rg8 ra4 ka8")
        .moves(pacing)
        .invoked('F', 100, "stalemate 50/50");
}

/// A foot soldier moves at every hundredth half-move, up to the five hundredth, and then come `moves`.
GameCase& longest_game(Topic& topic, std::string_view name, std::string_view rules, std::string_view note,
                       std::string_view pairing, std::string_view moves) {
    return long_game(topic, name, rules, note, pairing, "Kh1 +Pg2 +Ph2 +Pf2 +pc7 +pe7 rd8 kg8",
                     fmt::format("~99 c7c6 ~99 c6c5 ~99 e7e6 ~99 e6e5 ~99 e5e4 {}", moves));
}

void move_cap(Topic& topic) {
    const auto game = [&](std::string_view name, std::string_view rules, std::string_view note,
                          std::string_view pairing, std::string_view moves) -> GameCase& {
        return longest_game(topic, name, rules, note, pairing, moves);
    };
    game("move-cap", "HIST-5 CHAIN-4 SLOT-3",
         "Half-move 600, at step 300, ends the game although it resets the quiet counter.", "WW", "~99 c5c4 (~1)")
        .ends("movecap 50/50");
    game("move-cap", "HIST-5 CHAIN-4", "Half-move 600 ends the game when it is quiet too.", "JC", "f2f3 ~99")
        .invoked('S', 600, "movecap 50/50");
    game("limit-at-the-cap", "CHAIN-4 HIST-6 HIST-5", "The move limit outranks the move cap.", "CJ", "~100")
        .invoked('F', 600, "movelimit 50/50");
    game("late-at-the-cap", "CHAIN-3 HIST-6 HIST-5", "Half-move 600 is late, so it is a timeout.", "CW", "f2f3 ~98")
        .plies("S300 g8h8@1300")
        .invoked('S', 1300, "timeout 100/0");
    game("mate-at-the-cap", "CHAIN-4 HIST-6 HIST-5", "Mate on half-move 600 wins.", "JJ", "~1 c5c4 ~97 d8d1")
        .invoked('F', 600, "checkmate 0/100");
    game("repetition-at-the-cap", "CHAIN-4 HIST-6 HIST-5", "Repetition outranks the move cap.", "WJ",
         "~91 c5c4 h1g1 g8h8 g1h1 h8g8 h1g1 g8h8 g1h1 h8g8")
        .invoked('F', 600, "repetition 50/50");
}

}  // namespace

void write_long_games(Topic& topic) {
    quiet_moves(topic);
    resetting_moves(topic);
    endings_at_the_limit(topic);
    move_cap(topic);
}

/// What `write_long_games` shows in some pairings only, for a client that plays one of the others.
void write_limits(Topic& topic) {
    for (const std::string_view pairing : words("WW WJ WC JW JJ JC CW CC")) {
        long_game(topic, "mate-after-a-reset", "HIST-6 HIST-2 HIST-1 CHAIN-4",
                  "A foot soldier's step resets the counter, and mate 100 half-moves later wins.", pairing,
                  "kh8 +pg7 +ph7 Re1 Nd6 Kd1 Pg3", "g3g4 ~99 e1e8")
            .invoked('S', 101, "checkmate 100/0");
    }
    for (const std::string_view pairing : words("WC JW JC CC")) {
        longest_game(topic, "move-cap", "HIST-5 CHAIN-4", "Half-move 600 ends the game, and 599 does not.", pairing,
                     "~1 c5c4 ~97 c4c3")
            .settles("(F movecap 50/50@599), F movecap 50/50@600");
    }
    for (const std::string_view pairing : words("WC CW CJ")) {
        const bool by_first = pairing[0] == 'C';
        long_game(topic, "soldier-sidestep-resets", "HIST-2 HIST-1", "A Soldier's sideways step resets the counter.",
                  pairing, by_first ? "Kd1 kf8 Pg5" : "Kd1 kf8 pg4", by_first ? "g5h5 ~99" : "~1 g4h4 ~98")
            .invoked('F', 100, "resignation 0/100");
    }
    long_game(topic, "en-passant-resets", "HIST-2 HIST-1 EP-1",
              "En passant resets the counter, a half-move after the double step did.", "WW", "Kd1 kf8 +Pg2 ph4",
              "g2g4 h4g3 ~99")
        .invoked('F', 101, "resignation 0/100");
    long_game(topic, "double-step-resets", "HIST-2 HIST-1", "The limit falls 100 half-moves after a double step.", "WW",
              "Kd1 kf8 +pg7", "~1 g7g5 ~100")
        .invoked('F', 101, "resignation 0/100")
        .invoked('F', 102, "movelimit 50/50");
    long_game(topic, "lost-right-does-not-reset", "HIST-2 HIST-1",
              "A check and the loss of a castling right count as quiet.", "WW", "Ke1 +Rh1 ke8", "h1h8 e8e7 ~98")
        .invoked('F', 100, "movelimit 50/50");
    long_game(topic, "royal-capture-resets", "HIST-2 HIST-1", "The hundredth half-move is a King's capture.", "WW",
              "Kd1 kf8 Ng8", "~99 f8g8")
        .invoked('F', 100, "resignation 0/100");
    long_game(topic, "distant-repetition", "HIST-4 HIST-3", "The first occurrence lies 64 half-moves back.", "WW",
              "Kd1 kf8", "~60 d1e1 f8g8 e1d1 g8f8")
        .invoked('F', 64, "repetition 50/50");
}

}  // namespace sanki::authoring
