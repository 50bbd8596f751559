#include "suite/relay/listener.hpp"

#include <stdexcept>

#include "npm/program/node.hpp"

namespace sanki::relay {
namespace {

class NodeListener final : public Listener {
  public:
    explicit NodeListener(const Site& site) {
        nlohmann::json given{{"port", site.port},
                             {"max_message_bytes", max_message_bytes},
                             {"max_connections", max_connections},
                             {"max_unsent_bytes", max_unsent_bytes}};
        if (site.certificates)
            given["tls"] = {{"cert", site.certificates->server}, {"key", site.certificates->server_key}};
        const auto opened = call_node("listener_open", given);
        if (!opened)
            throw std::runtime_error("cannot listen on port " + std::to_string(site.port) + ": " + opened.error());
        port_ = opened->value;
        for (const auto& [path, document] : site.documents)
            call_node("listener_offer", {{"port", port_}, {"path", path}, {"type", document.type}}, document.bytes);
    }
    ~NodeListener() override { call_node("listener_close", port_); }

    std::uint16_t port() const override { return port_; }

    std::vector<Arrival> poll(std::chrono::milliseconds at_most) override {
        const NodeReply news =
            or_throw(call_node("listener_poll", {{"port", port_}, {"milliseconds", at_most.count()}}));
        std::vector<Arrival> arrivals;
        std::size_t start = 0;
        for (const nlohmann::json& arrival : news.value) {
            const std::size_t size = arrival.at("size");
            arrivals.push_back({arrival.at("kind"), arrival.at("from"), news.bytes.substr(start, size)});
            start += size;
        }
        return arrivals;
    }

    void send(Departure departure) override {
        call_node(departure.text ? "listener_send" : "listener_drop", {{"port", port_}, {"to", departure.to}},
                  departure.text.value_or(""));
    }

  private:
    std::uint16_t port_ = 0;
};

}  // namespace

std::unique_ptr<Listener> listen_on_loopback(const Site& site) { return std::make_unique<NodeListener>(site); }

Certificates make_certificates() {
    const nlohmann::json made = or_throw(call_node("certificates")).value;
    return {made.at("authority"), made.at("server"), made.at("server_key")};
}

}  // namespace sanki::relay
