#pragma once

#include <condition_variable>
#include <deque>
#include <exception>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>
#include <vector>

#include "properties/harness/implementation.hpp"

namespace sanki {

/// Threads, each with an implementation of its own. Tasks run side by side, but what they return runs one at a
/// time and in the order of submission, so a result never depends on the number of threads.
class WorkerPool {
  public:
    using Commit = std::function<void(Implementation&)>;
    using Task = std::function<Commit(Implementation&)>;  ///< It may return nothing to commit.

    WorkerPool(unsigned size, const std::function<std::unique_ptr<Implementation>()>& start);
    WorkerPool(const WorkerPool&) = delete;
    WorkerPool& operator=(const WorkerPool&) = delete;
    ~WorkerPool();

    /// Calls `submit_tasks` and waits until they are all committed. If it, a task or a commit throws, so does this,
    /// once the threads have ended: no task outlives what the caller lent it.
    void perform(const std::function<void()>& submit_tasks);
    /// For use within `perform`. Waits while many tasks are pending, which bounds memory. `bytes` is what this one
    /// holds.
    void submit(Task task, std::size_t bytes = 0);

    /// For use while nothing is pending.
    const std::vector<std::unique_ptr<Implementation>>& implementations() const { return implementations_; }

  private:
    struct Slot {
        Task task;
        std::size_t weight = 0;
        Commit commit{};
        bool is_done = false;
    };

    void drain();
    void work(Implementation& implementation);
    void commit_ready(Implementation& implementation, std::unique_lock<std::mutex>& lock);
    void dismiss();

    std::vector<std::unique_ptr<Implementation>> implementations_;
    std::mutex mutex_;
    std::condition_variable has_work_;
    std::condition_variable has_room_;
    std::deque<Slot> slots_;
    std::size_t started_ = 0;  ///< The slots at the front that a thread has taken.
    std::size_t load_ = 0;
    std::size_t awaited_load_ = 0;
    bool is_committing_ = false;
    bool is_closing_ = false;
    std::exception_ptr error_;
    std::vector<std::thread> threads_;
};

}  // namespace sanki
