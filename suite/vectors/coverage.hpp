#pragma once

#include <compare>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "suite/systems/registration.hpp"
#include "suite/vectors/missed_cells.hpp"

namespace sanki {

/// No longer request is frozen for a feature: the few long games are named vectors.
inline constexpr std::size_t max_generated_bytes = 12'000;

/// Something for a vector to show: a feature in one setting, or a planted fault within one scope.
struct Goal {
    const Fault* fault = nullptr;
    std::string name;  ///< Of the fault or the feature.
    std::string rule;  ///< Empty if it is not known.
    std::string setting{};
    ClientScope scope{};

    friend bool operator==(const Goal&, const Goal&) = default;
    friend auto operator<=>(const Goal&, const Goal&) = default;
};

/// The goals of one rule system that a set of vectors meets.
class Coverage {
  public:
    /// A vector has no plan, so the classes of plans are read from the notes that `note_for` wrote.
    Coverage(const Registration& registration, std::span<const Case> held, std::span<const MissedCell> missed);

    /// The unmet goals that a question of the scenario would meet.
    std::vector<Goal> gains(const Scenario& scenario, const std::string& request, bool is_sharpest) const;
    bool meets(const Goal& goal, const Scenario& scenario, const std::string& request, bool is_sharpest) const;

    bool has(const Goal& goal) const { return met_.contains(goal); }
    void add(std::span<const Goal> goals) { met_.insert(goals.begin(), goals.end()); }

  private:
    std::vector<std::string> settings_of(std::string_view request) const;
    std::vector<Feature> features_of(const Scenario& scenario, std::string_view request, bool is_sharpest) const;
    std::vector<Feature> features_of(const Case& vector) const;
    std::vector<Goal> unmet(const Feature& feature, const std::vector<std::string>& settings) const;

    const Registration* registration_;
    std::set<Goal> met_;
    std::vector<Goal> missed_;
};

Goal goal_of(const MissedCell& cell);

std::string note_for(std::span<const Goal> goals);

}  // namespace sanki
