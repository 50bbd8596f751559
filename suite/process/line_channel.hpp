#pragma once

#include <chrono>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "properties/harness/implementation.hpp"
#include "suite/process/interruption.hpp"
#include "suite/process/subprocess.hpp"

namespace sanki {

/// How long to wait for one answer.
struct Patience {
    std::chrono::duration<double> timeout = std::chrono::seconds(10);
    const Interruption* interruption = nullptr;  ///< If given, it must outlive every wait.
    /// For the first answer, which includes the program's start. By default six timeouts, and at least 30 s.
    std::optional<std::chrono::duration<double>> start_timeout{};
};

// Phrases in the cause of a breakdown, by which advice is chosen.
inline constexpr std::string_view unread_stdin_phrase = "without reading its stdin";
inline constexpr std::string_view banner_phrase = "the banner of `npm run`, which --silent leaves out";

/// The start of a program's output, quoted and escaped for a message.
std::string excerpt(std::string_view output);

/// A long-lived program that writes one line for each message. After a breakdown, the next message restarts it.
class LineChannel {
  public:
    /// Starts the program. Throws `CannotStart`.
    LineChannel(std::vector<std::string> command, const Patience& patience);

    /// Sends the bytes as they are, and gives the line that comes back, without its LF. A process that has yet to
    /// answer gets time to start as well.
    Reply exchange(std::string_view message, std::chrono::duration<double> timeout);

    /// May refuse the line, with what `abandon` gives.
    using LineTaker = std::function<std::optional<Breakdown>(std::string line)>;

    /// Sends `count` messages at once, and gives the last one's line or the first breakdown. The earlier lines go to
    /// `take` as they come. `timeout` is for each.
    Reply exchange_many(std::string_view messages, std::size_t count, std::chrono::duration<double> timeout,
                        const LineTaker& take);

    /// Stops the program, which can no longer be trusted to be in step. `what` completes "the program ...".
    Breakdown abandon(std::string_view what);

    /// Ends the program's input and lets it exit. Anything more that it writes proves a surplus line.
    std::optional<Breakdown> finish();

  private:
    using Seconds = std::chrono::duration<double>;
    using Deadline = Subprocess::Deadline;
    using Event = Subprocess::Event;

    Seconds wait_for(Seconds timeout) const;
    Event advance(std::string_view& unsent, Deadline deadline);
    void read_waiting();
    Breakdown abandon_closed(std::string_view pipe);
    Breakdown abandon_silent(std::size_t sent, std::chrono::duration<double> timeout);
    Breakdown abandon_surplus();

    std::vector<std::string> command_;
    const Interruption* interruption_;
    Seconds start_timeout_;
    std::optional<Seconds> longest_start_;  ///< Nothing until a process has answered or timed out.
    /// When the present process was started, until it first answers.
    std::optional<std::chrono::steady_clock::time_point> starting_since_ = std::chrono::steady_clock::now();
    std::optional<Subprocess> program_;
    std::string output_;
    std::string error_tail_;
    std::size_t error_bytes_ = 0;  ///< Since the last message.
};

}  // namespace sanki
