#include <fmt/format.h>

#include "suite/systems/kernel/topics/topics.hpp"

// Occurrences of one position that differ only in how they were reached.
namespace sanki::authoring {

void write_repetitions(Topic& topic) {
    const auto repeats = [&](std::string_view name, std::string_view rules, std::string_view note,
                             std::string_view pairings, std::string_view pieces, std::string_view moves) {
        const std::int64_t last = std::ssize(words(moves));
        topic.game(name, fmt::format("HIST-3 CHAIN-6 {}", rules), note)
            .in_each(pairings)
            .only(Seat::First)
            .on(pieces)
            .moves(moves)
            .ends("repetition 50/50", last);
    };
    // The first move makes the position, and the Rooks then leave it and come back twice.
    const auto starts_with = [&](std::string_view name, std::string_view rules, std::string_view pairings,
                                 std::string_view pieces, std::string_view move) {
        repeats(fmt::format("first-by-{}", name), rules, "The first occurrence counts, whatever move made it.",
                pairings, fmt::format("Ra2 rb7 {}", pieces), fmt::format("{0} {1} {1}", move, "b7b6 a2a3 b6b7 a3a2"));
    };
    starts_with("a-capture", "HIST-4", "WW JJ CC", "Kd1 kf8 Ng3 nh5", "g3h5");
    starts_with("a-promotion", "HIST-4", "WW CC", "Kd1 kf5 Ph7", "h7h8=knight");
    starts_with("castling", "CASTLE-5", "WW JJ CC", "Ke1 +Rh1 kc8", "e1g1");
    starts_with("a-drop", "DROP-2", "J*", "Kd1 kf8 | P/", "g4=fu");
    starts_with("a-double-step", "MARK-4", "**", "Kd1 kf8 +Pg2", "g2g4");
    starts_with("a-double-step-past-a-pinned-pawn", "MARK-4", "*W", "Kd1 Re1 +Pf2 pe4 ke8", "f2f4");
    starts_with("a-double-step-past-a-pinned-soldier", "MARK-4", "*C", "Kd1 Re1 +Pf2 pe3 ke8", "f2f4");

    repeats("after-the-marker-goes", "MARK-4 MARK-5",
            "The marked position does not count, so the position after the reply is the first to occur three times.",
            "*W *C", "Ra2 Kd1 +Pg2 ph4 ph3 rb7 kf8", "g2g4 b7b6 a2a3 b6b7 a3a2 b7b6 a2a3 b6b7 a3a2 b7b6");
    repeats("second-double-steps", "MARK-4",
            "The position after second's unmarked double step is the first occurrence.", "WW JJ CC",
            "Ra2 Kd1 +pg7 rb7 kf8", "d1e1 g7g5 a2a3 b7b6 a3a2 b6b7 a2a3 b7b6 a3a2 b6b7");
    repeats("rooks-change-places", "", "Two like pieces that change places make the same position.", "WW JJ CC",
            "Ra1 Rb1 Kd1 kf8 rh8", "a1a2 h8h7 b1a1 h7h6 a2b2 h6h5 b2b1 h5h8 a1a2 h8h4 a2a1 h4h8");
    repeats("one-right-is-left", "MARK-6", "Only the positions after the loss of one right of two are the same.",
            "WW JJ CC", "+Ra1 Ke1 +Rh1 kb8", "h1h2 b8b7 h2h1 b7b8 h1h2 b8b7 h2h1 b7b8 h1h2");
    repeats("right-is-blocked-and-freed", "MARK-7", "A right that is blocked in between is the same right.", "WW JJ CC",
            "Ke1 +Rh1 Nf3 kb8", "f3g1 b8b7 g1f3 b7b8 f3g1 b8b7 g1f3 b7b8");
    repeats("hand-is-a-set", "HIST-4 FEEN-7", "The same pieces in hand are the same hand, in whatever order they came.",
            "JJ", "Ke1 ke8 | BR/", "d8=bishop e8d8 e1d1 e1=bishop d1e1 d8e8 d8=rook e8d8 e1d1 e1=rook d1e1 d8e8");
    topic.game("two-positions-twice", "HIST-3 CHAIN-6", "Several positions occur twice, and none three times.")
        .among("WW JJ CC")
        .only(Seat::First)
        .moves("a1a2 h8h7 a2a3 h7h6 a3a2 h6h7 a2a1 h7h8")
        .invoked('F', 20, "resignation 0/100");
}

}  // namespace sanki::authoring
