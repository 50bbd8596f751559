#pragma once

#include <functional>
#include <memory>
#include <span>
#include <vector>

#include "suite/run/copies.hpp"
#include "suite/run/worker_pool.hpp"

namespace sanki {

/// One case on its way through a run. Each step may ask `subject` out of turn.
class Trial {
  public:
    virtual ~Trial() = default;

    /// Side by side with other trials. Gives the requests to send, which must last until `take` has ended.
    virtual std::vector<std::string_view> prepare(Implementation& subject) = 0;
    /// Side by side too. After a breakdown in the batch, or when the run is to stop, some replies are missing.
    virtual void take(std::span<Reply> replies, Implementation& subject) = 0;
    /// One at a time, in the order in which they were added. It is the place to ask for what is missing, since by
    /// then the run knows whether that is still worth the wait.
    virtual void conclude(Implementation& subject) = 0;
};

/// Sends the requests of several trials as one batch, so that the implementation is never left waiting for the next.
class Batches {
  public:
    Batches(WorkerPool& pool, Copies& copies) : pool_(pool), copies_(copies) {}

    /// Calls `add_trials`, and waits until all are concluded. Throws as `WorkerPool::perform` does.
    void perform(const std::function<void()>& add_trials, std::function<bool()> must_stop);
    /// For use within `perform`. `bytes` is what the trial holds.
    void add(std::unique_ptr<Trial> trial, std::size_t bytes = 0);

  private:
    void submit();

    WorkerPool& pool_;
    Copies& copies_;
    std::function<bool()> must_stop_;
    std::vector<std::unique_ptr<Trial>> trials_;
    std::size_t bytes_ = 0;
    std::size_t size_ = 1;
};

}  // namespace sanki
