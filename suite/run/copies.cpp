#include "suite/run/copies.hpp"

#include <condition_variable>
#include <mutex>
#include <set>
#include <utility>

#include "suite/run/pipeline.hpp"

namespace sanki {
namespace {

constexpr std::size_t most_reply_bytes_a_batch = std::size_t{32} << 20;

}  // namespace

class Copies::Copy {
  public:
    Copy(std::unique_ptr<Implementation> implementation, Journal::Record* record)
        : pipeline(std::move(implementation), record) {}

    void await(std::size_t turn) {
        std::unique_lock lock(queue_mutex_);
        turn_has_come_.wait(lock, [&] { return present_turn_ == turn; });
    }

    void end(std::size_t turn) {
        const std::lock_guard lock(queue_mutex_);
        ended_turns_.insert(turn);
        while (ended_turns_.erase(present_turn_) > 0) ++present_turn_;
        turn_has_come_.notify_all();
    }

    std::mutex pipeline_mutex;
    Pipeline pipeline;

  private:
    std::mutex queue_mutex_;
    std::condition_variable turn_has_come_;
    std::size_t present_turn_ = 0;
    std::set<std::size_t> ended_turns_;
};

class Copies::Handle final : public Implementation {
  public:
    explicit Handle(Copy& copy) : copy_(&copy) {}

    Reply ask(std::string_view request) override {
        const std::lock_guard lock(copy_->pipeline_mutex);
        return copy_->pipeline.ask(request);
    }
    std::optional<Breakdown> finish() override {
        const std::lock_guard lock(copy_->pipeline_mutex);
        return copy_->pipeline.finish();
    }
    bool can_carry(std::string_view request) const override { return copy_->pipeline.can_carry(request); }
    bool is_reference() const override { return copy_->pipeline.is_reference(); }

  private:
    Copy* copy_;
};

std::vector<Reply> Copies::Turn::ask(std::span<const std::string_view> requests,
                                     const std::function<bool()>& must_stop) {
    std::vector<Reply> replies;
    if (!requests.empty()) copy_->await(number_);
    for (std::size_t bytes = 0; replies.size() < requests.size() && bytes < most_reply_bytes_a_batch && !must_stop();) {
        const std::lock_guard lock(copy_->pipeline_mutex);
        for (Reply& reply : copy_->pipeline.ask_some(requests.subspan(replies.size()))) {
            bytes += reply ? reply->size() : 0;
            replies.push_back(std::move(reply));
        }
        if (!replies.back()) break;
    }
    give_up();
    return replies;
}

void Copies::Turn::give_up() {
    if (copy_ != nullptr) std::exchange(copy_, nullptr)->end(number_);
}

Copies::Copies(const Subject& subject, unsigned count, Journal& journal)
    : threads_wanted_(subject.is_in_process() ? count : 2 * count) {
    while (copies_.size() < count) {
        copies_.push_back(
            std::make_unique<Copy>(subject.start(), subject.is_in_process() ? nullptr : &journal.new_record()));
    }
}

Copies::~Copies() = default;

std::unique_ptr<Implementation> Copies::next_handle() {
    return std::make_unique<Handle>(*copies_[handles_++ % copies_.size()]);
}

std::unique_ptr<Copies::Turn> Copies::next_turn() {
    const std::size_t turn = turns_++;
    return std::make_unique<Turn>(*copies_[turn % copies_.size()], turn / copies_.size());
}

}  // namespace sanki
