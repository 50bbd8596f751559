#include "suite/verify/history.hpp"

#include <fmt/format.h>

#include "suite/systems/kernel/explanation/phrases.hpp"

namespace sanki::nostr {
namespace {

/// One event may be stamped 5 s ahead, and the next 5 s back.
constexpr std::int64_t tolerated_seconds = 10;

class History {
  public:
    explicit History(const Judgement& judgement) : judgement_(judgement), bag_(judgement.bag()) {}

    void check_founding(const Shelved<SessionRecord>& session) {
        const EventId& founding = session.second.record->founding;
        if (const auto* pairing = find(bag_.pairings, founding); pairing != nullptr && pairing->second.record) {
            check_order(session, EventKind::GameSession, pairing, EventKind::Pairing);
            for (const EventId& entry : pairing->second.record->entries)
                check_order(*pairing, EventKind::Pairing, find(bag_.entries, entry), EventKind::OpenChallenge);
        }
        const auto* challenge = find(bag_.challenges, founding);
        check_order(session, EventKind::GameSession, challenge, EventKind::DirectChallenge);
        if (challenge == nullptr || !challenge->second.record || !challenge->second.record->rematch) return;
        const EventId& concluded_by = challenge->second.record->rematch->concluded_by;
        check_order(*challenge, EventKind::DirectChallenge, find(bag_.conclusions, concluded_by),
                    EventKind::Conclusion);
    }

    void check_play(const Shelved<SessionRecord>& session) {
        for (const auto* ply : judgement_.plies_of(session.first))
            check_order(*ply, EventKind::Ply, &session, EventKind::GameSession);
        for (const auto* conclusion : judgement_.conclusions_of(session.first))
            check_order(*conclusion, EventKind::Conclusion, &session, EventKind::GameSession);
    }

    /// A Conclusion that is slipped in afterwards leaves its signer playing on in a game that they had ended.
    void check_ending(const EventId& game, const Shelved<ConclusionRecord>& conclusion) {
        for (const auto* ply : judgement_.plies_of(game)) {
            const bool is_later = ply->second.created_at - conclusion.second.created_at > tolerated_seconds;
            if (!is_later || ply->second.signer != conclusion.second.signer) continue;
            return add(conclusion, EventKind::Conclusion, "its signer went on playing after it, so it may be backdated",
                       "see Ply " + phrases::of(ply->first));
        }
    }

    std::vector<Remark> remarks() && { return std::move(remarks_); }

  private:
    /// An event cannot be signed before one whose id it holds.
    template <class Record, class Named>
    void check_order(const Shelved<Record>& event, EventKind kind, const Named* named, EventKind named_kind) {
        const std::int64_t lead = named != nullptr ? named->second.created_at - event.second.created_at : 0;
        if (lead <= tolerated_seconds) return;
        add(event, kind, "it is dated before an event that it names, which no honest relay could have seen",
            fmt::format("{} s before {} {}", lead, name(named_kind), phrases::of(named->first)));
    }

    template <class Record>
    void add(const Shelved<Record>& event, EventKind kind, const char* text, std::string detail) {
        remarks_.push_back({event.first,
                            kind,
                            event.second.signer,
                            name(State::Conforming),
                            {"RELAY-4", text},
                            "",
                            std::move(detail)});
    }

    const Judgement& judgement_;
    const Bag& bag_;
    std::vector<Remark> remarks_;
};

}  // namespace

std::vector<Remark> implausible_dates(const Judgement& judgement, const EventId& game) {
    const Bag& bag = judgement.bag();
    const auto& session = *find(bag.sessions, game);
    if (!session.second.record || !std::holds_alternative<RelayUrl>(session.second.record->terms.designation))
        return {};
    History history(judgement);
    history.check_founding(session);
    history.check_play(session);
    const Game& judged = judgement.games().at(game);
    if (judged.superseded_by != nullptr) history.check_founding(*find(bag.sessions, *judged.superseded_by));
    if (judged.outcome) history.check_ending(game, *find(bag.conclusions, judged.outcome->id));
    return std::move(history).remarks();
}

}  // namespace sanki::nostr
