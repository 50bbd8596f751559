#pragma once

#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "properties/driver/evidence.hpp"

namespace sanki {

/// The reference, standing in for an implementation while a case is examined. What a law asks next depends on the
/// answers so far, so only this tells beforehand what a right implementation will be asked. One that then gives the
/// same answers has passed, and no law need be run again.
class Rehearsal final : public Implementation {
  public:
    /// Unless `keeps_repeats`, a request is sent again only if one law repeats it, which it does on purpose.
    Rehearsal(const RuleSystem& system, Implementation& subject, bool keeps_repeats)
        : system_(&system), subject_(&subject), keeps_repeats_(keeps_repeats) {}

    Reply ask(std::string_view request) override;
    bool can_carry(std::string_view request) const override { return subject_->can_carry(request); }
    bool is_reference() const override { return true; }
    /// Comes between one examination of the case and the next.
    void start_examination() { ++examination_; }

    /// What to send; nothing if the subject is the reference.
    std::vector<std::string_view> requests() const;

    /// Takes the subject's replies to the first so many of those.
    void take(std::span<Reply> replies);
    bool has_every_reply() const;
    bool has_only_right_replies() const { return has_only_right_replies_; }
    std::optional<Evidence>& first_respelt() { return first_respelt_; }

    /// The subject, but that the replies which it has given are given again without asking it.
    std::unique_ptr<Implementation> replaying(Implementation& subject) const;

  private:
    struct Step {
        std::string request;
        std::string expected;
    };
    struct Asked {
        const Step* step;
        std::size_t examination;
    };
    class Replaying;

    const RuleSystem* system_;
    Implementation* subject_;
    bool keeps_repeats_;
    std::size_t examination_ = 0;
    std::deque<Step> steps_;
    std::unordered_map<std::string_view, Asked> asked_;
    std::vector<Reply> replies_;
    bool has_only_right_replies_ = true;
    std::optional<Evidence> first_respelt_;
};

}  // namespace sanki
