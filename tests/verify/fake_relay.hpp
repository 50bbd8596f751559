#pragma once

#include <algorithm>
#include <deque>
#include <nlohmann/json.hpp>
#include <sstream>

#include "properties/harness/json.hpp"
#include "suite/relay/messages.hpp"
#include "suite/verify/fetching.hpp"
#include "suite/verify/verification.hpp"

namespace sanki::nostr {

inline constexpr const char* timing_relay = "wss://relay.example.com";
inline constexpr const char* other_relay = "wss://other.example.com";

/// A relay in memory. No test here opens a socket.
struct FakeRelay {
    using Answer = std::deque<std::string>;

    std::vector<Event> events;
    std::size_t cap = 200;
    std::string document = R"({"limitation":{"created_at_lower_limit":1}})";
    std::function<void(relay::Filter&)> misread{};
    /// May change the answer to a request, counted from 0. Once an answer is used up, the relay is silent.
    std::function<void(std::size_t request, const std::string& subscription, Answer&)> tamper{};

    Answer answer(const relay::Request& request) const {
        relay::Filter filter = request.filters.at(0);
        if (misread) misread(filter);
        std::vector<const Event*> found;
        for (const Event& event : events) {
            if (filter.matches(event)) found.push_back(&event);
        }
        std::ranges::sort(found, {}, [](const Event* event) { return std::pair(-event->created_at, event); });
        found.resize(std::min({found.size(), cap, filter.limit.value_or(cap)}));
        Answer answer;
        for (const Event* event : found)
            answer.push_back(to_text(relay::Delivery{request.subscription, to_text(*event)}));
        answer.push_back(to_text(relay::EndOfStored{request.subscription}));
        return answer;
    }
};

class FakeLink final : public relay::Link {
  public:
    explicit FakeLink(const FakeRelay& relay) : relay_(relay) {}

    Result<std::string> information(relay::Deadline /*deadline*/) override { return relay_.document; }
    Result<void> open(relay::Deadline /*deadline*/) override { return {}; }

    Result<void> send(const std::string& text, relay::Deadline /*deadline*/) override {
        const auto message = relay::parse_client_message(text).value();
        if (const auto* request = std::get_if<relay::Request>(&message)) {
            answer_ = relay_.answer(*request);
            if (relay_.tamper) relay_.tamper(requests_++, request->subscription, answer_);
        }
        return {};
    }

    Result<std::string> receive(relay::Deadline /*deadline*/) override {
        if (answer_.empty()) return tl::unexpected<std::string>("no answer in time");
        std::string message = std::move(answer_.front());
        answer_.pop_front();
        return message;
    }

  private:
    const FakeRelay& relay_;
    FakeRelay::Answer answer_;
    std::size_t requests_ = 0;
};

/// One run of `sanki verify`.
struct Asking {
    std::string file{};
    std::map<std::string, FakeRelay> relays{};
    Inquiry inquiry{.at = instant(time_limit - 1)};
    std::size_t max_bytes = relay::Budget{}.bytes;

    Dump dump() const {
        Dump dump;
        std::istringstream input(file);
        if (!file.empty()) or_throw(dump.read(input, "file"));
        Sources sources{.wanted = inquiry.games};
        for (const auto& [url, relay] : relays) sources.relays.push_back(relay::parse_url(url).value());
        const auto link_to = [&](const relay::Url& url) { return std::make_unique<FakeLink>(relays.at(url.name)); };
        fetch_games(sources, {{std::chrono::hours(1), max_bytes}, link_to}, dump);
        return dump;
    }

    Json report() const {
        const Dump read = dump();
        std::ostringstream out;
        write_json(out, Verification(read, inquiry));
        return Json::parse(out.str());
    }
};

inline std::string lines_of(const std::vector<Event>& events) {
    std::string lines;
    for (const Event& event : events) lines += to_text(event) + '\n';
    return lines;
}

inline Json game_in(const Json& report, const EventId& id) {
    for (const Json& game : report.at("games")) {
        if (game.at("id") == id.hex()) return game;
    }
    return {{"state", "absent"}, {"verdict", nullptr}, {"outlook", nullptr}, {"if_accepted", nullptr}};
}

}  // namespace sanki::nostr
