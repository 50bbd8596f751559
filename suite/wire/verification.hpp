#pragma once

#include <ostream>

#include "suite/wire/dump.hpp"
#include "suite/wire/game_report.hpp"

namespace sanki::wire {

/// A dump, judged: what `sanki verify` reports.
struct Verification {
    const Dump& dump;
    const nostr::Judgement& judgement;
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

/// "Ply 00cb4012…9f3c by first (move 6, a1-a5)": the event that a remark is about. It may quote any text.
std::string subject_of(const Remark& remark, const nostr::SessionRecord* session);
/// The state, the reason and the rule.
std::string ground_of(const Remark& remark);

}  // namespace sanki::wire
