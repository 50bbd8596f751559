#pragma once

#include <ostream>

#include "suite/systems/nostr/game_report.hpp"
#include "suite/verify/dump.hpp"

namespace sanki::nostr {

/// A dump, judged: what `sanki verify` reports.
struct Verification {
    const Dump& dump;
    const Judgement& judgement;
    Instant at;  ///< The instant at which open games are shown.
    unsigned jobs = 1;

    /// Calls `visit` for each game in order, on this thread. The reports are made on `jobs` threads, a few ahead.
    void report_games(const std::function<void(const GameReport&)>& visit) const;

    std::size_t non_conforming_conclusions() const;
    /// No event is invalid, and no Conclusion is non-conforming.
    bool passes() const { return dump.damage.empty() && non_conforming_conclusions() == 0; }
};

// Both write a few games at a time, so that a report is never held whole.
void write_text(std::ostream& out, const Verification& verification);
void write_json(std::ostream& out, const Verification& verification);

}  // namespace sanki::nostr
