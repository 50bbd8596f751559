#pragma once

#include <compare>
#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "suite/systems/registration.hpp"

namespace sanki {

/// A longer request is not frozen: the few long games are named vectors.
inline constexpr std::size_t max_generated_bytes = 12'000;

/// Something for a vector to show in one setting: a feature, or that a planted fault is wrong.
struct Goal {
    const Fault* fault = nullptr;
    std::string name;  ///< Of the fault or the feature.
    std::string rule;  ///< Empty if it is not known.
    std::string setting;

    friend bool operator==(const Goal&, const Goal&) = default;
    friend auto operator<=>(const Goal&, const Goal&) = default;
};

/// The goals of one rule system that a set of vectors meets.
class Coverage {
  public:
    /// A vector has no plan, so the classes of plans are read from the notes that `note_for` wrote.
    Coverage(const Registration& registration, std::span<const Case> held);

    /// The unmet goals that a question of the scenario would meet.
    std::vector<Goal> gains(const Scenario& scenario, const std::string& request, bool is_sharpest) const;
    bool meets(const Goal& goal, const Scenario& scenario, const std::string& request, bool is_sharpest) const;

    bool has(const Goal& goal) const { return met_.contains(goal); }
    void add(std::span<const Goal> goals) { met_.insert(goals.begin(), goals.end()); }

  private:
    std::vector<std::string> settings_of(std::string_view request) const;
    std::vector<Feature> features_of(const Scenario& scenario, std::string_view request, bool is_sharpest) const;
    std::vector<Feature> features_of(const Case& vector) const;
    std::vector<Goal> unmet(const Fault* fault, const Feature& feature, const std::vector<std::string>& settings) const;

    const Registration* registration_;
    std::set<Goal> met_;
    /// Where each fault is known to show. It is not looked for in other operations, which would take most of the time.
    std::map<const Fault*, std::set<std::string>> operations_;
};

std::string note_for(std::span<const Goal> goals);

}  // namespace sanki
