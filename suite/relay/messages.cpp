#include "suite/relay/messages.hpp"

#include <optional>

#include "engine/nostr/json_cursor.hpp"

namespace sanki::relay {
namespace {

constexpr std::size_t max_subscription_bytes = 64;

/// The elements of a JSON array, as they are written.
class Elements {
  public:
    /// There are none unless the text is an array.
    explicit Elements(std::string_view text) {
        nostr::JsonCursor json(text);
        if (!json.take('[')) return;
        std::optional<std::string_view> element;
        while ((element = json.value())) {
            texts_.push_back(*element);
            if (!json.take(',')) break;
        }
        if (!element || !json.take(']') || !json.at_end()) texts_.clear();
    }

    std::size_t size() const { return texts_.size(); }
    std::string_view text(std::size_t index) const { return index < size() ? texts_[index] : std::string_view(); }
    std::optional<std::string> string(std::size_t index) const { return nostr::JsonCursor(text(index)).string(); }

  private:
    std::vector<std::string_view> texts_;
};

std::string json_string(std::string_view text) {
    std::string out;
    nostr::append_quoted(out, text);
    return out;
}

std::string message_of(std::string_view type, const std::vector<std::string>& elements) {
    std::string text = "[" + json_string(type);
    for (const std::string& element : elements) text.append(",").append(element);
    return text + "]";
}

struct MessageWriter {
    std::string operator()(const Publish& publish) const { return message_of("EVENT", {publish.event}); }
    std::string operator()(const Request& request) const {
        std::vector<std::string> elements{json_string(request.subscription)};
        for (const Filter& filter : request.filters) elements.push_back(to_text(filter));
        return message_of("REQ", elements);
    }
    std::string operator()(const Close& close) const { return message_of("CLOSE", {json_string(close.subscription)}); }
    std::string operator()(const Delivery& delivery) const {
        return message_of("EVENT", {json_string(delivery.subscription), delivery.event});
    }
    std::string operator()(const EndOfStored& end) const {
        std::vector<std::string> elements{json_string(end.subscription)};
        if (end.more) elements.emplace_back(R"(["more"])");
        return message_of("EOSE", elements);
    }
    std::string operator()(const Receipt& receipt) const {
        return message_of("OK",
                          {json_string(receipt.id), receipt.accepted ? "true" : "false", json_string(receipt.message)});
    }
    std::string operator()(const Closed& closed) const {
        return message_of("CLOSED", {json_string(closed.subscription), json_string(closed.message)});
    }
    std::string operator()(const Notice& notice) const { return message_of("NOTICE", {json_string(notice.message)}); }
};

tl::unexpected<Unreadable> unreadable(const Elements& message) {
    const auto type = message.string(0);
    return tl::unexpected(
        Unreadable{type ? "the message is malformed, or of an unknown type" : "a message is a JSON array, type first",
                   type.value_or("")});
}

tl::expected<ClientMessage, Unreadable> read_request(const Elements& message, const std::string& subscription) {
    const auto refuse = [&](std::string why) {
        return tl::unexpected(Unreadable{std::move(why), "REQ", subscription});
    };
    if (subscription.empty() || subscription.size() > max_subscription_bytes)
        return refuse("a subscription id has 1 to 64 characters");
    if (message.size() < 3) return refuse("a REQ needs a filter");
    Request request{subscription, {}};
    for (std::size_t index = 2; index < message.size(); ++index) {
        auto filter = parse_filter(message.text(index));
        if (!filter) return refuse(filter.error());
        request.filters.push_back(std::move(*filter));
    }
    return request;
}

/// The hint is a word, or an array of words. "auth" says that more would come after logging in.
bool hints_at_more(std::string_view hints) {
    return hints.find(R"("more")") != std::string_view::npos || hints.find(R"("auth")") != std::string_view::npos;
}

}  // namespace

bool Closed::is_refusal() const {
    const std::size_t end = message.find_first_of(": ");
    return end != std::string::npos && end > 0 && message[end] == ':';
}

std::string to_text(const ClientMessage& message) { return std::visit(MessageWriter{}, message); }
std::string to_text(const RelayMessage& message) { return std::visit(MessageWriter{}, message); }

tl::expected<ClientMessage, Unreadable> parse_client_message(std::string_view text) {
    const Elements message(text);
    const auto type = message.string(0);
    const auto subscription = message.string(1);
    if (type == "EVENT" && message.size() == 2) return Publish{std::string(message.text(1))};
    if (type == "REQ" && subscription) return read_request(message, *subscription);
    if (type == "CLOSE" && subscription) return Close{*subscription};
    return unreadable(message);
}

tl::expected<RelayMessage, Unreadable> parse_relay_message(std::string_view text) {
    const Elements message(text);
    const auto type = message.string(0);
    const auto subject = message.string(1);
    if (!subject) return unreadable(message);
    if (type == "EVENT" && message.size() >= 3) return Delivery{*subject, std::string(message.text(2))};
    if (type == "EOSE") return EndOfStored{*subject, hints_at_more(message.text(2))};
    if (type == "OK" && (message.text(2) == "true" || message.text(2) == "false"))
        return Receipt{*subject, message.text(2) == "true", message.string(3).value_or("")};
    if (type == "CLOSED") return Closed{*subject, message.string(2).value_or("")};
    if (type == "NOTICE") return Notice{*subject};
    return unreadable(message);
}

}  // namespace sanki::relay
