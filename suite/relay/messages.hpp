#pragma once

#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "suite/relay/filter.hpp"

// The messages of RELAY-1. An event stays the text that it came as, since only that can be validated (NOSTR-7).
namespace sanki::relay {

/// `["EVENT", event]`
struct Publish {
    std::string event;
    friend bool operator==(const Publish&, const Publish&) = default;
};

/// `["REQ", sub, filter, …]`
struct Request {
    std::string subscription;
    std::vector<Filter> filters;
    friend bool operator==(const Request&, const Request&) = default;
};

/// `["CLOSE", sub]`
struct Close {
    std::string subscription;
    friend bool operator==(const Close&, const Close&) = default;
};

using ClientMessage = std::variant<Publish, Request, Close>;

/// `["EVENT", sub, event]`
struct Delivery {
    std::string subscription;
    std::string event;
    friend bool operator==(const Delivery&, const Delivery&) = default;
};

/// `["EOSE", sub]`, to which some relays add hints, such as `["more"]`.
struct EndOfStored {
    std::string subscription;
    bool more = false;  ///< The relay says that it holds events that it did not send.
    friend bool operator==(const EndOfStored&, const EndOfStored&) = default;
};

/// `["OK", id, accepted, message]`
struct Receipt {
    std::string id;  ///< As the event stated it, which may be no id at all.
    bool accepted = false;
    std::string message{};

    /// A `duplicate:` answer means that the relay holds the event (GEN-3).
    bool is_refusal() const { return !accepted && !message.starts_with("duplicate:"); }
    friend bool operator==(const Receipt&, const Receipt&) = default;
};

/// `["CLOSED", sub, message]`
struct Closed {
    std::string subscription;
    std::string message{};

    /// Whether the message starts with a word and a colon, so that the read is not complete (RELAY-3).
    bool is_refusal() const;
    friend bool operator==(const Closed&, const Closed&) = default;
};

/// `["NOTICE", message]`
struct Notice {
    std::string message;
    friend bool operator==(const Notice&, const Notice&) = default;
};

using RelayMessage = std::variant<Delivery, EndOfStored, Receipt, Closed, Notice>;

std::string to_text(const ClientMessage& message);
std::string to_text(const RelayMessage& message);

struct Unreadable {
    std::string why;
    std::string type{};          ///< Such as "REQ" or "AUTH", if it could be read.
    std::string subscription{};  ///< Of a `REQ`, so that a relay can answer with `CLOSED`.
};

tl::expected<ClientMessage, Unreadable> parse_client_message(std::string_view text);
tl::expected<RelayMessage, Unreadable> parse_relay_message(std::string_view text);

}  // namespace sanki::relay
