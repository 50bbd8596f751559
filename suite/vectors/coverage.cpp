#include "suite/vectors/coverage.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "properties/harness/json.hpp"
#include "properties/harness/operation.hpp"

namespace sanki {
namespace {

bool shows_fault(const Fault& fault, std::string_view request, std::string_view response) {
    const std::string answer = fault.answer(request);
    return answer != response && !response_texts_agree(answer, response);
}

std::string class_in_note(std::string_view name) { return fmt::format(" Reaches `{}`.", name); }

}  // namespace

Coverage::Coverage(const Registration& registration, std::span<const Case> held) : registration_(&registration) {
    const RuleSystem& system = *registration.system;
    for (const Case& vector : held) {
        const std::string op = operation_of(vector.request);
        if (std::ranges::count(system.operations, op, &Operation::name) == 0 ||
            vector.request.size() > max_generated_bytes)
            continue;
        const std::vector<std::string> settings = settings_of(vector.request);
        const std::string response = system.reference(vector.request);
        for (const Fault& fault : system.faults) {
            if (vector.level > fault.level || vector.response.empty() || !shows_fault(fault, vector.request, response))
                continue;
            add(unmet(&fault, {fault.name, fault.rule}, settings));
            operations_[&fault].insert(op);
        }
        for (const Feature& feature : features_of(vector)) add(unmet(nullptr, feature, settings));
    }
}

std::vector<Feature> Coverage::features_of(const Case& vector) const {
    if (registration_->features_of != nullptr) return registration_->features_of(vector.request);
    std::vector<Feature> features;
    for (const Family& family : registration_->system->families) {
        for (const std::string& name : family.classes) {
            if (vector.note.find(class_in_note(name)) != std::string::npos) features.push_back({name, ""});
        }
    }
    return features;
}

std::vector<Feature> Coverage::features_of(const Scenario& scenario, std::string_view request, bool is_sharpest) const {
    if (registration_->features_of != nullptr) return registration_->features_of(request);
    std::vector<Feature> features;
    if (!is_sharpest) return features;
    for (const std::string& name : scenario.classes()) {
        const auto lists_it = [&](const Family& family) { return std::ranges::count(family.classes, name) > 0; };
        if (std::ranges::any_of(registration_->system->families, lists_it)) features.push_back({name, ""});
    }
    return features;
}

std::vector<std::string> Coverage::settings_of(std::string_view request) const {
    std::vector<std::string> settings;
    if (registration_->settings_of != nullptr) settings = registration_->settings_of(request);
    if (settings.empty()) settings.emplace_back();
    return settings;
}

std::vector<Goal> Coverage::unmet(const Fault* fault, const Feature& feature,
                                  const std::vector<std::string>& settings) const {
    std::vector<Goal> goals;
    for (const std::string& setting : settings) {
        if (Goal goal{fault, feature.name, feature.rule, setting}; !has(goal)) goals.push_back(std::move(goal));
    }
    return goals;
}

std::vector<Goal> Coverage::gains(const Scenario& scenario, const std::string& request, bool is_sharpest) const {
    const std::vector<std::string> settings = settings_of(request);
    const std::string op = operation_of(request);
    const std::string response = registration_->system->reference(request);
    std::vector<Goal> goals;
    for (const Fault& fault : registration_->system->faults) {
        const auto known = operations_.find(&fault);
        if (scenario.level() > fault.level || (known != operations_.end() && !known->second.contains(op))) continue;
        const std::vector<Goal> open = unmet(&fault, {fault.name, fault.rule}, settings);
        if (!open.empty() && shows_fault(fault, request, response)) goals.insert(goals.end(), open.begin(), open.end());
    }
    for (const Feature& feature : features_of(scenario, request, is_sharpest)) {
        const std::vector<Goal> open = unmet(nullptr, feature, settings);
        goals.insert(goals.end(), open.begin(), open.end());
    }
    return goals;
}

bool Coverage::meets(const Goal& goal, const Scenario& scenario, const std::string& request, bool is_sharpest) const {
    const bool shows =
        goal.fault != nullptr
            ? shows_fault(*goal.fault, request, registration_->system->reference(request))
            : std::ranges::count(features_of(scenario, request, is_sharpest), goal.name, &Feature::name) > 0;
    return shows && std::ranges::count(settings_of(request), goal.setting) > 0;
}

std::string note_for(std::span<const Goal> goals) {
    std::string note = "Generated.";
    for (const Goal& goal : goals) {
        const std::string sentence =
            goal.fault != nullptr ? fmt::format(" Catches `{}`.", goal.name) : class_in_note(goal.name);
        if (note.find(sentence) == std::string::npos) note += sentence;
    }
    return note;
}

}  // namespace sanki
