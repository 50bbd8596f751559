#include "suite/run/extent.hpp"

namespace sanki {

void Extent::add(const std::string& op, const std::string& pairing) {
    if (!op.empty()) operations.insert(op);
    if (!pairing.empty()) pairings.insert(pairing);
}

Extent& Extent::operator+=(const Extent& other) {
    operations.insert(other.operations.begin(), other.operations.end());
    pairings.insert(other.pairings.begin(), other.pairings.end());
    return *this;
}

Extent extent_of(const std::vector<Question>& questions, const std::string& pairing) {
    Extent extent;
    for (const Question& question : questions) extent.add(question.op, pairing);
    return extent;
}

Extent whole_extent(const std::vector<const RuleSystem*>& systems) {
    Extent whole;
    for (const RuleSystem* system : systems) {
        if (system != systems.front() && system->pairings.empty()) continue;
        for (const Operation& op : system->operations) whole.operations.insert(op.name);
        whole.pairings.insert(system->pairings.begin(), system->pairings.end());
    }
    return whole;
}

}  // namespace sanki
