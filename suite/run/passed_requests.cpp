#include "suite/run/passed_requests.hpp"

#include <algorithm>
#include <set>

#include "properties/harness/operation.hpp"

namespace sanki {
namespace {

// For each operation. Vectors are made to reach the rare grounds, so there is room for all that come with the program.
constexpr std::size_t most_vectors_sampled = 4000;
constexpr std::size_t most_generated_sampled = 600;
constexpr std::size_t vector_bytes_sampled = std::size_t{8} << 20;
constexpr std::size_t generated_bytes_sampled = std::size_t{2} << 20;
constexpr std::size_t most_failures_sampled = 1000;

}  // namespace

void add_right_parts(Spectrum& spectrum, std::span<const Failure> failures) {
    const std::size_t stride = 1 + (failures.size() / most_failures_sampled);
    for (std::size_t place = 0; place < failures.size(); place += stride) {
        const Failure& failure = failures[place];
        if (failure.wrong_parts.empty()) continue;
        spectrum.add_pass(operation_of(failure.evidence.request),
                          record_of(*failure.registration->system, failure.evidence).upheld(), "",
                          static_cast<double>(stride * failure.cases));
    }
}

void PassedRequests::add(Origin origin, const RuleSystem& system, const std::string& op, std::string request,
                         std::string tested) {
    const bool is_known = std::ranges::find(system.operations, op, &Operation::name) != system.operations.end();
    const bool is_vector = origin == Origin::Vector;
    Sample& sample = samples_[{is_known ? op : "", origin}];
    sample.system = &system;
    ++sample.seen;
    if (sample.kept.size() >= (is_vector ? most_vectors_sampled : most_generated_sampled) ||
        sample.bytes + request.size() > (is_vector ? vector_bytes_sampled : generated_bytes_sampled)) {
        return;
    }
    sample.bytes += request.size();
    sample.kept.push_back({std::move(request), std::move(tested)});
}

Spectrum PassedRequests::spectrum_for(std::span<const Failure> failures) const {
    std::set<const RuleSystem*> failed_systems;
    for (const Failure& failure : failures) {
        if (!failure.wrong_parts.empty()) failed_systems.insert(failure.registration->system);
    }
    Spectrum spectrum;
    if (failures.empty()) return spectrum;
    for (const auto& [key, sample] : samples_) {
        const bool is_retraced = failed_systems.contains(sample.system);
        for (const auto& [request, tested] : sample.kept) {
            spectrum.add_pass(key.first, is_retraced ? sample.system->retrace(request, {}).upheld() : Grounds{}, tested,
                              static_cast<double>(sample.seen) / static_cast<double>(sample.kept.size()));
        }
    }
    add_right_parts(spectrum, failures);
    return spectrum;
}

bool PassedRequests::refute(const RuleSystem& system, const Fault& fault) const {
    const auto gets_wrong = [&](const Passed& passed) {
        return !response_texts_agree(fault.answer(passed.request), system.reference(passed.request));
    };
    return std::ranges::any_of(samples_, [&](const auto& entry) {
        return entry.second.system == &system && std::ranges::any_of(entry.second.kept, gets_wrong);
    });
}

}  // namespace sanki
