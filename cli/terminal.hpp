#pragma once

#include <chrono>

#include "suite/process/interruption.hpp"
#include "suite/run/options.hpp"

namespace sanki::cli {

/// Whether stdout is a terminal that wants colour.
bool wants_colour();

/// On stderr, and only if that is a terminal. It clears its line when it ends.
class ProgressBar {
  public:
    ProgressBar() = default;
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    /// Empty if there is nowhere to draw.
    std::function<void(const Progress&)> observer();
    /// Draws the line that `describe` gives, unless it has just drawn one.
    void show(const std::function<std::string()>& describe);

  private:
    std::chrono::steady_clock::time_point last_drawn_;
};

/// Ctrl-C, SIGTERM and SIGHUP no longer end the program. While this lasts, they raise the interruption.
class SignalTrap {
  public:
    explicit SignalTrap(Interruption& interruption);
    SignalTrap(const SignalTrap&) = delete;
    SignalTrap& operator=(const SignalTrap&) = delete;
    ~SignalTrap();
};

}  // namespace sanki::cli
