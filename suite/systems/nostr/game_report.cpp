#include "suite/systems/nostr/game_report.hpp"

#include <fmt/format.h>

#include "engine/session/fate.hpp"
#include "suite/systems/kernel/explanation/phrases.hpp"

namespace sanki::nostr {
namespace {

template <class Record>
Remark passed_over(const Shelved<Record>& event, EventKind kind, Reason reason) {
    return {event.first, kind, event.second.signer, name(State::Conforming), reason};
}

template <class Record>
Remark set_aside(const Shelved<Record>& event, EventKind kind, Cause cause) {
    return {event.first, kind, event.second.signer, name(state_of(cause)), reason_for(cause), "", "", cause};
}

Remark with_move(Remark remark, const Shelved<PlyRecord>& ply) {
    if (const auto& record = ply.second.record) {
        remark.subject = fmt::format("move {}, {}{}", record->step, phrases::of_content(record->content),
                                     record->draw ? ", offering a draw" : "");
    }
    return remark;
}

Remark about_conclusion(const Judgement& judgement, const Shelved<ConclusionRecord>& conclusion) {
    const auto& [standing, ruling] = judgement.conclusions().at(conclusion.first);
    Remark remark = standing ? set_aside(conclusion, EventKind::Conclusion, *standing)
                             : passed_over(conclusion, EventKind::Conclusion,
                                           {"C3425-15", "it is right, but another right one came first"});
    const auto claim = conclusion.second.record ? conclusion.second.record->claim() : std::nullopt;
    if (claim) remark.subject = "claiming " + phrases::of(*claim);
    if (ruling && !ruling->conforming) remark.detail = "they gave " + phrases::of(Claim::of(ruling->verdict));
    return remark;
}

class Reporter {
  public:
    Reporter(const Judgement& judgement, const EventId& id)
        : judgement_(judgement), report_{id, &judgement.games().at(id), find_record(judgement.bag().sessions, id)} {}

    GameReport report(Instant at, bool with_founding) {
        const Game& game = *report_.game;
        report_.with_founding = with_founding || game.is_canonical();
        if (game.standing) report_.obstacle = reason_for(*game.standing);
        if (game.superseded_by != nullptr)
            report_.obstacle = {"GS-10", "another Game Session for the same game came first"};
        if (report_.session != nullptr) report_founding(*report_.session);
        if (game.is_canonical()) report_play(game.outcome ? game.outcome->cutoff : at);
        for (const auto* ply : judgement_.plies_of(report_.id)) {
            if (const Standing standing = judgement_.standing_of(*ply)) {
                report_.uncounted.push_back(with_move(set_aside(*ply, EventKind::Ply, *standing), *ply));
            } else if (ply->second.record->step > std::uint64_t{max_step}) {
                report_.uncounted.push_back(
                    with_move(passed_over(*ply, EventKind::Ply, {"PLY-8", "its step is above 300"}), *ply));
            }
            report_attestations(ply->first, true);
        }
        for (const auto* conclusion : judgement_.conclusions_of(report_.id)) {
            if (game.outcome && game.outcome->id == conclusion->first) {
                report_.concluded_by = report_.session->lineup.seat_of(conclusion->second.signer);
            } else {
                report_.uncounted.push_back(about_conclusion(judgement_, *conclusion));
            }
            report_attestations(conclusion->first, true);
        }
        return std::move(report_);
    }

  private:
    void report_founding(const SessionRecord& session) {
        report_.proposal = judgement_.proposal_of(session);
        report_attestations(report_.id, false);
        const auto founding = judgement_.foundings().find(session.founding);
        if (founding == judgement_.foundings().end()) return;
        report_.rematch_link_unchecked = founding->second.link_unchecked;
        const auto* pairing = find(judgement_.bag().pairings, session.founding);
        if (pairing != nullptr && report_.with_founding) report_attestations(session.founding, false);
        if (const Standing standing = founding->second.standing) {
            report_.uncounted.push_back(pairing != nullptr
                                            ? set_aside(*pairing, EventKind::Pairing, *standing)
                                            : set_aside(*find(judgement_.bag().challenges, session.founding),
                                                        EventKind::DirectChallenge, *standing));
        }
    }

    /// What the kernel makes of the conforming Plies.
    void report_play(Instant cutoff) {
        const MappedSession mapped = judgement_.map_session(report_.id);
        const Replay replay(mapped.session);
        const auto state = replay.state_at(cutoff);
        const std::size_t length = state ? state->chain.size() : 0;
        report_.moves.reserve(length);
        for (const Link& link : replay.chain().first(length))
            report_.moves.push_back({link.ply->id, link.move, link.ply->draw, link.timing, link.clocks});
        if (!report_.game->outcome) {
            Outlook& outlook = report_.outlook.emplace(Outlook{cutoff});
            const auto first = replay.verdict_at(Seat::First, cutoff);
            if (first) outlook.verdicts = {{*first, replay.verdict_at(Seat::Second, cutoff).value()}};
            if (first && std::holds_alternative<Ongoing>(state->end)) {
                outlook.on_move = seat_after(length);
                outlook.deadline = replay.deadline_after(length);
            }
        }
        if (length == mapped.session.plies.size()) return;
        for (const PlyAccount& account : account_for_plies(replay, cutoff)) {
            if (account.fate == Fate::Selected) continue;
            const auto& ply = *find(judgement_.bag().plies, account.ply->id);
            if (judgement_.standing_of(ply)) continue;
            report_.uncounted.push_back(with_move(passed_over(ply, EventKind::Ply, reason_for(account.fate)), ply));
            if (account.refusal) report_.uncounted.back().detail = phrases::of(reason_for(*account.refusal));
        }
    }

