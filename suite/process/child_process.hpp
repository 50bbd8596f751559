#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "properties/harness/implementation.hpp"
#include "suite/process/line_channel.hpp"

namespace sanki {

/// A program that speaks the line protocol. A crash, a hang, a closed pipe, a flood, a surplus line or a line that is
/// no JSON object is a breakdown, and the next request restarts it. Objects on different threads are independent.
class ChildProcess final : public Implementation {
  public:
    /// Starts the program, without a shell. Throws `CannotStart`.
    explicit ChildProcess(std::vector<std::string> command, Patience patience = {});

    Reply ask(std::string_view request) override;
    bool can_carry(std::string_view request) const override;
    std::optional<Breakdown> finish() override { return channel_.finish(); }

    using Listener = std::function<void(std::string_view request, const Reply& reply)>;

    /// Sends them all before any answer comes, and gives the replies up to the first breakdown. That may be due to any
    /// of the requests, and a line too many may pass for the next one's answer. `listen` hears each reply as it comes,
    /// while the program works on the next.
    std::vector<Reply> ask_together(std::span<const std::string_view> requests, const Listener& listen = nullptr);
    std::chrono::duration<double> timeout() const { return timeout_; }

  private:
    Reply reply_in(std::string line);

    LineChannel channel_;
    std::chrono::duration<double> timeout_;
};

}  // namespace sanki
