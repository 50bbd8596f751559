#include "properties/quaternity/scenario.hpp"

#include <algorithm>
#include <utility>

#include "engine/quaternity/operation.hpp"
#include "properties/quaternity/acting.hpp"
#include "properties/quaternity/coverage.hpp"
#include "properties/quaternity/staging.hpp"

namespace sanki::quaternity {

MatchScenario::MatchScenario(const Plan& plan) : request_(stage(plan)) {
    if (const auto malform = first_choice_of<choices::Malform>(plan))
        malformation_ = option(malformations, malform->nth);
    if (const auto spoil = first_choice_of<choices::Spoil>(plan)) {
        spoilt_ = Request{spoiled(request_.start ? *request_.start : setup_of(opening_position()), *spoil), {}};
    }
    const auto match = begin_match(request_);
    is_valid_ = match.has_value();
    if (!is_valid_ || malformation_) return;

    Actor actor(*match, std::exchange(request_.actions, {}));
    for (const Choice& choice : plan) actor.act(choice);
    steps_ = std::move(actor).steps();
    for (const Step& step : steps_) request_.actions.push_back(step.action);
}

Request MatchScenario::first_actions(std::size_t count) const {
    return {request_.start, {request_.actions.begin(), request_.actions.begin() + static_cast<std::ptrdiff_t>(count)}};
}

std::vector<Question> MatchScenario::questions() const {
    constexpr std::size_t max_questions = 4;
    const std::string op(operation_name);
    if (malformation_) return {{op, with_malformation(request_, *malformation_)}};
    std::vector<Question> questions{{op, encode_request(request_)}};
    // A response shows only the last state, so some of those that later actions hide are asked for too.
    for (std::size_t count = 1; count < steps_.size() && questions.size() < max_questions; ++count) {
        const Step& step = steps_[count - 1];
        if (step.applied() && is<Move, Pass, Freeze>(step.action)) {
            questions.push_back({op, encode_request(first_actions(count))});
        }
    }
    if (spoilt_) questions.push_back({op, encode_request(*spoilt_)});
    return questions;
}

std::vector<std::string> MatchScenario::classes() const {
    if (malformation_) return {std::string(malformed_class)};
    std::vector<std::string> reached = classes_reached(steps_);
    if (!is_valid_ || (spoilt_ && !begin_match(*spoilt_))) reached.emplace_back(invalid_class);
    return reached;
}

std::vector<std::string> MatchScenario::rules() const {
    if (!malformation_) return {};
    return {"QJSON-5", std::string(malformation_->rule)};
}

}  // namespace sanki::quaternity
