#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "suite/live/world.hpp"
#include "suite/process/interruption.hpp"
#include "suite/process/subprocess.hpp"
#include "suite/relay/listener.hpp"

namespace sanki::live {

struct LoopbackOptions {
    std::vector<std::string> command{};  ///< None for a client that is started by hand.
    std::string module{};                ///< The bytes of the rules.
    std::uint16_t port = 0;
    bool is_plain = false;
    bool is_controlled = false;
};

/// The real world: the wall clock, a port of 127.0.0.1, and the client as a child process. Its keys exist only in
/// memory, and its folder goes when it does.
class Loopback final : public World {
  public:
    Loopback(LoopbackOptions options, const Interruption& interruption);

    /// What the client is started with.
    std::vector<std::pair<std::string, std::string>> environment() const;

    const Bed& bed() const override { return bed_; }
    Time now() const override;
    News wait(Span at_most) override;
    void send(relay::Departure departure) override { listener_->send(std::move(departure)); }
    bool runs_client() const override { return !options_.command.empty(); }
    void start_client() override;
    void kill_client() override;
    void tell_client(const std::string& line) override { unsent_ += line + '\n'; }

  private:
    /// A new folder that only this user can enter.
    struct Scratch {
        Scratch();
        Scratch(const Scratch&) = delete;
        Scratch& operator=(const Scratch&) = delete;
        ~Scratch();

        std::filesystem::path path;
    };

    std::unique_ptr<relay::Listener> listen() const;
    std::string url(std::string_view scheme) const;

    LoopbackOptions options_;
    const Interruption* interruption_;
    Scratch scratch_;
    std::unique_ptr<relay::Listener> listener_;
    Bed bed_;
    std::optional<Subprocess> client_;
    std::string unsent_;
    std::string output_;
    std::string errors_;
};

}  // namespace sanki::live
