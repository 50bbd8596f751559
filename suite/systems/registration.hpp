#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "properties/harness/rule_system.hpp"
#include "suite/cases/case.hpp"
#include "suite/systems/explanation.hpp"

namespace sanki {

/// A vector written for a reader. Its id starts with its topic and a slash. Its `response` is what the author
/// expects, stated without asking the engine; suite/vectors/statement.hpp says what it may leave out.
using NamedVector = Case;

/// Why a rule cannot have a vector.
struct Exemption {
    std::string rule;
    std::string reason;
};

/// Something that a request shows, and the rule behind it.
struct Feature {
    std::string name;
    std::string rule;
};

/// One rule system, as the runner, the reports and the vector tools see it.
struct Registration {
    const RuleSystem* system;
    std::vector<NamedVector> (*named_vectors)();
    std::vector<Exemption> (*exemptions)();
    /// The topic of a generated vector, from its family and its operation.
    std::string (*topic_of)(std::string_view family, std::string_view op);
    /// Any bytes may be given; an empty explanation means that there is nothing to show.
    Explanation (*explanation)(std::string_view request);
    /// An independent implementation that must agree with every vector, if there is one.
    Answerer second_opinion;
    /// If given, the settings of a request, such as its pairing. Generated vectors show each feature in each setting.
    std::vector<std::string> (*settings_of)(std::string_view request) = nullptr;
    /// If given, what a request shows. Otherwise a case's first question is taken to show the classes of its plan.
    std::vector<Feature> (*features_of)(std::string_view request) = nullptr;
};

/// The kernel first.
using Registrations = std::span<const Registration>;

/// The system that has an operation; the kernel for any other name, since it is the one to refuse it.
inline const Registration& owner_of(Registrations registrations, std::string_view op) {
    for (const Registration& registration : registrations) {
        for (const Operation& operation : registration.system->operations) {
            if (operation.name == op) return registration;
        }
    }
    return registrations.front();
}

inline std::vector<const RuleSystem*> systems_of(Registrations registrations) {
    std::vector<const RuleSystem*> systems;
    for (const Registration& registration : registrations) systems.push_back(registration.system);
    return systems;
}

}  // namespace sanki
