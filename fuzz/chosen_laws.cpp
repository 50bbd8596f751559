#include "fuzz/chosen_laws.hpp"

#include "fuzz/oracle.hpp"
#include "suite/fuzzing/inputs.hpp"
#include "suite/support/text.hpp"

namespace sanki::fuzz {

LawsByByte by_law_byte(std::initializer_list<std::vector<Law>> groups) {
    LawsByByte laws;
    for (const std::vector<Law>& group : groups) {
        for (const Law& law : group) laws.emplace(law_byte(law.id), law);
    }
    return laws;
}

std::uint8_t draw_law_byte(const LawsByByte& laws, Random& random) {
    return std::next(laws.begin(), static_cast<std::ptrdiff_t>(random.below(laws.size())))->first;
}

void expect_laws_hold(const LawsByByte& laws, std::uint8_t byte, Implementation& subject, const Scenario& scenario) {
    for (auto [chosen, end] = laws.equal_range(byte); chosen != end; ++chosen) {
        const Law& law = chosen->second;
        Probe probe(subject);
        const Finding violation = law.check(probe, scenario);
        if (!violation) continue;
        std::string message = law.id + " is broken: " + violation->detail;
        for (const auto& [request, reply] : probe.exchanges()) {
            message += "\nrequest:  " + printable(request) + "\nresponse: " + printable(reply.value_or(""));
        }
        throw Discrepancy(std::move(message));
    }
}

}  // namespace sanki::fuzz
