#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "engine/nostr/judgement.hpp"
#include "engine/nostr/slots.hpp"
#include "properties/harness/record.hpp"

namespace sanki::nostr {

/// False if a standing is settled by the event alone, or before its timing is looked at.
bool depends_on_timing(Standing standing);

struct SessionGrounds {
    Grounds own;     ///< Why a Game Session conforms or not, whatever its rivals.
    Grounds race{};  ///< If it conforms, why it holds its slot or not.
};

/// The grounds for the states that a judgement gives. The judgement must outlive it.
class BagGrounds {
  public:
    /// `texts` are those that the bag was sifted from.
    BagGrounds(const std::vector<std::string>& texts, const Judgement& judgement);

    std::map<EventId, SessionGrounds> of_slot(const Slot& slot) const;
    /// Why a Conclusion conforms or not, whether or not it is canonical.
    Grounds of_conclusion(const EventId& id) const;
    /// Why the canonical Conclusion of a session is that one, with that cutoff.
    Grounds of_outcome(const EventId& session) const;

  private:
    Grounds of_session(const EventId& id) const;
    Grounds of_race(const EventId& id, const Slot& slot, const std::map<EventId, SessionGrounds>& rivals) const;
    /// What a tag gets by naming an id.
    Grounds of_reference(const EventId& named) const;
    /// How the bag holds an event: twice, beside a forgery, or with a request to delete it.
    Grounds of_presence(const Event& event) const;
    Grounds of_timing(const Event& event, const Designation& designation) const;
    Grounds of_founding(const EventId& id) const;
    Grounds of_rematch(const EventId& id, const ChallengeRecord& challenge) const;
    Grounds of_pairing(const EventId& id, const PairingRecord& pairing) const;
    /// How a Game Session compares with its founding.
    Grounds of_acceptance(const EventId& id, const SessionRecord& session) const;
    /// What reaches the kernel from a canonical Game Session and its founding.
    Grounds of_mapping(const SessionRecord& session, const Ruling& ruling) const;
    Grounds of_plies(const EventId& session) const;
    const Event* event_named(const Event& event, std::string_view marker) const;

    const Judgement& judgement_;
    std::map<EventId, Event> events_;
    std::multimap<EventId, const Event*> naming_;  ///< The events that have an `e` tag for an id.
    std::set<EventId> repeated_;
    std::set<EventId> forged_;
    std::map<EventId, Grounds> plies_;  ///< `of_plies` for each Game Session with a ruling.
};

}  // namespace sanki::nostr
