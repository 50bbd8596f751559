#include "suite/run/batches.hpp"

#include <algorithm>
#include <utility>

namespace sanki {
namespace {

/// A phase starts with batches of one, so that a short run still uses every job, and a first failure shows at once.
constexpr std::size_t most_trials_a_batch = 48;
constexpr std::size_t most_bytes_a_batch = std::size_t{1} << 20;
/// A guess at what a trial comes to hold once it is prepared.
constexpr std::size_t bytes_a_trial = 16'384;

struct Batch {
    std::vector<std::unique_ptr<Trial>> trials;
    std::unique_ptr<Copies::Turn> turn;

    void run(Implementation& subject, const std::function<bool()>& must_stop) {
        // An exception must end the turn too, or the threads behind it would wait for ever.
        const auto own_turn = std::move(turn);
        std::vector<std::string_view> requests;
        std::vector<std::size_t> counts;
        for (const auto& trial : trials) {
            const std::vector<std::string_view> own = trial->prepare(subject);
            requests.insert(requests.end(), own.begin(), own.end());
            counts.push_back(own.size());
        }
        std::vector<Reply> replies = own_turn->ask(requests, must_stop);
        std::span<Reply> left = replies;
        for (std::size_t place = 0; place < trials.size(); ++place) {
            const std::size_t count = std::min(counts[place], left.size());
            trials[place]->take(left.first(count), subject);
            left = left.subspan(count);
        }
    }
};

}  // namespace

void Batches::perform(const std::function<void()>& add_trials, std::function<bool()> must_stop) {
    must_stop_ = std::move(must_stop);
    size_ = 1;
    pool_.perform([&] {
        add_trials();
        submit();
    });
}

void Batches::add(std::unique_ptr<Trial> trial, std::size_t bytes) {
    trials_.push_back(std::move(trial));
    bytes_ += bytes + bytes_a_trial;
    if (trials_.size() >= size_ || bytes_ >= most_bytes_a_batch) submit();
}

void Batches::submit() {
    if (trials_.empty()) return;
    const auto batch = std::make_shared<Batch>(Batch{std::exchange(trials_, {}), copies_.next_turn()});
    size_ = std::min(size_ + 1, most_trials_a_batch);
    const auto task = [this, batch](Implementation& subject) -> WorkerPool::Commit {
        batch->run(subject, must_stop_);
        return [batch](Implementation& own) {
            for (const auto& trial : batch->trials) trial->conclude(own);
        };
    };
    // The pool bounds the bytes that are pending, which must leave a batch for each of many threads.
    pool_.submit(task, std::exchange(bytes_, 0) * 8 / std::max(8U, copies_.threads_wanted()));
}

}  // namespace sanki
