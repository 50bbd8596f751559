#include "suite/run/rehearsal.hpp"

#include <utility>

namespace sanki {

class Rehearsal::Replaying final : public Implementation {
  public:
    Replaying(const Rehearsal& rehearsal, Implementation& subject) : subject_(&subject) {
        for (std::size_t place = 0; place < rehearsal.replies_.size(); ++place) {
            given_[rehearsal.steps_[place].request].push_back(&rehearsal.replies_[place]);
        }
    }

    Reply ask(std::string_view request) override {
        const auto found = given_.find(request);
        if (found == given_.end()) return subject_->ask(request);
        const Reply* reply = found->second.front();
        if (found->second.size() > 1) found->second.erase(found->second.begin());
        return *reply;
    }
    bool can_carry(std::string_view request) const override { return subject_->can_carry(request); }

  private:
    Implementation* subject_;
    std::unordered_map<std::string_view, std::vector<const Reply*>> given_;
};

Reply Rehearsal::ask(std::string_view request) {
    const auto found = asked_.find(request);
    if (found == asked_.end()) {
        Reply reply = subject_->is_reference() ? subject_->ask(request) : system_->reference(request);
        const Step& step = steps_.emplace_back(Step{std::string(request), reply.value()});
        asked_.emplace(step.request, Asked{&step, examination_});
        return reply;
    }
    Asked& before = found->second;
    if (std::exchange(before.examination, examination_) == examination_ || keeps_repeats_)
        steps_.push_back(*before.step);
    return before.step->expected;
}

std::vector<std::string_view> Rehearsal::requests() const {
    std::vector<std::string_view> requests;
    if (subject_->is_reference()) return requests;
    requests.reserve(steps_.size());
    for (const Step& step : steps_) requests.emplace_back(step.request);
    return requests;
}

void Rehearsal::take(std::span<Reply> replies) {
    for (Reply& reply : replies) {
        const Step& step = steps_[replies_.size()];
        const Match found = match(step.expected, reply);
        if (found == Match::Different) has_only_right_replies_ = false;
        if (found == Match::Respelt && !first_respelt_)
            first_respelt_ = make_evidence(step.request, step.expected, reply);
        replies_.push_back(std::move(reply));
    }
}

bool Rehearsal::has_every_reply() const { return subject_->is_reference() || replies_.size() == steps_.size(); }

std::unique_ptr<Implementation> Rehearsal::replaying(Implementation& subject) const {
    return std::make_unique<Replaying>(*this, subject);
}

}  // namespace sanki
