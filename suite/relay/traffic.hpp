#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

// What passes between a relay and its sockets.
namespace sanki::relay {

using ConnectionId = std::uint64_t;

inline constexpr std::size_t max_message_bytes = std::size_t{512} << 10;

struct Arrival {
    enum class Kind : std::uint8_t { Opened, Message, Closed };
    Kind kind = Kind::Message;
    ConnectionId from = 0;
    std::string text{};
};

struct Departure {
    ConnectionId to = 0;
    std::optional<std::string> text{};  ///< Nothing drops the connection, without a closing handshake.
};

}  // namespace sanki::relay
