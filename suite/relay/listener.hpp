#pragma once

#include <chrono>
#include <map>
#include <memory>
#include <vector>

#include "suite/relay/certificates.hpp"
#include "suite/relay/traffic.hpp"

namespace sanki::relay {

inline constexpr std::size_t max_connections = 512;
/// A peer that leaves more than this unread is dropped.
inline constexpr std::size_t max_unsent_bytes = std::size_t{64} << 20;

struct Document {
    std::string type;
    std::string bytes;
};

struct Site {
    std::uint16_t port = 0;                       ///< 0 for any free one.
    std::optional<Certificates> certificates{};   ///< Without them there is no TLS.
    std::map<std::string, Document> documents{};  ///< What a plain HTTP request gets, by path.
};

/// WebSockets on 127.0.0.1. It has no thread: everything happens within `poll`.
class Listener {
  public:
    virtual ~Listener() = default;

    virtual std::uint16_t port() const = 0;
    /// Returns as soon as something has arrived.
    virtual std::vector<Arrival> poll(std::chrono::milliseconds at_most) = 0;
    /// A connection that has ended is passed over.
    virtual void send(Departure departure) = 0;
};

/// Throws if the port is taken.
std::unique_ptr<Listener> listen_on_loopback(const Site& site);

}  // namespace sanki::relay
