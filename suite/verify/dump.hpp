#pragma once

#include <istream>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "engine/nostr/bag.hpp"
#include "suite/relay/information.hpp"
#include "suite/support/result.hpp"

namespace sanki::nostr {

inline constexpr std::size_t max_damage_listed = 100;

struct Place {
    std::size_t file;  ///< An index into `Dump::files`.
    std::size_t line;

    friend auto operator<=>(const Place&, const Place&) = default;
};

/// A place that holds no valid event.
struct Damage {
    Place place;
    Reason reason;
    std::string excerpt;  ///< The id that the text states, or else its start; any bytes.
};

/// A message that says that a read is not complete (RELAY-3).
struct CutShort {
    Place place;
    std::string what;  ///< Safe to print.
};

/// What the relay messages in files say. Whoever hands a file over can edit them, so they never vouch for an event.
struct Transcript {
    std::map<EventId, Place> refused;  ///< By an `OK false`.
    std::set<EventId> confirmed;       ///< By an `OK true`, which may follow a refusal.
    std::set<EventId> sent;
    std::set<EventId> delivered;
    std::optional<CutShort> cut_short;  ///< The first.

    void merge(Transcript&& other);
    /// Whether it shows that the relay refused an event, or left it unanswered while it answered others (GEN-3).
    bool denies(const EventId& id) const;
};

/// What came of reading a relay directly.
struct RelayRead {
    std::string url;  ///< Without trailing slashes.
    relay::Information information{};
    std::set<EventId> served{};
    std::string failure{};  ///< Why the read is incomplete; empty if it is not. Safe to print.
};

/// The events of some files and relays, validated.
struct Dump {
    std::vector<std::string> files;
    Bag bag;
    std::size_t valid_texts = 0;  ///< Duplicates included.
    std::size_t damaged_places = 0;
    std::vector<Damage> damage;  ///< The first `max_damage_listed` of them, in order.
    Transcript transcript;
    std::vector<RelayRead> relays;
    std::set<EventId> in_no_file;

    /// Adds a file, on `jobs` threads. Fails only if it cannot be read as text at all.
    Result<void> read(std::istream& input, const std::string& name, unsigned jobs = 1);

    /// The direct read of a game's timing relay, or null.
    const RelayRead* read_of(const Designation& designation) const;
};

}  // namespace sanki::nostr
