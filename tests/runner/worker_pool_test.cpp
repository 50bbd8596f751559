#include "suite/run/worker_pool.hpp"

#include <gtest/gtest.h>

#include <atomic>
#include <chrono>
#include <latch>
#include <stdexcept>

namespace sanki {
namespace {

class PoolOfTwo : public testing::Test {
  protected:
    void start_slow_task() {
        pool.submit([this](Implementation& /*unused*/) -> WorkerPool::Commit {
            has_started.count_down();
            std::this_thread::sleep_for(std::chrono::milliseconds(100));
            has_ended = true;
            return {};
        });
        has_started.wait();
    }

    std::latch has_started{1};
    std::atomic<bool> has_ended = false;
    WorkerPool pool{2, [] { return std::make_unique<InProcess>(Answerer()); }};
};

TEST_F(PoolOfTwo, NoTaskOutlivesAnotherThatThrows) {
    const auto submit_tasks = [this] {
        start_slow_task();
        pool.submit([](Implementation& /*unused*/) -> WorkerPool::Commit { throw std::runtime_error("in a task"); });
    };
    EXPECT_THROW(pool.perform(submit_tasks), std::runtime_error);
    EXPECT_TRUE(has_ended);
}

TEST_F(PoolOfTwo, NoTaskOutlivesASubmitterThatThrows) {
    const auto submit_tasks = [this] {
        start_slow_task();
        throw std::runtime_error("between tasks");
    };
    EXPECT_THROW(pool.perform(submit_tasks), std::runtime_error);
    EXPECT_TRUE(has_ended);
}

}  // namespace
}  // namespace sanki
