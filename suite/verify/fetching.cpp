#include "suite/verify/fetching.hpp"

#include <algorithm>
#include <deque>

#include "suite/relay/reader.hpp"

namespace sanki::nostr {
namespace {

using Ids = std::set<EventId>;
using Keys = std::set<PublicKey>;

constexpr std::size_t games_at_once = 25;
constexpr std::size_t ids_a_filter = 100;

/// What the filters of RELAY-5 are made from, for some games.
struct Wave {
    Ids sessions;
    Ids foundings;
    Ids rules;
    Keys players;
    Keys timestampers;
    Ids to_be_attested;
};

class Fetcher {
  public:
    Fetcher(const Sources& sources, const Fetching& fetching, Dump& dump) : fetching_(fetching), dump_(dump) {
        const Bag& bag = dump.bag;
        for (const auto& session : bag.sessions) index(session.first);
        for (const auto& challenge : bag.challenges) index(challenge.first);
        for (const auto& ply : bag.plies) index(ply.first);
        for (const auto& conclusion : bag.conclusions) index(conclusion.first);
        for (const relay::Url& url : sources.relays) {
            relay::Reader reader(fetching.link_to(url), fetching.budget, [this](const Event& event) { add(event); });
            const auto information = reader.open();
            relays_.push_back(
                {std::move(reader), {url.name, information.value_or(relay::Information{"it was not reached"})}});
            if (!information) relays_.back().read.failure = information.error();
        }
    }

    void fetch(const Wanted& wanted) {
        find_sessions(wanted);
        const auto is_alive = [](const Relay& relay) { return relay.read.failure.empty(); };
        while (!unread_.empty() && std::ranges::any_of(relays_, is_alive)) read_games(next_wave());
        for (Relay& relay : relays_) {
            relay.read.served = relay.reader.served();
            dump_.relays.push_back(std::move(relay.read));
        }
    }

  private:
    struct Relay {
        relay::Reader reader;
        RelayRead read;
    };

    void add(const Event& event) {
        if (dump_.bag.contains(event.id)) return;
        dump_.bag.add(event);
        dump_.in_no_file.insert(event.id);
        ++dump_.valid_texts;
        index(event.id);
        if (fetching_.on_new_event) fetching_.on_new_event(event);
    }

    std::optional<EventId> session_named_by(const EventId& id) const {
        if (const auto* ply = find(dump_.bag.plies, id)) return ply->second.session;
        const auto* conclusion = find(dump_.bag.conclusions, id);
        return conclusion != nullptr ? conclusion->second.session : std::nullopt;
    }

    void index(const EventId& id) {
        if (dump_.bag.sessions.contains(id)) unread_.push_back(id);
        if (const auto session = session_named_by(id)) events_of_[*session].insert(id);
        const auto* challenge = find_record(dump_.bag.challenges, id);
        if (challenge != nullptr && challenge->rematch) rematches_of_[challenge->rematch->rematch_of].insert(id);
    }

    void read(const relay::Filter& filter) {
        for (Relay& relay : relays_) {
            if (!relay.read.failure.empty()) continue;
            if (const auto read = relay.reader.read(filter); !read) relay.read.failure = read.error();
        }
    }

    /// Relays limit the size of a filter.
    template <class Bytes, class Visit>
    static void in_parts(const std::set<Bytes>& all, const Visit& visit) {
        for (auto next = all.begin(); next != all.end();) {
            std::set<Bytes> part;
            while (next != all.end() && part.size() < ids_a_filter) part.insert(*next++);
            visit(part);
        }
    }

    void read_ids(const Ids& ids) {
        in_parts(ids, [&](const Ids& part) { read({.ids = part}); });
    }

    template <class Bytes>
    void read_tagged(relay::Filter filter, char letter, const std::set<Bytes>& values) {
        in_parts(values, [&](const std::set<Bytes>& part) {
            filter.tags[letter].clear();
            for (const Bytes& value : part) filter.tags[letter].insert(value.hex());
            read(filter);
        });
    }

    void read_naming(const Ids& named, const std::set<EventKind>& kinds, const Keys& authors) {
        read_tagged({.authors = authors, .kinds = kinds}, 'e', named);
    }

