#include "suite/systems/registry.hpp"

#include <algorithm>

#include "properties/harness/operation.hpp"

namespace sanki {

std::vector<const RuleSystem*> rule_systems() { return systems_of(registrations()); }

const Registration& registration_for(std::string_view op) { return owner_of(registrations(), op); }

std::string reference_answer(std::string_view request) {
    static const auto extensions = [] {
        std::vector<abi::Extension> all;
        for (const RuleSystem* system : rule_systems()) {
            all.insert(all.end(), system->extensions.begin(), system->extensions.end());
        }
        return all;
    }();
    return abi::answer(request, extensions).value_or("");
}

Answerer faulty_answerer(std::string_view fault_name) {
    for (const RuleSystem* system : rule_systems()) {
        const auto fault = std::ranges::find(system->faults, fault_name, &Fault::name);
        if (fault == system->faults.end()) continue;
        return [system, answer = fault->answer](std::string_view request) {
            const bool is_own = registration_for(operation_of(request)).system == system;
            return is_own ? answer(request) : reference_answer(request);
        };
    }
    return {};
}

}  // namespace sanki
