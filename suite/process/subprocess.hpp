#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace sanki {

class Interruption;

/// The test could not be run, which says nothing about the implementation.
struct CannotStart : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A running program, and the pipes to it. It and all that it starts end with this object or this process.
class Subprocess {
  public:
    using Deadline = std::chrono::time_point<std::chrono::steady_clock, std::chrono::duration<double>>;
    enum class Event : std::uint8_t { Progress, InputClosed, OutputClosed, TimedOut, Interrupted };

    /// Looks the program up in PATH, and uses no shell. Throws `CannotStart`.
    explicit Subprocess(std::vector<std::string> command);
    Subprocess(const Subprocess&) = delete;
    Subprocess& operator=(const Subprocess&) = delete;
    ~Subprocess();

    /// Takes off `unsent` what its stdin has room for, and waits until something happens. What it wrote to stdout and
    /// stderr is appended, a bounded amount at a time. Output that is waiting is read even past the deadline.
    Event advance(std::string_view& unsent, std::string& output, std::string& errors, Deadline deadline,
                  const Interruption* interruption);

    /// The bytes that were sent and that it has yet to read, where the system can tell.
    std::optional<std::size_t> unread_input() const;
    void close_input();

    /// How the program ended, such as "exited with status 3", if it does within `patience`. Once it has,
    /// do not ask again.
    std::optional<std::string> ending(std::chrono::milliseconds patience) const;

  private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

}  // namespace sanki
