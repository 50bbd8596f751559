#include "suite/run/worker_pool.hpp"

#include <utility>

namespace sanki {
namespace {

constexpr std::size_t most_load = 1024;
constexpr std::size_t bytes_a_load = 16'384;

}  // namespace

WorkerPool::WorkerPool(unsigned size, const std::function<std::unique_ptr<Implementation>()>& start) {
    for (unsigned member = 0; member < size; ++member) implementations_.push_back(start());
    try {
        for (const auto& implementation : implementations_) {
            threads_.emplace_back([this, own = implementation.get()] { work(*own); });
        }
    } catch (...) {
        dismiss();
        throw;
    }
}

WorkerPool::~WorkerPool() { dismiss(); }

void WorkerPool::dismiss() {
    std::unique_lock lock(mutex_);
    is_closing_ = true;
    lock.unlock();
    has_work_.notify_all();
    for (std::thread& thread : threads_) thread.join();
    threads_.clear();
}

void WorkerPool::perform(const std::function<void()>& submit_tasks) {
    try {
        submit_tasks();
        drain();
    } catch (...) {
        dismiss();
        error_ = std::current_exception();
        throw;
    }
}

void WorkerPool::submit(Task task, std::size_t bytes) {
    std::unique_lock lock(mutex_);
    // Waking for every free place would cost more than a small case does.
    awaited_load_ = load_ < most_load ? most_load : most_load / 2;
    has_room_.wait(lock, [&] { return load_ <= awaited_load_ || error_; });
    if (error_) std::rethrow_exception(error_);
    load_ += slots_.emplace_back(Slot{std::move(task), 1 + bytes / bytes_a_load}).weight;
    lock.unlock();
    has_work_.notify_one();
}

void WorkerPool::drain() {
    std::unique_lock lock(mutex_);
    awaited_load_ = 0;
    has_room_.wait(lock, [&] { return load_ == 0 || error_; });
    if (error_) std::rethrow_exception(error_);
}

void WorkerPool::work(Implementation& implementation) {
    std::unique_lock lock(mutex_);
    try {
        while (true) {
            has_work_.wait(lock, [&] { return started_ < slots_.size() || is_closing_; });
            if (is_closing_) return;
            Slot& slot = slots_[started_++];
            lock.unlock();
            slot.commit = std::exchange(slot.task, {})(implementation);
            lock.lock();
            slot.is_done = true;
            if (!is_committing_) commit_ready(implementation, lock);
        }
    } catch (...) {
        if (!lock.owns_lock()) lock.lock();
        if (!error_) error_ = std::current_exception();
        is_closing_ = true;
        has_room_.notify_one();
    }
}

void WorkerPool::commit_ready(Implementation& implementation, std::unique_lock<std::mutex>& lock) {
    is_committing_ = true;
    while (!slots_.empty() && slots_.front().is_done && !is_closing_) {
        Slot& slot = slots_.front();
        lock.unlock();
        if (slot.commit) std::exchange(slot.commit, {})(implementation);
        lock.lock();
        load_ -= slot.weight;
        slots_.pop_front();
        --started_;
        if (load_ <= awaited_load_) has_room_.notify_one();
    }
    is_committing_ = false;
}

}  // namespace sanki
