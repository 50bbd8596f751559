#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "suite/relay/messages.hpp"
#include "suite/relay/traffic.hpp"

namespace sanki::relay {

using Time = std::chrono::sys_time<std::chrono::milliseconds>;

// What the NIP-11 document promises.
inline constexpr std::int64_t seconds_back = 1;   ///< RELAY-4
inline constexpr std::int64_t seconds_ahead = 5;  ///< RELAY-4
inline constexpr int min_difficulty = 4;
inline constexpr std::size_t page_size = 200;  ///< A smaller cap would deceive a client that follows RELAY-3.
inline constexpr std::size_t max_subscriptions = 1024;
inline constexpr std::size_t max_filters = 256;

inline constexpr std::int64_t messages_a_second = 2000;
inline constexpr std::int64_t burst_seconds = 5;
inline constexpr std::size_t max_published_bytes = std::size_t{16} << 20;

std::string information_document();

/// When an event first reached a client, or should have. The events of one read share a batch.
struct Reached {
    Time at;
    std::uint64_t batch = 0;
};

struct Stored {
    nostr::Event event;  ///< What filters see.
    std::string text;    ///< What is sent.
    bool is_valid = true;
    std::size_t owner = 0;  ///< Any number, by which events are forgotten together.
    std::optional<Reached> reached{};
};

using StoredPointer = std::shared_ptr<Stored>;

/// What becomes of an event that a client published.
struct Handling {
    std::optional<Receipt> receipt;
    Time answer_at;
    StoredPointer kept{};
    bool echoes = true;
};

enum class ReadEnd : std::uint8_t { Whole, Stalled, Closed, Dropped };

/// How a relay departs from good behaviour. As it stands, it does not.
class Conduct {
  public:
    virtual ~Conduct() = default;

    virtual void on_event(std::string_view /*text*/, Handling& /*usual*/) {}
    /// May reorder the answer. If it does not end whole, what is removed from it is sent late or never.
    virtual ReadEnd on_read(std::span<const Filter> /*filters*/, std::vector<StoredPointer>& /*answer*/) {
        return ReadEnd::Whole;
    }
};

/// A NIP-01 relay, with no socket and no clock: messages and the time go in, and messages come out.
class Server {
  public:
    explicit Server(Conduct& conduct) : conduct_(&conduct) {}

    /// Any bytes may be a message.
    void take(const Arrival& arrival, Time now);
    /// What is due by now, in order.
    std::vector<Departure> take_output(Time now);

    /// Holds an event without any check.
    void store(StoredPointer stored) { events_.push_back(std::move(stored)); }
    /// Sends it to every subscription that matches.
    void push(Stored& stored, Time now);
    /// Counts an event as having reached a client that never asked for it.
    void presume_reached(Stored& stored, Time now) { reach(stored, {now, ++batch_}); }
    void forget(const std::function<bool(const Stored&)>& is_finished);
    void drop_connections();

  private:
    struct Connection {
        std::map<std::string, std::vector<Filter>> subscriptions{};
        std::chrono::sys_time<std::chrono::microseconds> paid_until{};
    };
    struct Queued {
        Time due;
        std::string subscription;
        Departure departure;
    };

    static void reach(Stored& stored, Reached reached);
    static bool is_within_rate(Connection& connection, Time now);

    void receive(ConnectionId from, std::string_view text, Time now);
    void admit(ConnectionId from, const std::string& text, bool within_rate, Time now);
    std::string objection_to(const Stored& stored, Time now) const;
    void keep(const StoredPointer& stored);
    void subscribe(ConnectionId from, Request request, Time now);
    std::vector<StoredPointer> read(std::span<const Filter> filters, Time now);
    void unsubscribe(ConnectionId from, const std::string& subscription);
    void send(ConnectionId to, const RelayMessage& message, Time due, const std::string& subscription = "");
    void drop(ConnectionId connection);

    Conduct* conduct_;
    std::map<ConnectionId, Connection> connections_;
    std::vector<StoredPointer> events_;
    std::vector<Queued> queue_;
    std::uint64_t batch_ = 0;
    std::size_t published_bytes_ = 0;
};

}  // namespace sanki::relay
