#pragma once

#include <functional>
#include <map>
#include <memory>

#include "suite/live/judging/view.hpp"

namespace sanki::live {

enum class Vice {
    None,
    SkipsSignatures,
    BelievesAnyConclusion,
    PlaysOnAfterTheEnd,
    SwapsScores,
    LeavesOutSeats,
    PlaysBackwards,
    ResignsOnALapsedClaim,
    NeverConcludes,
    ShowsTheLatestConclusion,
    AlwaysOffersAClaim,
    LosesPliesFromAhead,
    ReadsOnePage,
    TakesACutReadAsWhole,
    DoesNotCatchUp,
    NeverReconnects,
    ForgetsOnRestart,
    TakesRefusalAsAcceptance,
    SignsAgainWithoutLooking,
};

/// All but `vice` are ways of being right.
struct Character {
    Vice vice = Vice::None;
    bool is_controlled = false;
    bool plays_pairings = true;
    bool accepts_challenges = true;
    bool plays_attested = true;
    bool looks_only_ahead = false;  ///< Once it has read what is stored, it subscribes with `since`.
    bool keeps_first_outcome = false;
    bool premoves = false;
    int resigns_at_step = 0;
    Span thinks{50};
    Span backs_off{300};
    Span polls_every{0};  ///< In place of subscribing.
};

/// A whole client on the reference, which runs in virtual time.
class SimulatedClient {
  public:
    SimulatedClient(const Bed& bed, Character character, Time now, bool is_restart);

    void receive(const relay::Departure& departure);
    void obey(const std::string& line);
    /// Adds what it sends and prints by now.
    void run(Time now, News& news);

  private:
    /// A challenge that it may accept, or a Game Session.
    struct Affair {
        nostr::Event opening;
        bool is_read = false;
        bool is_reading = false;
        Time next_read{};
        std::map<EventId, nostr::Event> events{};
        std::unique_ptr<View> view{};
        std::optional<nostr::Event> unanswered{};
        Time sent_at{};
        std::optional<Time> on_move_since{};
        std::optional<Canonical> outcome{};
        std::int64_t premoved = 0;
        std::string shown{};
    };
    struct Read {
        std::optional<EventId> affair;
        std::vector<relay::Filter> filters;
        std::size_t count = 0;
        std::int64_t oldest = nostr::max_created_at;
    };

    bool has(Vice vice) const { return character_.vice == vice; }
    Instant stamp() const { return second_of(now_) + Seconds{1}; }
    std::vector<relay::Filter> filters_for(const std::optional<EventId>& id) const;
    void connect();
    void send(const relay::ClientMessage& message);
    void read(Read asked);
    void end_read(const std::string& subscription, bool is_whole);
    void take(const nostr::Event& event);
    void attend(Affair& affair);
    void accept(Affair& affair);
    void play(Affair& affair);
    void show(Affair& affair);
    void move(Affair& affair, std::int64_t step, std::string content);
    void conclude(Affair& affair, const std::function<bool(Status)>& is_wanted);
    void publish(Affair& affair, nostr::Event event);
    const nostr::Lineup& lineup(const Affair& affair) const;
    Seat seat(const Affair& affair) const { return *lineup(affair).seat_of(bed_->client.key()); }

    const Bed* bed_;
    Character character_;
    Time now_;
    Time started_;
    bool is_restart_;
    std::optional<relay::ConnectionId> connection_;
    Time connect_at_;
    Time next_overview_ = Time::max();
    std::map<EventId, Affair> affairs_;
    std::map<std::string, Read> reads_;
    int subscriptions_ = 0;
    News outgoing_;
};

}  // namespace sanki::live
