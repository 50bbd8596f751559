#include "suite/relay/server.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "engine/nostr/compose.hpp"
#include "engine/nostr/tags.hpp"
#include "engine/nostr/validation.hpp"
#include "engine/nostr/values.hpp"
#include "properties/harness/json.hpp"

namespace sanki::relay {
namespace {

constexpr std::chrono::milliseconds stall{1500};

bool is_ephemeral(const nostr::Event& event) { return static_cast<int>(event.kind) / 10'000 == 2; }

/// Whether NIP-01 keeps only the newer of the two.
bool share_an_address(const nostr::Event& one, const nostr::Event& other) {
    if (one.kind != other.kind || one.pubkey != other.pubkey) return false;
    const auto kind = static_cast<int>(one.kind);
    if (kind / 10'000 == 3) return nostr::Tags(one, "d").sole_value() == nostr::Tags(other, "d").sole_value();
    return kind == 0 || kind == 3 || kind / 10'000 == 1;
}

/// The order of NIP-01. A forgery goes before the event whose id it bears.
bool is_newer(const StoredPointer& one, const StoredPointer& other) {
    return std::tie(other->event.created_at, one->event.id, one->is_valid) <
           std::tie(one->event.created_at, other->event.id, other->is_valid);
}

/// A lucky id does not make up for a low commitment (NIP-13).
int work_of(const nostr::Event& event) {
    const nostr::Tags nonces(event, "nonce");
    if (nonces.empty()) return 0;
    return std::min(nostr::difficulty_of(event.id), nostr::parse_difficulty(nostr::element(nonces[0], 2)).value_or(0));
}

std::string stated_id(std::string_view text) {
    const Json event = parse_json(text);
    return event.is_object() && event.contains("id") && event["id"].is_string() ? event["id"].get<std::string>() : "";
}

}  // namespace

std::string information_document() {
    return Json{{"name", "sanki live"},
                {"description", "The relay of one run of the Sanki conformance suite."},
                {"supported_nips", {1, 11, 13}},
                {"limitation",
                 {{"auth_required", false},
                  {"created_at_lower_limit", seconds_back},
                  {"created_at_upper_limit", seconds_ahead},
                  {"default_limit", page_size},
                  {"max_filters", max_filters},
                  {"max_limit", page_size},
                  {"max_message_length", max_message_bytes},
                  {"max_subscriptions", max_subscriptions},
                  {"min_pow_difficulty", min_difficulty}}}}
        .dump();
}

void Server::take(const Arrival& arrival, Time now) {
    switch (arrival.kind) {
        case Arrival::Kind::Opened: connections_[arrival.from] = {}; break;
        case Arrival::Kind::Closed: connections_.erase(arrival.from); break;
        case Arrival::Kind::Message:
            if (connections_.contains(arrival.from)) receive(arrival.from, arrival.text, now);
    }
}

std::vector<Departure> Server::take_output(Time now) {
    std::vector<Departure> due;
    for (Queued& queued : queue_) {
        if (queued.due <= now) due.push_back(std::move(queued.departure));
    }
    std::erase_if(queue_, [&](const Queued& queued) { return queued.due <= now; });
    return due;
}

void Server::push(Stored& stored, Time now) {
    for (const auto& [id, connection] : connections_) {
        for (const auto& [subscription, filters] : connection.subscriptions) {
            if (std::ranges::none_of(filters, [&](const Filter& filter) { return filter.matches(stored.event); }))
                continue;
            send(id, Delivery{subscription, stored.text}, now);
            reach(stored, {now, ++batch_});
        }
    }
}

void Server::forget(const std::function<bool(const Stored&)>& is_finished) {
    std::erase_if(events_, [&](const StoredPointer& stored) { return is_finished(*stored); });
}

void Server::drop_connections() {
    while (!connections_.empty()) drop(connections_.begin()->first);
}

void Server::reach(Stored& stored, Reached reached) {
    if (!stored.reached) stored.reached = reached;
}

/// A token bucket, kept as the instant up to which the messages so far have used the allowance.
bool Server::is_within_rate(Connection& connection, Time now) {
    const decltype(connection.paid_until) full = now - std::chrono::seconds(burst_seconds);
    const auto paid_until =
        std::max(connection.paid_until, full) + std::chrono::microseconds(1'000'000 / messages_a_second);
    if (paid_until > now) return false;
    connection.paid_until = paid_until;
    return true;
}

void Server::receive(ConnectionId from, std::string_view text, Time now) {
    if (text.size() > max_message_bytes) return drop(from);
    Connection& connection = connections_.at(from);
    const bool within_rate = is_within_rate(connection, now);
    auto message = parse_client_message(text);
    const auto refuse = [&](const std::string& subscription, const std::string& why) {
        unsubscribe(from, subscription);
        send(from, Closed{subscription, why}, now);
    };
    if (!message) {
        const std::string why = "invalid: " + message.error().why;
        if (message.error().subscription.empty()) return send(from, Notice{why}, now);
        return refuse(message.error().subscription, why);
    }
    if (const auto* close = std::get_if<Close>(&*message)) return unsubscribe(from, close->subscription);
    if (const auto* publish = std::get_if<Publish>(&*message)) return admit(from, publish->event, within_rate, now);

    auto& request = std::get<Request>(*message);
    unsubscribe(from, request.subscription);
    if (!within_rate) return refuse(request.subscription, "rate-limited: slow down");
    if (request.filters.size() > max_filters) return refuse(request.subscription, "restricted: too many filters");
    if (connection.subscriptions.size() == max_subscriptions)
        return refuse(request.subscription, "restricted: too many subscriptions");
    subscribe(from, std::move(request), now);
}

void Server::admit(ConnectionId from, const std::string& text, bool within_rate, Time now) {
    if (!within_rate) return send(from, Receipt{stated_id(text), false, "rate-limited: slow down"}, now);
    Handling handling{.receipt = Receipt{stated_id(text), false}, .answer_at = now};
    Receipt& receipt = *handling.receipt;
    if (auto event = nostr::validate_event(text)) {
        auto stored = std::make_shared<Stored>(Stored{std::move(*event), text});
        receipt.message = objection_to(*stored, now);
        receipt.accepted = !receipt.is_refusal() || receipt.message.empty();
        if (receipt.message.empty()) handling.kept = std::move(stored);
    } else {
        receipt.message = "invalid: " + std::string(reason_for(event.error()).text);
    }
    conduct_->on_event(text, handling);
    if (handling.receipt) send(from, *handling.receipt, handling.answer_at);
    if (!handling.kept) return;
    keep(handling.kept);
    if (handling.echoes) push(*handling.kept, now);
}

/// Empty if there is none.
std::string Server::objection_to(const Stored& stored, Time now) const {
    const nostr::Event& event = stored.event;
    const auto is_copy = [&](const StoredPointer& held) { return held->is_valid && held->event.id == event.id; };
    if (std::ranges::any_of(events_, is_copy)) return "duplicate: already have this event";
    const std::int64_t second = unix_seconds(std::chrono::floor<Seconds>(now));
    if (event.created_at < second - seconds_back) return "invalid: created_at is too far in the past";
    if (event.created_at > second + seconds_ahead) return "invalid: created_at is too far in the future";
    if (needs_work(event.kind) && work_of(event) < min_difficulty)
        return fmt::format("pow: difficulty {} is less than {}", work_of(event), min_difficulty);
    if (published_bytes_ + stored.text.size() > max_published_bytes) return "error: the relay is full";
    return "";
}

void Server::keep(const StoredPointer& stored) {
    if (is_ephemeral(stored->event)) return;
    published_bytes_ += stored->text.size();
    const auto rival = std::ranges::find_if(
        events_, [&](const StoredPointer& held) { return share_an_address(held->event, stored->event); });
    if (rival == events_.end()) return store(stored);
    if (is_newer(stored, *rival)) *rival = stored;
}

void Server::subscribe(ConnectionId from, Request request, Time now) {
    const std::string& name = request.subscription;
    const std::vector<StoredPointer> whole = read(request.filters, now);
    std::vector<StoredPointer> answer = whole;
    const ReadEnd end = conduct_->on_read(request.filters, answer);
    for (const StoredPointer& stored : answer) send(from, Delivery{name, stored->text}, now);
    switch (end) {
        case ReadEnd::Closed: return send(from, Closed{name, "error: the read was cut short"}, now);
        case ReadEnd::Dropped: return drop(from);
        case ReadEnd::Whole: send(from, EndOfStored{name}, now); break;
        case ReadEnd::Stalled:
            for (const StoredPointer& stored : whole) {
                if (std::ranges::count(answer, stored) == 0)
                    send(from, Delivery{name, stored->text}, now + stall, name);
            }
            send(from, EndOfStored{name}, now + stall, name);
    }
    connections_.at(from).subscriptions[name] = std::move(request.filters);
}

/// The newest first. Events beyond a page count as reached too, since the client should ask on (RELAY-3).
std::vector<StoredPointer> Server::read(std::span<const Filter> filters, Time now) {
    const Reached reached{now, ++batch_};
    std::vector<StoredPointer> answer;
    std::set<const Stored*> seen;
    for (const Filter& filter : filters) {
        const std::size_t limit = std::min(filter.limit.value_or(page_size), page_size);
        if (limit == 0) continue;
        std::vector<StoredPointer> found;
        std::ranges::copy_if(events_, std::back_inserter(found),
                             [&](const StoredPointer& stored) { return filter.matches(stored->event); });
        for (const StoredPointer& stored : found) reach(*stored, reached);
        std::ranges::sort(found, is_newer);
        for (const StoredPointer& stored : std::span(found).first(std::min(found.size(), limit))) {
            if (seen.insert(stored.get()).second) answer.push_back(stored);
        }
    }
    std::ranges::sort(answer, is_newer);
    return answer;
}

void Server::unsubscribe(ConnectionId from, const std::string& subscription) {
    if (connections_.at(from).subscriptions.erase(subscription) == 0) return;
    std::erase_if(queue_, [&](const Queued& queued) {
        return queued.departure.to == from && queued.subscription == subscription;
    });
}

/// With a `subscription`, the message is withdrawn if that ends first.
void Server::send(ConnectionId to, const RelayMessage& message, Time due, const std::string& subscription) {
    queue_.push_back({due, subscription, {to, to_text(message)}});
}

void Server::drop(ConnectionId connection) {
    connections_.erase(connection);
    queue_.push_back({Time{}, "", {connection, std::nullopt}});
}

}  // namespace sanki::relay
