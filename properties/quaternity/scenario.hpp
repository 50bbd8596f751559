#pragma once

#include <string>
#include <vector>

#include "engine/quaternity/request.hpp"
#include "properties/harness/family.hpp"
#include "properties/quaternity/malformations.hpp"
#include "properties/quaternity/trace.hpp"

namespace sanki::quaternity {

/// A match plan, built.
class MatchScenario final : public Scenario {
  public:
    explicit MatchScenario(const Plan& plan);

    std::vector<Question> questions() const override;
    std::vector<std::string> classes() const override;
    Level level() const override { return malformation_ ? Level::Abi : Level::Required; }
    std::vector<std::string> rules() const override;

    /// One for each action, or none if the request is refused.
    const std::vector<Step>& steps() const { return steps_; }
    const Request& request() const { return request_; }
    /// The request, cut short after so many actions.
    Request first_actions(std::size_t count) const;

  private:
    Request request_;
    std::optional<Malformation> malformation_;
    std::optional<Request> spoilt_;
    bool is_valid_ = false;
    std::vector<Step> steps_;
};

}  // namespace sanki::quaternity
