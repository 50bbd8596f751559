#include "suite/run/examples.hpp"

#include <algorithm>
#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <span>

#include "suite/run/diagnosis.hpp"
#include "suite/run/excuses.hpp"

namespace sanki {
namespace {

/// More than the text report shows.
constexpr std::size_t most_groups_shrunk = 40;
/// A few cases share much by chance.
constexpr std::size_t cases_that_rank_well = 10;
/// For a run that was given a time.
constexpr Duration overtime{3};

class ExampleShrinker {
  public:
    ExampleShrinker(RunResults& results, const StartSubject& start, const Scope& scope,
                    const Interruption& interruption)
        : results_(results), start_(start), scope_(scope) {
        const auto deadline = std::chrono::steady_clock::now() + overtime;
        cancelled_ = [&interruption, deadline, is_timed = results.options.time.has_value()] {
            return interruption.raised() || (is_timed && std::chrono::steady_clock::now() > deadline);
        };
    }

    /// A plan can shrink further than a request can, but a vector may be smaller to begin with.
    void shrink_group(FailureGroup& group) {
        const Realism best = group.examples.front().realism;
        for (const Origin origin : {Origin::Generated, Origin::Vector}) {
            const auto example = std::ranges::find(group.examples, origin, &Failure::origin);
            if (example == group.examples.end() || cancelled_()) continue;
            const Failure& leader = group.examples.front();
            const bool is_outdone =
                leader.is_shrunk() && leader.evidence.request.size() <= example->evidence.request.size();
            if (example->realism > best || is_outdone || !fails_again(*example)) continue;
            const SetsAside is_other = other_bugs(group, *example);
            if (origin == Origin::Generated) {
                shrink_generated(*example, is_other);
            } else if (auto shrunk = shrink_vector(*example, is_other)) {
                group.examples.push_back(std::move(*shrunk));
            }
            sort_examples(group);
        }
        if (group.cases < cases_that_rank_well) clear_suspects(group.examples.front());
    }

  private:
    Implementation& implementation() {
        if (!implementation_) implementation_ = start_();
        return *implementation_;
    }

    /// Not so if the answer depends on earlier requests, or is wrong only in its spelling or by a file's own account.
    bool fails_again(const Failure& example) {
        const Evidence& evidence = example.evidence;
        if (!evidence.reply) return example.lineage.family != nullptr;
        if (!example.history.requests.empty() || (example.wrong_parts.empty() && example.lineage.family == nullptr))
            return false;
        return example.wrong_parts.empty() ||
               match(evidence.expected, implementation().ask(evidence.request)) == Match::Different;
    }

    SetsAside other_bugs(const FailureGroup& group, const Failure& example) const {
        if (example.wrong_parts.empty()) return {};
        const RuleSystem& system = *example.registration->system;
        const Grounds& grounds = example.wrong_parts.front();
        // A vector may be in its group only for the rule that it cites.
        const std::string rule = grounds.has(group.rule) ? group.rule : std::string(grounds.begin()->rule);
        return [&system, rule, realism = example.realism,
                is_known = set_aside_by(results_.options.known, system)](const Evidence& evidence) {
            const Record record = record_of(system, evidence);
            const auto keeps_rule = [&](const Grounds& part) { return part.has(rule); };
            return record.realism > realism || std::ranges::none_of(record.wrong_parts(), keeps_rule) ||
                   (is_known && is_known(evidence));
        };
    }

    void shrink_generated(Failure& example, const SetsAside& is_other) {
        const auto& [family, plan, law] = example.lineage;
        const DrawnCase drawn{example.registration->system, family, plan, family->build(plan)};
        Examination failed{.law = law, .evidence = example.evidence};
        if (!example.laws.empty()) failed.violation = Violation{example.laws.front().detail};
        Counterexample shrunk = shrink(drawn, failed, implementation(), scope_, cancelled_, is_other);
        count_broken_laws(example, shrunk.laws);
        example.origin = Origin::Shrunk;
        example.evidence = std::move(shrunk.evidence);
        example.pairing = std::move(shrunk.pairing);
        example.laws = std::move(shrunk.laws);
    }

    /// Nothing if the vector is as small as it gets.
    std::optional<Failure> shrink_vector(Failure& vector, const SetsAside& is_other) {
        const RuleSystem& system = *vector.registration->system;
        Failure shrunk = vector;
        shrunk.evidence = shrink_request(system, vector.evidence, implementation(), scope_, cancelled_, is_other);
        vector.is_minimal = shrunk.evidence.request.size() >= vector.evidence.request.size();
        if (vector.is_minimal) return std::nullopt;
        shrunk.origin = Origin::ShrunkVector;
        shrunk.note.clear();
        if (system.pairing_of != nullptr) shrunk.pairing = system.pairing_of(shrunk.evidence.request);
        return shrunk;
    }

    /// Drops the lesser suspects that shrinking has shown not to matter.
    static void clear_suspects(Failure& example) {
        if (!example.is_shrunk() || example.is_minimal || example.wrong_parts.empty()) return;
        example.retrace();
        std::erase_if(example.rules, [&, heading = example.rules.front()](const std::string& rule) {
            return rule != heading &&
                   std::ranges::none_of(example.wrong_parts, [&](const Grounds& part) { return part.has(rule); });
        });
    }

    /// The shrunk case meets every law of its family, and counts against those that it breaks.
    void count_broken_laws(const Failure& example, const std::vector<BrokenLaw>& broken) {
        auto& laws = std::ranges::find(results_.systems, example.registration->system, &SystemResults::system)->laws;
        for (const BrokenLaw& one : broken) {
            const auto law = std::ranges::find(laws, one.law->id, &LawResult::id);
            if (law == laws.end() || law->cases[example.outcome] > 0) continue;
            law->cases.add(example.outcome);
            law->skipped_because.clear();
        }
    }

    RunResults& results_;
    const StartSubject& start_;
    const Scope& scope_;
    std::function<bool()> cancelled_;
    std::unique_ptr<Implementation> implementation_;
};

}  // namespace

void shrink_examples(RunResults& results, const StartSubject& start, const Scope& scope,
                     const Interruption& interruption) {
    ExampleShrinker shrinker(results, start, scope, interruption);
    for (FailureGroup& group : std::span(results.groups).first(std::min(results.groups.size(), most_groups_shrunk))) {
        shrinker.shrink_group(group);
    }
}

}  // namespace sanki
