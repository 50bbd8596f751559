#include "tests/blame/trials.hpp"

#include <algorithm>
#include <utility>

#include "properties/driver/schedule.hpp"
#include "properties/harness/operation.hpp"
#include "suite/cases/reader.hpp"
#include "suite/run/passed_requests.hpp"
#include "suite/run/vector_phase.hpp"
#include "suite/systems/registry.hpp"

namespace sanki::trials {
namespace {

constexpr std::size_t long_request = 8000;

void add_vectors(std::vector<Sample>& samples, const Registration& registration) {
    or_throw(read_cases(SANKI_SOURCE_DIR "/vectors", [&](Case&& vector) {
        std::string op = operation_of(vector.request);
        if (&registration_for(op) != &registration || vector.response.empty() || !vector.history.empty()) return true;
        std::string tested = cites_its_subject(vector) ? vector.rules.front() : "";
        samples.push_back({std::move(vector), Origin::Vector, std::move(op), std::move(tested)});
        return true;
    }));
}

void add_drawn(std::vector<Sample>& samples, const RuleSystem& system, std::uint64_t seed, std::uint64_t count) {
    const std::vector<const RuleSystem*> systems = rule_systems();
    const Schedule schedule(systems, {});
    for (std::uint64_t index = 0; index < count; ++index) {
        if (&schedule.system_of(seed, index) != &system) continue;
        DrawnCase drawn = schedule.draw(seed, index).value();
        for (Question& question : drawn.questions) {
            if (question.request.size() > long_request && question.op != "judge_events") continue;
            Case asked;
            asked.id = "generated/" + std::to_string(seed) + '/' + std::to_string(index);
            asked.level = drawn.scenario->level();
            asked.response = system.reference(question.request);
            asked.request = std::move(question.request);
            if (asked.response.size() < long_request)
                samples.push_back({asked, Origin::Generated, operation_of(asked.request), ""});
        }
    }
}

}  // namespace

std::vector<Sample> samples_of(const Registration& registration, bool has_vectors, std::uint64_t seed,
                               std::uint64_t cases_drawn) {
    std::vector<Sample> samples;
    if (has_vectors) add_vectors(samples, registration);
    add_drawn(samples, *registration.system, seed, cases_drawn);
    Random(seed).shuffle(samples);
    return samples;
}

Corpus::Corpus(const Registration& registration, bool has_vectors, std::uint64_t seed, std::uint64_t cases_drawn)
    : registration_(&registration), samples_(samples_of(registration, has_vectors, seed, cases_drawn)) {
    const auto long_ones = std::ranges::partition(
        samples_, [](const Sample& sample) { return sample.asked.request.size() <= 2 * long_request; });
    const std::size_t ordinary = samples_.size() - long_ones.size();
    Spectrum passes;
    std::size_t next = 0;
    for (const std::size_t end : {ordinary / 16, ordinary / 4, ordinary, samples_.size()}) {
        for (; next < end; ++next) {
            const Sample& sample = samples_[next];
            passes.add_pass(sample.op, registration.system->retrace(sample.asked.request, {}).upheld(), sample.tested);
        }
        stages_.push_back({end, passes});
    }
}

Failure Corpus::failure_of(const Sample& sample, const std::string& answer) const {
    Failure failure{.id = sample.asked.id,
                    .origin = sample.origin,
                    .level = sample.asked.level,
                    .registration = registration_,
                    .evidence = make_evidence(sample.asked.request, sample.asked.response, answer)};
    if (!sample.tested.empty()) failure.rules = sample.asked.rules;
    failure.retrace();
    return failure;
}

Corpus::Findings Corpus::run(const Fault& fault, std::size_t enough) const {
    std::vector<std::pair<const Sample*, std::string>> wrong;
    auto stage = stages_.begin();
    for (std::size_t next = 0;; ++stage) {
        for (; next < stage->end; ++next) {
            const Sample& sample = samples_[next];
            std::string answer = fault.answer(sample.asked.request);
            if (!response_texts_agree(sample.asked.response, answer)) wrong.emplace_back(&sample, std::move(answer));
        }
        // The long cases are left for the faults that need them.
        const bool only_long_are_left = stage + 2 == stages_.end();
        if (wrong.size() >= (only_long_are_left ? 3 : enough) || stage + 1 == stages_.end()) break;
    }
    Findings findings{{}, stage->all_passing};
    for (const auto& [sample, answer] : wrong) {
        findings.failures.push_back(failure_of(*sample, answer));
        findings.passes.add_pass(sample->op, registration_->system->retrace(sample->asked.request, {}).upheld(),
                                 sample->tested, -1);
    }
    add_right_parts(findings.passes, findings.failures);
    return findings;
}

}  // namespace sanki::trials
