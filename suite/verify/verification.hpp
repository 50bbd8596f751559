#pragma once

#include <ostream>

#include "suite/systems/nostr/game_report.hpp"
#include "suite/verify/acceptance.hpp"

namespace sanki::nostr {

struct VerifiedGame {
    GameReport report;
    /// For a game that lacks only its relay's word: what it would be if the relay had accepted every event.
    std::optional<GameReport> if_accepted{};
};

/// A dump, judged: what `sanki verify` reports and `sanki explain` shows.
class Verification {
  public:
    /// Both must outlive it.
    Verification(const Dump& dump, const Inquiry& inquiry);
    Verification(const Verification&) = delete;
    Verification& operator=(const Verification&) = delete;

    /// Fails if there is nothing to report although the input is complete: no event, or not the game asked for.
    Result<void> check_found() const;

    const Dump& dump() const { return *dump_; }
    const Inquiry& inquiry() const { return *inquiry_; }
    const std::vector<Gap>& gaps() const { return acceptance_.gaps(); }
    const Judgement& judgement() const { return judgement_; }
    /// The judgement behind `VerifiedGame::if_accepted`, if some game has that.
    const Judgement& if_accepted() const { return if_accepted_.value(); }

    /// The games that were asked for, the earliest first.
    const std::vector<EventId>& games() const { return games_; }
    VerifiedGame verify_game(const EventId& id) const;
    /// Calls `visit` for each game in order, on this thread. The reports are made on several threads, a few ahead.
    void report_games(const std::function<void(const VerifiedGame&)>& visit) const;
    /// Calls `visit` for the events that belong to no game, unless certain games were asked for.
    void report_strays(const std::function<void(const Remark&)>& visit) const;

    std::size_t non_conforming_conclusions() const;
    /// The input is complete, no event is invalid, and no Conclusion is non-conforming.
    bool passes() const { return gaps().empty() && dump_->damaged_places == 0 && non_conforming_conclusions() == 0; }

  private:
    Judgement judge(bool assume_accepted) const;
    void choose_games();

    const Dump* dump_;
    const Inquiry* inquiry_;
    Told told_;  ///< Without TOLD-1, which is for `acceptance_` to apply.
    Acceptance acceptance_;
    Judgement judgement_;
    std::optional<Judgement> if_accepted_;
    std::vector<EventId> games_;
    std::set<EventId> first_on_founding_;
    std::set<EventId> not_found_;
};

// Both write a few games at a time, so that a report is never held whole.
void write_text(std::ostream& out, const Verification& verification);
void write_json(std::ostream& out, const Verification& verification);

}  // namespace sanki::nostr
