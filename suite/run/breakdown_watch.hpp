#pragma once

#include <array>
#include <atomic>
#include <string>

#include "properties/harness/implementation.hpp"
#include "properties/harness/level.hpp"

namespace sanki {

/// Decides when asking a program that crashes or hangs is no longer worth the time.
class BreakdownWatch {
  public:
    void saw_answer();
    /// Of a case that fails the run.
    void saw_breakdown(const Breakdown& breakdown);
    /// Of a case that only warns. It must not end the run, so enough of them close their level.
    void saw_harmless_breakdown(const Breakdown& breakdown, Level level);

    bool has_given_up() const;
    /// May be called from any thread.
    bool has_given_up_on(Level level) const;
    std::string advice() const;

  private:
    unsigned in_a_row_ = 0;
    unsigned in_all_ = 0;
    bool has_answered_ = false;
    Breakdown last_;
    std::array<std::atomic<unsigned>, levels.size()> harmless_{};
};

}  // namespace sanki
