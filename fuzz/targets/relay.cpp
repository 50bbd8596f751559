// Any bytes as a client's messages to the relay of `sanki live`, one a line. A line that starts with `!` is an event
// to be signed first, as its kind, its stamp in seconds from now, and its content.
#include <algorithm>
#include <map>
#include <set>
#include <sstream>

#include "engine/nostr/validation.hpp"
#include "engine/session/time.hpp"
#include "fuzz/oracle.hpp"
#include "fuzz/target.hpp"
#include "suite/relay/server.hpp"
#include "suite/support/text.hpp"

namespace sanki::fuzz {
namespace {

constexpr std::int64_t relay_present = 1'800'000'000;

std::string signed_message(std::string_view line) {
    static const auto signer = nostr::Signer::from_seed("relay target");
    std::uint16_t kind = 0;
    std::int16_t ahead = 0;
    nostr::Event event{.pubkey = signer.key()};
    std::istringstream(std::string(line)) >> kind >> ahead >> event.content;
    if (!is_utf8(event.content)) event.content.clear();
    event.kind = nostr::EventKind{kind};
    event.created_at = relay_present + ahead;
    event.tags.push_back({"p", event.content});
    nostr::mine(event, event.content.empty() ? 0 : relay::min_difficulty);
    nostr::sign(event, signer);
    return "[\"EVENT\"," + nostr::to_text(event) + ']';
}

/// What a client can tell from its own side of the exchange.
class RelayWatcher {
  public:
    void check(std::string_view sent, const std::vector<relay::Departure>& answers) {
        const auto message = relay::parse_client_message(sent);
        const auto* request = message ? std::get_if<relay::Request>(&*message) : nullptr;
        const auto* close = message ? std::get_if<relay::Close>(&*message) : nullptr;
        if (request != nullptr) subscriptions_[request->subscription] = request->filters;
        if (close != nullptr) subscriptions_.erase(close->subscription);

        std::size_t replies = 0;
        for (const relay::Departure& answer : answers) {
            const auto parsed = relay::parse_relay_message(answer.text.value_or(""));
            expect(parsed.has_value(), "the relay sends only the messages of RELAY-1");
            const auto* delivery = std::get_if<relay::Delivery>(&*parsed);
            replies += delivery == nullptr ? 1 : 0;
            if (delivery != nullptr) check_delivery(*delivery);
            if (const auto* closed = std::get_if<relay::Closed>(&*parsed)) subscriptions_.erase(closed->subscription);
            const auto* receipt = std::get_if<relay::Receipt>(&*parsed);
            if (receipt != nullptr && receipt->accepted) accepted_.insert(receipt->id);
        }
        expect(replies == (close == nullptr ? 1 : 0), "every message but CLOSE gets one reply");
    }

  private:
    void check_delivery(const relay::Delivery& delivery) {
        const auto event = nostr::validate_event(delivery.event);
        expect(event && accepted_.contains(event->id.hex()), "an event that is sent is valid, and was accepted");
        expect(event->created_at >= relay_present - relay::seconds_back &&
                   event->created_at <= relay_present + relay::seconds_ahead,
               "its stamp is within the window");
        expect(std::ranges::any_of(subscriptions_[delivery.subscription],
                                   [&](const relay::Filter& filter) { return filter.matches(*event); }),
               "an open subscription asked for it");
    }

    std::map<std::string, std::vector<relay::Filter>> subscriptions_;
    std::set<std::string> accepted_;
};

void test_relay(std::string_view input) {
    const relay::Time now = instant(relay_present);
    relay::Conduct conduct;
    relay::Server server(conduct);
    RelayWatcher watcher;
    server.take({relay::Arrival::Kind::Opened, 1}, now);
    while (!input.empty()) {
        const std::string_view line = take_line(input);
        const std::string message = line.starts_with('!') ? signed_message(line.substr(1)) : std::string(line);
        server.take({relay::Arrival::Kind::Message, 1, message}, now);
        watcher.check(message, server.take_output(now));
    }
}

}  // namespace

const Target relay_target{test_relay};

}  // namespace sanki::fuzz
