#pragma once

#include <functional>
#include <map>
#include <span>
#include <vector>

#include "engine/nostr/bag.hpp"
#include "engine/nostr/index.hpp"
#include "engine/nostr/told.hpp"
#include "engine/session/conclusion.hpp"

namespace sanki::nostr {

/// BAG-5
enum class GameState : std::uint8_t { Concluded, Open, Pending, Unverified, Superseded, NonConforming };

/// The word of WOP-7, such as "concluded".
std::string_view name(GameState state);

/// What became of a Game Session.
struct Game {
    Standing standing{};
    std::optional<Instant> timing{};
    std::optional<Instant> start{};  ///< t₀ (STAMP-4), if it has a timing.
    /// The canonical Game Session of its slot, if it conforms but lost the race (GS-10).
    const EventId* superseded_by = nullptr;
    std::optional<Canonical> outcome{};

    GameState state() const;
    bool is_canonical() const { return !standing && superseded_by == nullptr; }
};

/// What became of a Direct Challenge or a Pairing.
struct Founding {
    Standing standing{};
    bool link_unchecked = false;  ///< It is a rematch that stands only by DC-10.
};

/// What became of a Conclusion.
struct JudgedConclusion {
    Standing standing{};
    std::optional<Ruling> ruling{};  ///< Set if its claim was checked (C3425-8).
};

/// A canonical Game Session and its events, as the kernel gets them (MAP-1 to MAP-4).
struct MappedSession {
    Session session;
    std::vector<Conclusion> conclusions;
};

/// Why an event does not get the timing that it would have, if a verifier knows more than `Told` can say.
using Doubt = std::function<Standing(const EventId& id, const Designation& designation, std::int64_t timing)>;

/// The state of every event of a bag (BAG-5), found in O(n log n). The bag and `told` must outlive it.
class Judgement {
  public:
    /// Fails only with `NoVerdict::Inconsistent` (WOP-8).
    static tl::expected<Judgement, NoVerdict> of(const Bag& bag, const Told& told, Doubt doubt = {});

    const Bag& bag() const { return *bag_; }
    const Told& told() const { return *told_; }

    /// Every event of each kind, by id.
    const std::map<EventId, Game>& games() const { return games_; }
    const std::map<EventId, Founding>& foundings() const { return foundings_; }
    const std::map<EventId, JudgedConclusion>& conclusions() const { return conclusions_; }
    /// PLY-10
    Standing standing_of(const Shelved<PlyRecord>& ply) const;

    /// The word of WOP-6 for a Conclusion of the bag.
    std::string_view state_of_conclusion(const EventId& id) const;

    /// The events that are meant for an event, conforming or not, by id.
    auto plies_of(const EventId& session) const { return plies_.naming(session); }
    auto conclusions_of(const EventId& session) const { return claims_.naming(session); }
    /// The conforming attestations of an event, whoever signed them (ATT-7).
    auto attestations_of(const EventId& id) const { return attestations_.naming(id); }

    /// The canonical timing of an event, or why it has none (STAMP-1 to STAMP-3, STAMP-5).
    Checked<Instant> timing_of(const EventId& id, std::int64_t created_at, const Designation& designation) const;

    /// What a Game Session's founding proposes; null if that is absent, of another kind or malformed.
    const Proposal* proposal_of(const SessionRecord& session) const;

    /// The Game Session must be canonical.
    MappedSession map_session(const EventId& id) const;

  private:
    Judgement(const Bag& bag, const Told& told, Doubt doubt);

    // Foundings
    const Founding& judge_founding(const EventId& id);
    Founding judge_challenge(const Held<ChallengeRecord>& challenge) const;
    Standing judge_pairing(const Shelved<PairingRecord>& pairing) const;
    Standing check_rule_system(const MatchTerms& terms) const;

    // Game Sessions
    Game judge_session(const Shelved<SessionRecord>& session);
    Standing check_founded(const Held<SessionRecord>& session, std::optional<Instant> timing);
    void settle_slot(std::span<const Shelved<SessionRecord>* const> rivals);

    // Plies and Conclusions
    template <class Record>
    Standing check_in_session(const Shelved<Record>& event, Cause without_game, Cause before_start) const;
    Standing standing_of(const Shelved<ConclusionRecord>& conclusion) const;
    bool judge_conclusions(const EventId& session);

    const Bag* bag_;
    const Told* told_;
    Doubt doubt_;
    Index<PlyRecord> plies_;
    Index<ConclusionRecord> claims_;
    Index<AttestationRecord> attestations_;
    std::map<EventId, Founding> foundings_;
    std::map<EventId, Game> games_;
    std::map<EventId, JudgedConclusion> conclusions_;
};

}  // namespace sanki::nostr
