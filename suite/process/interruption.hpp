#pragma once

#include <atomic>

#include "suite/process/file_descriptor.hpp"

namespace sanki {

/// Ends every wait for an answer, present and future, on all threads. Those answers become breakdowns that say
/// nothing about the program, so whoever asked checks `raised()` before counting one.
class Interruption {
  public:
    Interruption();

    /// Safe to call from a signal handler.
    void raise();
    /// For a run that stopped itself, and has more to ask.
    void lower();
    bool raised() const { return raised_; }

    /// Readable once raised.
    int descriptor() const { return event_.number(); }

  private:
    FileDescriptor event_;
    std::atomic<bool> raised_ = false;
};

}  // namespace sanki
