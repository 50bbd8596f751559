#include "suite/run/diagnosis.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "properties/harness/operation.hpp"

namespace sanki {
namespace {

// The planted faults are slow, so what they are asked is bounded.
constexpr std::size_t longest_passed_request = 6000;
constexpr std::size_t passed_bytes_kept = std::size_t{12} << 20;
constexpr std::size_t passed_requests_an_operation = 1500;
constexpr std::size_t failures_sampled = 24;
constexpr std::size_t failure_bytes_sampled = 60'000;
constexpr std::size_t most_suspects_tried = 12;

std::pair<std::size_t, std::string_view> smallness(const Failure& failure) {
    return {failure.evidence.request.size(), failure.id};
}

bool cites(const Failure& failure, const std::string& rule) {
    return std::ranges::find(failure.rules, rule) != failure.rules.end();
}

bool is_explained_by(const Failure& failure, const RuleSystem& system, const Fault& fault) {
    return failure.registration->system == &system && failure.has_request() && reproduces(fault, failure.evidence);
}

struct Suspect {
    const RuleSystem* system = nullptr;
    const Fault* fault = nullptr;
    std::size_t reproduced = 0;
    std::size_t citing = 0;
    std::set<std::string> operations{};
};

/// The faults that give the same wrong answers on a third or more of the smallest failures, the likeliest first.
/// With a lower bar, an implementation that is wrong throughout would be likened to dozens.
std::vector<Suspect> suspects_for(const std::vector<Failure>& failures) {
    std::vector<Suspect> suspects;
    std::size_t sampled = 0;
    std::size_t bytes = 0;
    for (const Failure& failure : failures) {
        if (sampled == failures_sampled || bytes > failure_bytes_sampled) break;
        if (!failure.has_request() || !failure.evidence.reply) continue;
        ++sampled;
        bytes += failure.evidence.request.size();
        const RuleSystem& system = *failure.registration->system;
        for (const Fault& fault : system.faults) {
            if (!reproduces(fault, failure.evidence)) continue;
            auto suspect = std::ranges::find(suspects, &fault, &Suspect::fault);
            if (suspect == suspects.end()) suspect = suspects.insert(suspect, {&system, &fault});
            ++suspect->reproduced;
            suspect->citing += cites(failure, fault.rule) ? 1 : 0;
            suspect->operations.insert(operation_of(failure.evidence.request));
        }
    }
    std::erase_if(suspects, [&](const Suspect& suspect) { return 3 * suspect.reproduced < sampled; });
    std::ranges::sort(suspects, [](const Suspect& left, const Suspect& right) {
        return std::tie(right.reproduced, right.citing, left.fault) <
               std::tie(left.reproduced, left.citing, right.fault);
    });
    return suspects;
}

/// Moves the failures that belong out of `failures`, into a group.
FailureGroup take_group(std::vector<Failure>& failures, const std::string& rule,
                        const std::function<bool(const Failure&)>& belongs) {
    FailureGroup group{rule, failures.front().outcome};
    std::vector<Failure> others;
    for (Failure& failure : failures) (belongs(failure) ? group.examples : others).push_back(std::move(failure));
    failures = std::move(others);
    for (Failure& example : group.examples) {
        group.cases += example.cases;
        if (rule.empty()) continue;
        std::erase(example.rules, rule);
        example.rules.insert(example.rules.begin(), rule);
    }
    return group;
}

void group_by_fault(std::vector<Failure>& failures, const PassedRequests& passed, std::vector<FailureGroup>& groups) {
    std::set<const Fault*> tried;
    const auto fits = [&](const Suspect& suspect) {
        return tried.size() < most_suspects_tried && tried.insert(suspect.fault).second &&
               std::ranges::none_of(
                   suspect.operations,
                   [&](const auto& op) { return passed.refute(*suspect.system, *suspect.fault, op); });
    };
    while (true) {
        const std::vector<Suspect> suspects = suspects_for(failures);
        const auto best = std::ranges::find_if(suspects, fits);
        if (best == suspects.end()) return;
        groups.push_back(take_group(failures, best->fault->rule, [&](const Failure& failure) {
            return is_explained_by(failure, *best->system, *best->fault);
        }));
        groups.back().behaves_like = best->fault;
    }
}

/// A breakdown says nothing of the rules that its case was about, so it stands under its first alone.
std::span<const std::string> telling_rules(const Failure& failure) {
    const std::span rules(failure.rules);
    return failure.evidence.reply || rules.empty() ? rules : rules.first(1);
}

std::string most_cited_rule(const std::vector<Failure>& failures) {
    std::map<std::string_view, double> weights;
    for (const Failure& failure : failures) {
        double place = 0;
        for (const std::string& rule : telling_rules(failure))
            weights[rule] += static_cast<double>(failure.cases) / ++place;
    }
    const auto best = std::ranges::max_element(weights, {}, [](const auto& entry) { return entry.second; });
    return best == weights.end() ? "" : std::string(best->first);
}

void group_by_rule(std::vector<Failure>& failures, std::vector<FailureGroup>& groups) {
    // A file of one's own may cite any number of rules, and each round reads all that are left.
    constexpr std::size_t most_groups = 400;
    while (!failures.empty()) {
        const std::string rule = groups.size() < most_groups ? most_cited_rule(failures) : "";
        groups.push_back(take_group(failures, rule, [&](const Failure& failure) {
            const auto rules = telling_rules(failure);
            return rule.empty() || std::ranges::find(rules, rule) != rules.end();
        }));
    }
}

}  // namespace

void PassedRequests::add(const std::string& op, std::string request) {
    if (request.size() > longest_passed_request || bytes_ > passed_bytes_kept) return;
    auto& requests = by_operation_[op];
    if (requests.size() >= passed_requests_an_operation) return;
    bytes_ += request.size() + op.size() + sizeof(std::string);
    requests.push_back(std::move(request));
}

bool PassedRequests::refute(const RuleSystem& system, const Fault& fault, const std::string& op) const {
    const auto requests = by_operation_.find(op);
    return requests != by_operation_.end() && std::ranges::any_of(requests->second, [&](const std::string& request) {
               return !response_texts_agree(fault.answer(request), system.reference(request));
           });
}

std::vector<FailureGroup> diagnose(std::vector<Failure> failures, const PassedRequests& passed) {
    std::ranges::sort(failures, {}, smallness);
    std::vector<FailureGroup> groups;
    for (const Outcome outcome : {Outcome::Failed, Outcome::Warned}) {
        std::vector<Failure> alike;
        for (Failure& failure : failures) {
            if (failure.outcome == outcome) alike.push_back(std::move(failure));
        }
        group_by_fault(alike, passed, groups);
        group_by_rule(alike, groups);
    }
    std::ranges::sort(groups, {}, [](const FailureGroup& group) {
        return std::tuple(group.outcome, group.behaves_like == nullptr, smallness(group.examples.front()));
    });
    return groups;
}

}  // namespace sanki
