#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/nostr/event.hpp"
#include "engine/session/time.hpp"
#include "suite/relay/server.hpp"

namespace sanki::live {

using relay::Time;
using Span = std::chrono::milliseconds;

inline Instant second_of(Time time) { return std::chrono::floor<Seconds>(time); }

/// What a run is set up with, and tells the client.
struct Bed {
    /// Whoever knows `seed` knows every key.
    Bed(std::string seed, std::string relay_url, const std::string& module_url, const nostr::Digest& module, Time now);

    nostr::Signer signer(const std::string& role) const { return nostr::Signer::from_seed(seed + role); }
    std::string client_secret() const;

    std::string seed;
    std::string relay_url;
    nostr::Signer client;
    nostr::Signer matchmaker;
    nostr::Signer timestamper;
    nostr::Event rules;
};

/// What came from outside while waiting.
struct News {
    std::vector<relay::Arrival> arrivals{};
    std::vector<std::string> output{};  ///< The client's stdout, by lines.
    std::vector<std::string> errors{};
    std::optional<std::string> exit{};  ///< Such as "exited with status 3".
    bool is_interrupted = false;
};

/// The clock, the sockets and the client's process. Tests put a simulated one in its place.
class World {
  public:
    virtual ~World() = default;

    virtual const Bed& bed() const = 0;
    virtual Time now() const = 0;
    virtual News wait(Span at_most) = 0;
    virtual void send(relay::Departure departure) = 0;

    /// False if the client is started by hand. The rest then do nothing.
    virtual bool runs_client() const = 0;
    virtual void start_client() = 0;
    virtual void kill_client() = 0;
    /// Writes a line to its stdin.
    virtual void tell_client(const std::string& line) = 0;
};

}  // namespace sanki::live
