#include <algorithm>
#include <atomic>
#include <nlohmann/json.hpp>
#include <unordered_map>

#include "properties/driver/shrink.hpp"
#include "suite/faults/detectors.hpp"

namespace sanki {
namespace {

/// For how many cases a caught fault is still tried, so that more laws get their chance.
constexpr std::uint64_t cases_after_a_catch = 100;
constexpr std::size_t catches_wanted = 4;
/// The cases of a run in which a law that caught nothing meets the faults of other rules than its own.
constexpr std::uint64_t cases_for_any_fault = 3000;

/// Answers each request once: the laws of one case ask much the same.
class Remembering final : public Implementation {
  public:
    explicit Remembering(const Fault& fault) : fault_(&fault) {}

    Reply ask(std::string_view request) override {
        const auto [known, is_new] = replies_.try_emplace(std::string(request));
        if (is_new) known->second = fault_->answer(request);
        return known->second;
    }

  private:
    const Fault* fault_;
    std::unordered_map<std::string, std::string> replies_;
};

struct Pursuit {
    FaultFindings* found = nullptr;
    std::atomic<std::uint64_t> ends_at = UINT64_MAX;  ///< The index of the first case that it need not meet.
    std::size_t catches = 0;
};

/// A fault that shows on a case, and the laws that see it unaided.
struct Sighting {
    Pursuit* pursuit;
    std::vector<const Law*> laws{};
};

void note_catch(FaultFindings& found, const std::string& law, std::uint64_t index) {
    if (std::ranges::find(found.laws, law, &LawCatch::law) == found.laws.end()) found.laws.push_back({law, index + 1});
}

class GeneratedDetector {
  public:
    GeneratedDetector(Registrations registrations, WorkerPool& pool, Detection& detection)
        : pool_(pool),
          detection_(detection),
          options_(detection.options),
          systems_(systems_of(registrations)),
          scope_(options_.scope),
          schedule_(systems_, scope_),
          pursuits_(detection.faults.size()) {
        for (std::size_t place = 0; place < pursuits_.size(); ++place)
            pursuits_[place].found = &detection.faults[place];
    }

    void run() {
        if (schedule_.empty()) return;
        pool_.perform([this] {
            for (std::uint64_t index = 0; index < options_.cases; ++index) pursue_faults(index);
        });
        if (options_.shrinks) pool_.perform([this] { shrink_first_catches(); });
        if (!options_.names.empty()) return;
        for (const auto& [system, law] : all_laws()) {
            if (faults_caught_by(law) == 0) employ(*system, law);
            detection_.laws.push_back({law, faults_caught_by(law)});
        }
    }

  private:
    /// What `sanki check` would find in the case, at a level that binds as much as the fault does.
    std::optional<Examination> examine(const DrawnCase& drawn, const Fault& fault, Implementation& faulty) const {
        if (drawn.scenario->level() > fault.level) return std::nullopt;
        const Examiner examiner(*drawn.system, faulty, scope_);
        const auto shows = [&](const Examination& one) {
            return one.evidence || (one.respelt && fault.level >= Level::Abi);
        };
        Examination examination = examiner.agreement(drawn.questions);
        for (auto law = drawn.laws.begin(); !shows(examination) && law != drawn.laws.end(); ++law) {
            examination = examiner.law(**law, *drawn.scenario);
        }
        return shows(examination) ? std::optional(std::move(examination)) : std::nullopt;
    }

    std::vector<Sighting> sightings_in(std::uint64_t index) {
        const RuleSystem* system = &schedule_.system_of(options_.seed, index);
        std::optional<DrawnCase> drawn;
        std::vector<Sighting> sightings;
        for (Pursuit& pursuit : pursuits_) {
            if (pursuit.found->system != system || index >= pursuit.ends_at) continue;
            if (!drawn) drawn = schedule_.draw(options_.seed, index);
            if (!drawn) break;
            Remembering faulty(*pursuit.found->fault);
            if (!examine(*drawn, *pursuit.found->fault, faulty)) continue;
            Sighting& sighting = sightings.emplace_back(Sighting{&pursuit});
            for (const Law& law : drawn->family->laws) {
                if (Examiner(*system, faulty, scope_).law_alone(law, *drawn->scenario).violation)
                    sighting.laws.push_back(&law);
            }
        }
        return sightings;
    }

    void pursue_faults(std::uint64_t index) {
        pool_.submit([this, index](Implementation& /*unused*/) -> WorkerPool::Commit {
            return [this, index, sightings = sightings_in(index)](Implementation& /*unused*/) {
                for (const Sighting& sighting : sightings) record(sighting, index);
            };
        });
    }

