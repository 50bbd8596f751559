// usage: law_test               lists the laws
//        law_test LAW [FAULT]   holds the reference, or its second implementation or a planted fault, to one law
#include <rapidcheck.h>

#include <algorithm>
#include <iostream>
#include <set>

#include "properties/driver/examiner.hpp"
#include "properties/driver/plans.hpp"
#include "suite/systems/registry.hpp"

namespace sanki {
namespace {

std::set<std::string> law_ids() {
    std::set<std::string> ids;
    for (const RuleSystem* system : rule_systems()) {
        for (const Family& family : system->families) {
            for (const Law& law : family.laws) ids.insert(law.id);
        }
    }
    return ids;
}

/// Each response is compared with the reference's, so a law that holds for a second implementation holds for both.
bool holds(const RuleSystem& system, const Family& family, const Law& law, const Answerer& answer) {
    InProcess subject(answer);
    const Scope scope;
    const Examiner examiner(system, subject, scope);
    bool has_applied = false;
    const bool passed = rc::check(law.id + " in " + family.name, [&] {
        const Examination found = examiner.law(law, *family.build(*plans(family.draw)));
        has_applied |= found.applied;
        RC_CLASSIFY(found.applied, "applies");
        if (found.evidence) {
            RC_FAIL(found.violation.value_or(Violation{"a response is not the reference's"}).detail +
                    "\nrequest: " + found.evidence->request);
        }
    });
    if (!has_applied) std::cerr << "The law applied to no case.\n";
    return passed && has_applied;
}

bool holds_everywhere(const std::string& id, const Answerer& faulty) {
    bool all_hold = true;
    for (const Registration& registration : registrations()) {
        const Answerer right = registration.second_opinion ? registration.second_opinion : reference_answer;
        for (const Family& family : registration.system->families) {
            const auto law = std::ranges::find(family.laws, id, &Law::id);
            if (law != family.laws.end())
                all_hold &= holds(*registration.system, family, *law, faulty ? faulty : right);
        }
    }
    return all_hold;
}

}  // namespace
}  // namespace sanki

int main(int count, char** arguments) {
    const std::set<std::string> ids = sanki::law_ids();
    if (count == 1) {
        for (const std::string& id : ids) std::cout << id << '\n';
        return 0;
    }
    const sanki::Answerer faulty = count > 2 ? sanki::faulty_answerer(arguments[2]) : nullptr;
    if (!ids.contains(arguments[1]) || (count > 2 && !faulty)) {
        std::cerr << "There is no such law or fault.\n";
        return 2;
    }
    return sanki::holds_everywhere(arguments[1], faulty) ? 0 : 1;
}