    void report_attestations(const EventId& attested, bool must_name_session) {
        if (report_.session == nullptr) return;
        const auto* timestamper = std::get_if<PublicKey>(&report_.session->terms.designation);
        const auto attestations = judgement_.attestations_of(attested);
        const Shelved<AttestationRecord>* counted = nullptr;
        const auto is_designated = [&](const auto* attestation) {
            return timestamper != nullptr && attestation->second.signer == *timestamper;
        };
        for (const auto* attestation : attestations) {
            if (is_designated(attestation) &&
                (counted == nullptr || attestation->second.created_at < counted->second.created_at))
                counted = attestation;
        }
        for (const auto* attestation : attestations) {
            const auto add = [&](std::vector<Remark>& list, Reason reason) {
                list.push_back(passed_over(*attestation, EventKind::Attestation, reason));
                list.back().subject = "of " + phrases::of(attested);
            };
            if (timestamper == nullptr) {
                add(report_.uncounted, {"ATT-6", "the game is self-timed"});
            } else if (!is_designated(attestation)) {
                add(report_.uncounted, {"ATT-3", "its signer is not the game's timestamper"});
            } else if (attestation != counted) {
                add(report_.uncounted, {"STAMP-3", "another attestation of that event came first"});
            } else if (must_name_session && std::ranges::count(attestation->second.record->sessions, report_.id) == 0) {
                add(report_.warnings, {"ATT-5", "it counts, but the timestamper failed to name the game in it"});
            }
        }
    }

    const Judgement& judgement_;
    GameReport report_;
};

}  // namespace

std::vector<EventId> games_in_order(const Judgement& judgement) {
    std::vector<std::pair<std::int64_t, EventId>> dated;
    for (const auto& [id, held] : judgement.bag().sessions) dated.emplace_back(held.created_at, id);
    std::ranges::sort(dated);
    std::vector<EventId> ids;
    ids.reserve(dated.size());
    for (const auto& [date, id] : dated) ids.push_back(id);
    return ids;
}

GameReport report_game(const Judgement& judgement, const EventId& id, Instant at, bool with_founding) {
    return Reporter(judgement, id).report(at, with_founding);
}

void report_strays(const Judgement& judgement, const std::function<void(const Remark&)>& visit) {
    const Bag& bag = judgement.bag();
    const auto visit_malformed = [&](const auto& shelf, EventKind kind) {
        for (const auto& event : shelf) {
            if (!event.second.record) visit(set_aside(event, kind, event.second.record.error()));
        }
    };
    visit_malformed(bag.rule_systems, EventKind::RuleSystem);
    visit_malformed(bag.entries, EventKind::OpenChallenge);

    std::set<EventId> taken_up;
    for (const auto& [id, held] : bag.sessions) {
        if (held.record) taken_up.insert(held.record->founding);
    }
    const auto visit_foundings = [&](const auto& shelf, EventKind kind) {
        for (const auto& event : shelf) {
            if (taken_up.contains(event.first)) continue;
            const Standing standing = judgement.foundings().at(event.first).standing;
            visit(standing ? set_aside(event, kind, *standing)
                           : passed_over(event, kind, {"GS-5", "no Game Session here is founded on it"}));
        }
    };
    visit_foundings(bag.pairings, EventKind::Pairing);
    visit_foundings(bag.challenges, EventKind::DirectChallenge);

    const auto is_stray = [&](const auto& event) {
        return !event.second.session || !bag.sessions.contains(*event.second.session);
    };
    for (const auto& ply : bag.plies) {
        if (is_stray(ply)) visit(with_move(set_aside(ply, EventKind::Ply, judgement.standing_of(ply).value()), ply));
    }
    for (const auto& conclusion : bag.conclusions) {
        if (is_stray(conclusion)) visit(about_conclusion(judgement, conclusion));
    }
    visit_malformed(bag.attestations, EventKind::Attestation);
    for (const auto& attestation : bag.attestations) {
        if (!attestation.second.record || bag.contains(attestation.second.record->attests)) continue;
        visit(passed_over(attestation, EventKind::Attestation, {"ATT-7", "the event that it attests is missing"}));
    }
}

std::string_view name(EventKind kind) {
    switch (kind) {
        case EventKind::Attestation: return "Attestation";
        case EventKind::RuleSystem: return "Rule System";
        case EventKind::OpenChallenge: return "Open Challenge";
        case EventKind::Pairing: return "Pairing";
        case EventKind::DirectChallenge: return "Direct Challenge";
        case EventKind::GameSession: return "Game Session";
        case EventKind::Ply: return "Ply";
        case EventKind::Conclusion: return "Conclusion";
    }
    return "Event";
}

std::string hyphenated(std::string_view word) {
    std::string text(word);
    std::ranges::replace(text, '_', '-');
    return text;
}

std::string subject_of(const Remark& remark, const SessionRecord* session) {
    const auto seat = session != nullptr ? session->lineup.seat_of(remark.signer) : std::nullopt;
    const std::string signer = seat ? std::string(name(*seat)) : "key " + remark.signer.hex().substr(0, 8) + "…";
    return fmt::format("{} {} by {}{}{}", name(remark.kind), phrases::of(remark.id), signer,
                       remark.subject.empty() ? "" : ": ", remark.subject);
}

std::string ground_of(const Remark& remark) {
    return (remark.state == "conforming" ? "" : hyphenated(remark.state) + ": ") + phrases::of(remark.reason) +
           (remark.detail.empty() ? "" : "; " + remark.detail);
}

}  // namespace sanki::nostr
