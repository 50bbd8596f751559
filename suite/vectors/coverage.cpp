#include "suite/vectors/coverage.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "properties/harness/operation.hpp"
#include "suite/faults/detectors.hpp"

namespace sanki {
namespace {

std::string class_in_note(std::string_view name) { return fmt::format(" Reaches `{}`.", name); }

}  // namespace

Coverage::Coverage(const Registration& registration, std::span<const Case> held, std::span<const MissedCell> missed)
    : registration_(&registration) {
    for (const MissedCell& cell : missed) missed_.push_back(goal_of(cell));
    for (const Case& vector : held) {
        if (vector.request.size() > max_generated_bytes ||
            std::ranges::count(registration.system->operations, operation_of(vector.request), &Operation::name) == 0) {
            continue;
        }
        const std::vector<std::string> settings = settings_of(vector.request);
        for (const Feature& feature : features_of(vector)) add(unmet(feature, settings));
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

std::vector<Goal> Coverage::unmet(const Feature& feature, const std::vector<std::string>& settings) const {
    std::vector<Goal> goals;
    for (const std::string& setting : settings) {
        if (Goal goal{nullptr, feature.name, feature.rule, setting}; !has(goal)) goals.push_back(std::move(goal));
    }
    return goals;
}

std::vector<Goal> Coverage::gains(const Scenario& scenario, const std::string& request, bool is_sharpest) const {
    std::vector<Goal> goals;
    const ClientScope asked = scope_of(*registration_->system, request);
    for (const Goal& goal : missed_) {
        if (!has(goal) && is_within(goal.scope, asked) && meets(goal, scenario, request, is_sharpest))
            goals.push_back(goal);
    }
    if (request.size() > max_generated_bytes) return goals;
    const std::vector<std::string> settings = settings_of(request);
    for (const Feature& feature : features_of(scenario, request, is_sharpest)) {
        const std::vector<Goal> open = unmet(feature, settings);
        goals.insert(goals.end(), open.begin(), open.end());
    }
    return goals;
}

bool Coverage::meets(const Goal& goal, const Scenario& scenario, const std::string& request, bool is_sharpest) const {
    if (goal.fault == nullptr) {
        return std::ranges::count(features_of(scenario, request, is_sharpest), goal.name, &Feature::name) > 0 &&
               std::ranges::count(settings_of(request), goal.setting) > 0;
    }
    const RuleSystem& system = *registration_->system;
    if (!is_within(goal.scope, scope_of(system, request))) return false;
    Case asked;
    asked.request = request;
    asked.response = system.reference(request);
    asked.level = scenario.level();
    return !asked.response.empty() && shows(*goal.fault, asked);
}

Goal goal_of(const MissedCell& cell) { return {cell.fault, cell.fault->name, cell.fault->rule, "", cell.scope}; }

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
