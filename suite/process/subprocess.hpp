#pragma once

#include <sys/types.h>

#include <chrono>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "suite/process/file_descriptor.hpp"

namespace sanki {

/// The test could not be run, which says nothing about the implementation.
struct CannotStart : std::runtime_error {
    using std::runtime_error::runtime_error;
};

/// A running program, with non-blocking pipes to it. It and all that it starts end with this object or this process.
class Subprocess {
  public:
    /// Looks the program up in PATH, and uses no shell. Throws `CannotStart`.
    explicit Subprocess(std::vector<std::string> command);
    Subprocess(const Subprocess&) = delete;
    Subprocess& operator=(const Subprocess&) = delete;
    ~Subprocess();

    /// How the program ended, such as "exited with status 3", if it does within `patience`. Ask only once.
    std::optional<std::string> ending(std::chrono::milliseconds patience) const;

    FileDescriptor input;
    FileDescriptor output;
    FileDescriptor errors;

  private:
    void stop();

    FileDescriptor lifeline_;
    pid_t supervisor_ = 0;
};

}  // namespace sanki