    void record(const Sighting& sighting, std::uint64_t index) const {
        Pursuit& pursuit = *sighting.pursuit;
        if (index >= pursuit.ends_at) return;
        note_catch(*pursuit.found, agreement_law, index);
        for (const Law* law : sighting.laws) note_catch(*pursuit.found, law->id, index);
        ++pursuit.catches;
        if (options_.is_thorough) return;
        if (pursuit.catches == 1) pursuit.ends_at = index + cases_after_a_catch;
        if (pursuit.catches == catches_wanted) pursuit.ends_at = index;
    }

    void shrink_first_catches() {
        for (FaultFindings& found : detection_.faults) {
            if (found.laws.empty()) continue;
            pool_.submit([this, &found](Implementation& /*unused*/) -> WorkerPool::Commit {
                found.shrunk = shrunk_size(found);
                return {};
            });
        }
    }

    std::optional<ShrunkSize> shrunk_size(const FaultFindings& found) const {
        const auto drawn = schedule_.draw(options_.seed, found.laws.front().after - 1);
        InProcess faulty(found.fault->answer);
        const auto failed = examine(*drawn, *found.fault, faulty);
        if (!failed->evidence) return std::nullopt;
        Counterexample shrunk = shrink(*drawn, *failed, faulty, scope_);
        ShrunkSize size{.bytes = shrunk.evidence.request.size(), .rules = std::move(shrunk.rules)};
        const Json request = parse_json(shrunk.evidence.request);
        if (const auto moves = request.find(found.system->moves_member); moves != request.end())
            size.moves = moves->size();
        return size;
    }

    std::vector<std::pair<const RuleSystem*, std::string>> all_laws() const {
        std::vector<std::pair<const RuleSystem*, std::string>> laws;
        std::set<std::string> seen;
        for (const RuleSystem* system : systems_) {
            for (const Family& family : system->families) {
                for (const Law& law : family.laws) {
                    if (seen.insert(law.id).second) laws.emplace_back(system, law.id);
                }
            }
        }
        return laws;
    }

    std::size_t faults_caught_by(const std::string& law) const {
        return static_cast<std::size_t>(std::ranges::count_if(detection_.faults, [&](const FaultFindings& found) {
            return std::ranges::find(found.laws, law, &LawCatch::law) != found.laws.end();
        }));
    }

    /// Looks further for a fault that a law catches: first among those of its own rules, then among the rest.
    void employ(const RuleSystem& system, const std::string& law_id) {
        std::atomic<bool> is_employed = false;
        for (const bool own_rules : {true, false}) {
            const std::uint64_t cases = own_rules ? options_.cases : std::min(options_.cases, cases_for_any_fault);
            pool_.perform([&] {
                for (std::uint64_t index = 0; index < cases && !is_employed; ++index) {
                    if (&schedule_.system_of(options_.seed, index) == &system)
                        try_law(law_id, index, own_rules, is_employed);
                }
            });
        }
    }

    void try_law(const std::string& law_id, std::uint64_t index, bool own_rules, std::atomic<bool>& is_employed) {
        pool_.submit([&, index, own_rules](Implementation& /*unused*/) -> WorkerPool::Commit {
            FaultFindings* found = is_employed ? nullptr : first_caught(law_id, index, own_rules);
            if (found == nullptr) return {};
            return [&, found, index](Implementation& /*unused*/) {
                if (!is_employed.exchange(true)) note_catch(*found, law_id, index);
            };
        });
    }

    FaultFindings* first_caught(const std::string& law_id, std::uint64_t index, bool own_rules) const {
        const auto drawn = schedule_.draw(options_.seed, index);
        if (!drawn) return nullptr;
        const auto law = std::ranges::find(drawn->family->laws, law_id, &Law::id);
        if (law == drawn->family->laws.end()) return nullptr;
        for (const Pursuit& pursuit : pursuits_) {
            const Fault& fault = *pursuit.found->fault;
            const bool is_own = std::ranges::count(law->rules, fault.rule) > 0;
            if (pursuit.found->system != drawn->system || pursuit.catches == 0 || is_own != own_rules) continue;
            InProcess faulty(fault.answer);
            if (Examiner(*drawn->system, faulty, scope_).law_alone(*law, *drawn->scenario).violation)
                return pursuit.found;
        }
        return nullptr;
    }

    WorkerPool& pool_;
    Detection& detection_;
    const DetectionOptions& options_;
    std::vector<const RuleSystem*> systems_;
    Scope scope_;
    Schedule schedule_;
    std::vector<Pursuit> pursuits_;
};

}  // namespace

void detect_with_generated_cases(Registrations registrations, WorkerPool& pool, Detection& detection) {
    GeneratedDetector(registrations, pool, detection).run();
}

}  // namespace sanki
