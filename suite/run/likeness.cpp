#include "suite/run/likeness.hpp"

#include <algorithm>

namespace sanki {
namespace {

/// The planted faults are slow, so a large group is compared on examples from all through it.
constexpr std::size_t most_examples_compared = 200;

bool gives_the_same_answers(const Fault& fault, const RuleSystem& system, const FailureGroup& group) {
    const std::size_t stride = 1 + (group.examples.size() / most_examples_compared);
    for (std::size_t place = 0; place < group.examples.size(); place += stride) {
        const Failure& example = group.examples[place];
        // The same bug may show through another rule system, which the fault does not answer for.
        if (example.registration->system == &system && !reproduces(fault, example.evidence)) return false;
    }
    return true;
}

}  // namespace

const Fault* likeness_of(const FailureGroup& group, const PassedRequests& passed) {
    const Failure& first = group.examples.front();
    if (first.registration == nullptr || !first.has_request()) return nullptr;
    const RuleSystem& system = *first.registration->system;
    const auto fault = std::ranges::find_if(system.faults, [&](const Fault& planted) {
        return planted.rule == group.rule && gives_the_same_answers(planted, system, group) &&
               !passed.refute(system, planted);
    });
    return fault == system.faults.end() ? nullptr : &*fault;
}

}  // namespace sanki
