#pragma once

#include <chrono>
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
};

/// The start of a program's output, quoted and escaped for a message.
std::string excerpt(std::string_view output);

/// A long-lived program that writes one line for each message. After a breakdown, the next message restarts it.
class LineChannel {
  public:
    /// Starts the program. Throws `CannotStart`.
    LineChannel(std::vector<std::string> command, const Interruption* interruption);

    /// Sends the bytes as they are, and gives the line that comes back, without its LF.
    Reply exchange(std::string_view message, std::chrono::duration<double> timeout);

    /// Stops the program, which can no longer be trusted to be in step. `what` completes "the program ...".
    Breakdown abandon(std::string_view what);

    /// Ends the program's input and lets it exit. Anything more that it writes proves a surplus line.
    std::optional<Breakdown> finish();

  private:
    using Deadline = std::chrono::time_point<std::chrono::steady_clock, std::chrono::duration<double>>;
    enum class Event : std::uint8_t { Progress, InputClosed, OutputClosed, TimedOut, Interrupted };

    Event advance(std::string_view& unsent, Deadline deadline);
    void read_errors();
    std::size_t unread_input() const;
    Breakdown abandon_closed(std::string_view pipe);
    Breakdown abandon_silent(std::size_t sent, std::chrono::duration<double> timeout);
    Breakdown abandon_surplus();

    std::vector<std::string> command_;
    const Interruption* interruption_;
    std::optional<Subprocess> program_;
    std::string output_;
    std::string error_tail_;
    std::size_t error_bytes_ = 0;  ///< Since the last message.
};

}  // namespace sanki
