#include "suite/verify/verification.hpp"

#include <algorithm>
#include <deque>
#include <future>

#include "suite/verify/history.hpp"

namespace sanki::nostr {
namespace {

bool awaits_relay(const Game& game) {
    return game.standing == Cause::NotAccepted || game.standing == Cause::PairingPending;
}

}  // namespace

Verification::Verification(const Dump& dump, const Inquiry& inquiry)
    : dump_(&dump),
      inquiry_(&inquiry),
      told_{std::nullopt, inquiry.told.rules, inquiry.told.matchmakers},
      acceptance_(dump, inquiry),
      judgement_(judge(false)) {
    choose_games();
    if (std::ranges::any_of(games_, [&](const EventId& id) { return awaits_relay(judgement_.games().at(id)); }))
        if_accepted_ = judge(true);
}

Judgement Verification::judge(bool assume_accepted) const {
    const auto doubt = [this, assume_accepted](const EventId& id, const Designation& designation, std::int64_t timing) {
        const Standing standing = acceptance_.doubt(id, designation, timing);
        return assume_accepted && standing == Cause::NotAccepted ? conforming : standing;
    };
    auto judgement = Judgement::of(dump_->bag, told_, doubt);
    if (!judgement) throw std::logic_error("the replay of a game is inconsistent (WOP-8)");
    return std::move(*judgement);
}

void Verification::choose_games() {
    const Wanted& wanted = inquiry_->games;
    not_found_ = wanted.events;
    const auto is_wanted = [&](const EventId& id, const SessionRecord* session) {
        bool chosen = false;
        const auto consider = [&](const EventId& event) {
            chosen = chosen || wanted.events.contains(event);
            not_found_.erase(event);
        };
        consider(id);
        for (const auto* ply : judgement_.plies_of(id)) consider(ply->first);
        for (const auto* conclusion : judgement_.conclusions_of(id)) consider(conclusion->first);
        if (session == nullptr) return chosen;
        consider(session->founding);
        for (const Seat seat : seats) chosen = chosen || wanted.players.contains(session->lineup.players[seat]);
        return chosen;
    };
    std::set<EventId> foundings;
    for (const EventId& id : games_in_order(judgement_)) {
        const SessionRecord* session = find_record(dump_->bag.sessions, id);
        if (!wanted.empty() && !is_wanted(id, session)) continue;
        games_.push_back(id);
        if (session != nullptr && foundings.insert(session->founding).second) first_on_founding_.insert(id);
    }
}

Result<void> Verification::check_found() const {
    if (!gaps().empty()) return {};
    const std::string source = dump_->files.empty() ? "no relay that was read holds a" : "the input holds no";
    if (!not_found_.empty()) return tl::unexpected(source + " Sanki game with event " + not_found_.begin()->hex());
    if (games_.empty() && !inquiry_->games.empty()) return tl::unexpected(source + " Sanki game of that player");
    if (dump_->valid_texts == 0 && dump_->damaged_places == 0)
        return tl::unexpected<std::string>("the input holds no event");
    return {};
}

VerifiedGame Verification::verify_game(const EventId& id) const {
    VerifiedGame game{report_game(judgement_, id, inquiry_->horizon(), first_on_founding_.contains(id))};
    if (awaits_relay(*game.report.game) && if_accepted_->games().at(id).state() != GameState::Pending)
        game.if_accepted = report_game(*if_accepted_, id, inquiry_->horizon(), false);
    std::ranges::move(implausible_dates(game.if_accepted ? *if_accepted_ : judgement_, id),
                      std::back_inserter(game.report.warnings));
    return game;
}

void Verification::report_games(const std::function<void(const VerifiedGame&)>& visit) const {
    constexpr std::size_t games_a_batch = 128;
    const auto report_batch = [&](std::size_t first) {
        std::vector<VerifiedGame> reports;
        for (std::size_t game = first; game < std::min(first + games_a_batch, games_.size()); ++game) {
            reports.push_back(verify_game(games_[game]));
        }
        return reports;
    };
    const unsigned jobs = inquiry_->jobs;
    const auto launch = jobs > 1 && games_.size() > games_a_batch ? std::launch::async : std::launch::deferred;
    std::deque<std::future<std::vector<VerifiedGame>>> batches;
    for (std::size_t next = 0; next < games_.size() || !batches.empty(); batches.pop_front()) {
        for (; next < games_.size() && batches.size() <= jobs; next += games_a_batch) {
            batches.push_back(std::async(launch, report_batch, next));
        }
        for (const VerifiedGame& report : batches.front().get()) visit(report);
    }
}

void Verification::report_strays(const std::function<void(const Remark&)>& visit) const {
    if (inquiry_->games.empty()) nostr::report_strays(judgement_, visit);
}

std::size_t Verification::non_conforming_conclusions() const {
    std::size_t count = 0;
    const auto tally = [&](const JudgedConclusion& judged) {
        if (state_of(judged.standing) == State::NonConforming) ++count;
    };
    if (inquiry_->games.empty()) {
        for (const auto& [id, judged] : judgement_.conclusions()) tally(judged);
        return count;
    }
    for (const EventId& game : games_) {
        for (const auto* conclusion : judgement_.conclusions_of(game))
            tally(judgement_.conclusions().at(conclusion->first));
    }
    return count;
}

}  // namespace sanki::nostr
