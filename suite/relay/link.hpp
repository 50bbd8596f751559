#pragma once

#include <chrono>
#include <memory>
#include <string>

#include "suite/relay/url.hpp"

namespace sanki::relay {

using Deadline = std::chrono::steady_clock::time_point;

inline constexpr std::size_t max_received_bytes = std::size_t{4} << 20;  ///< Of one message or document.

/// A client's way to one relay. No call outlasts its deadline, and after a WebSocket error the link is of no use.
class Link {
  public:
    virtual ~Link() = default;

    /// The relay's NIP-11 document.
    virtual Result<std::string> information(Deadline deadline) = 0;

    /// Opens the WebSocket.
    virtual Result<void> open(Deadline deadline) = 0;
    virtual Result<void> send(const std::string& message, Deadline deadline) = 0;
    virtual Result<std::string> receive(Deadline deadline) = 0;
};

/// It reaches that host and no other: it follows no redirect and uses no proxy. Under `wss://` the certificate must be
/// for that host, from one of the system's roots.
std::unique_ptr<Link> link_to(const Url& url);

}  // namespace sanki::relay
