#pragma once

#include "suite/systems/nostr/scripted_game.hpp"

namespace sanki::nostr {

/// examples/game.jsonl: chess walks into the shortest mate, given by ōgi's princess, and both players conclude.
inline Publication example_game() {
    Publication game = publish_script({{{Variant::Chess, Variant::Ogi}}, "f2f3 e7e5 g2g5? g2g4 d8h4", false, 8});
    const Claim mate = Claim::of(Verdict::loss(Seat::First, Status::Checkmate));
    game.conclude(Seat::Second, mate, instant(1'800'000'052));
    game.conclude(Seat::First, mate, instant(1'800'000'055));
    return game;
}

inline std::string as_lines(const std::vector<std::string>& texts) {
    std::string lines;
    for (const std::string& text : texts) lines += text + '\n';
    return lines;
}

}  // namespace sanki::nostr
