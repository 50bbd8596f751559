#include "suite/relay/link.hpp"

#include <algorithm>
#include <atomic>

#include "npm/program/node.hpp"

namespace sanki::relay {
namespace {

class NodeLink final : public Link {
  public:
    explicit NodeLink(const Url& url) : url_((url.secure ? "wss://" : "ws://") + url.authority + url.target) {}
    ~NodeLink() override { call_node("relay_close", {{"link", number_}}); }

    Result<std::string> information(Deadline deadline) override { return call("relay_information", deadline); }
    Result<void> open(Deadline deadline) override { return call("relay_open", deadline).map(drop); }
    Result<void> send(const std::string& message, Deadline deadline) override {
        return call("relay_send", deadline, message).map(drop);
    }
    Result<std::string> receive(Deadline deadline) override { return call("relay_receive", deadline); }

  private:
    static void drop(const std::string& /*bytes*/) {}

    Result<std::string> call(const char* service, Deadline deadline, std::string_view bytes = {}) const {
        const auto left = std::chrono::ceil<std::chrono::milliseconds>(deadline - std::chrono::steady_clock::now());
        if (left.count() <= 0) return tl::unexpected<std::string>("no answer in time");
        // Node's timers take no more.
        const auto milliseconds = std::min<std::int64_t>(left.count(), INT32_MAX);
        const nlohmann::json given{
            {"link", number_}, {"url", url_}, {"milliseconds", milliseconds}, {"max_bytes", max_received_bytes}};
        return call_node(service, given, bytes).map([](NodeReply reply) { return std::move(reply.bytes); });
    }

    static inline std::atomic<int> made_ = 0;
    int number_ = made_++;
    std::string url_;
};

}  // namespace

std::unique_ptr<Link> link_to(const Url& url) { return std::make_unique<NodeLink>(url); }

}  // namespace sanki::relay