    /// A user may name a game by its founding, or by any of its events.
    void find_sessions(const Wanted& wanted) {
        read_ids(wanted.events);
        Ids sessions;
        Ids foundings;
        for (const EventId& id : wanted.events) {
            if (const auto session = session_named_by(id)) sessions.insert(*session);
            if (dump_.bag.challenges.contains(id) || dump_.bag.pairings.contains(id)) foundings.insert(id);
        }
        read_ids(sessions);
        const relay::Filter any_session{.kinds = std::set{EventKind::GameSession}};
        read_tagged(any_session, 'e', foundings);
        read_tagged(any_session, 'p', wanted.players);
    }

    Wave next_wave() {
        Wave wave;
        for (; !unread_.empty() && wave.sessions.size() < games_at_once; unread_.pop_front()) {
            const auto* session = find_record(dump_.bag.sessions, unread_.front());
            if (session == nullptr) continue;
            wave.sessions.insert(unread_.front());
            wave.foundings.insert(session->founding);
            wave.rules.insert(session->terms.rules);
            for (const Seat seat : seats) wave.players.insert(session->lineup.players[seat]);
            if (const auto* timestamper = std::get_if<PublicKey>(&session->terms.designation)) {
                wave.timestampers.insert(*timestamper);
                wave.to_be_attested.insert({unread_.front(), session->founding});
            }
        }
        return wave;
    }

    /// The numbers are those of RELAY-5's lines.
    void read_games(Wave wave) {
        Ids first_needed = wave.sessions;
        first_needed.insert(wave.foundings.begin(), wave.foundings.end());
        first_needed.merge(wave.rules);
        read_ids(first_needed);  // 1, 2
        Ids entries;
        Ids rematched;
        for (const EventId& id : wave.foundings) {
            if (const auto* pairing = find_record(dump_.bag.pairings, id))
                entries.insert(pairing->entries.begin(), pairing->entries.end());
            if (const auto link = link_of(id)) rematched.insert(link->rematch_of);
        }
        read_ids(entries);
        read_naming(rematched, {EventKind::DirectChallenge}, wave.players);  // 7
        for (const EventId& old : rematched)
            wave.foundings.insert(rematches_of_[old].begin(), rematches_of_[old].end());
        read_naming(wave.foundings, {EventKind::GameSession}, wave.players);                // 3
        read_naming(wave.sessions, {EventKind::Ply, EventKind::Conclusion}, wave.players);  // 4
        for (const EventId& id : wave.sessions) {
            if (wave.to_be_attested.contains(id))
                wave.to_be_attested.insert(events_of_[id].begin(), events_of_[id].end());
        }
        read_naming(wave.to_be_attested, {EventKind::Attestation}, wave.timestampers);  // 5, 6
        read_previous_games(wave.sessions);
    }

    std::optional<RematchLink> link_of(const EventId& founding) const {
        const auto* challenge = find_record(dump_.bag.challenges, founding);
        return challenge != nullptr ? challenge->rematch : std::nullopt;
    }

    /// DC-10. A chain of rematches is followed one game back, and no further.
    void read_previous_games(const Ids& sessions) {
        Ids linked;
        for (const EventId& id : sessions) {
            const auto link = link_of(find_record(dump_.bag.sessions, id)->founding);
            if (!link || only_previous_.contains(id)) continue;
            if (!dump_.bag.contains(link->rematch_of)) only_previous_.insert(link->rematch_of);
            linked.insert({link->rematch_of, link->concluded_by});
        }
        read_ids(linked);
    }

    const Fetching& fetching_;
    Dump& dump_;
    std::vector<Relay> relays_;
    std::deque<EventId> unread_;
    Ids only_previous_;
    std::map<EventId, Ids> events_of_;
    std::map<EventId, Ids> rematches_of_;
};

}  // namespace

void fetch_games(const Sources& sources, const Fetching& fetching, Dump& dump) {
    if (!sources.relays.empty()) Fetcher(sources, fetching, dump).fetch(sources.wanted);
}

}  // namespace sanki::nostr
