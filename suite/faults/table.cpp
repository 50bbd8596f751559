#include "suite/faults/table.hpp"

#include <algorithm>
#include <map>

#include "properties/harness/operation.hpp"
#include "suite/faults/detectors.hpp"
#include "suite/run/vector_phase.hpp"

// A cell is missed if no vector within its scope shows the fault and a generated case does. Most of the work is in
// cells where nothing shows it, so faults that are switches in one implementation are tried all at once.
namespace sanki {
namespace {

/// Generated cases are held in memory this many at a time.
constexpr std::uint64_t cases_a_batch = 500;

using Suspects = std::vector<FaultFindings*>;

/// A vector, or a question of a generated case.
struct Sample {
    const Case* asked;
    std::uint64_t index = 0;  ///< Of the generated case.
};

struct Shown {
    FaultFindings* found;
    std::uint64_t index;
};

/// An empty pairing stands for the requests that concern none, which every client of the group gets.
using SampleKey = std::pair<const RuleSystem*, ClientScope>;
using Samples = std::map<SampleKey, std::vector<Sample>>;

bool covers(const ClientScope& asked, const TableCell& cell) {
    return asked.group == cell.scope.group && (asked.pairing.empty() || asked.pairing == cell.scope.pairing);
}

void file_sample(const RuleSystem& system, const Sample& sample, Samples& samples) {
    const auto op = std::ranges::find(system.operations, operation_of(sample.asked->request), &Operation::name);
    if (op == system.operations.end()) return;
    std::string pairing = sample.asked->pairing;
    if (pairing.empty() && system.pairing_of != nullptr) pairing = system.pairing_of(sample.asked->request);
    samples[{&system, {op->group_name(), std::move(pairing)}}].push_back(sample);
}

/// Of faults that are switches of one implementation, adds those that show alone. Each half is tried only if the
/// whole answers wrongly.
void bisect(const Case& asked, std::span<FaultFindings* const> suspects, Suspects& showing) {
    if (suspects.size() <= 1) {
        if (!suspects.empty() && shows(*suspects.front()->fault, asked)) showing.push_back(suspects.front());
        return;
    }
    std::vector<std::size_t> numbers;
    numbers.reserve(suspects.size());
    for (const FaultFindings* found : suspects) numbers.push_back(found->fault->as_switch->number);
    if (match(asked, suspects.front()->fault->as_switch->answer_with(numbers, asked.request)) == Match::Same) return;
    bisect(asked, suspects.first(suspects.size() / 2), showing);
    bisect(asked, suspects.subspan(suspects.size() / 2), showing);
}

Suspects showing_together(const Case& asked, const Suspects& suspects) {
    Suspects switches;
    Suspects showing;
    for (FaultFindings* found : suspects) {
        const Fault& fault = *found->fault;
        if (fault.as_switch && asked.level <= fault.level) switches.push_back(found);
        if (!fault.as_switch && shows(fault, asked)) showing.push_back(found);
    }
    bisect(asked, switches, showing);
    return showing;
}

Suspects showing_for_their_rule(const Case& asked, const Suspects& suspects) {
    Suspects showing;
    std::ranges::copy_if(suspects, std::back_inserter(showing), [&](const FaultFindings* found) {
        return std::ranges::count(asked.rules, found->fault->rule) > 0 && shows(*found->fault, asked);
    });
    return showing;
}

Suspects switches_showing_alone(const Case& asked, const Suspects& suspects) {
    Suspects showing;
    std::ranges::copy_if(suspects, std::back_inserter(showing), [&](const FaultFindings* found) {
        return found->fault->as_switch && shows(*found->fault, asked);
    });
    return showing;
}

class Tabulator {
  public:
    Tabulator(Registrations registrations, WorkerPool& pool, Detection& detection)
        : pool_(pool), detection_(detection), schedule_(systems_of(registrations), detection.options.scope) {}

    void run(const VectorsBySystem& vectors_by_system) {
        for (FaultFindings& found : detection_.faults) {
            for (ClientScope& scope : client_scopes(*found.system)) found.table.push_back({std::move(scope)});
        }
        Samples vectors;
        for (const auto& [system, all] : vectors_by_system) {
            for (const Case& vector : all) file_sample(*system, {&vector}, vectors);
        }
        sweep(vectors, is_undecided, showing_for_their_rule, mark_caught);
        sweep(vectors, is_undecided, showing_together, mark_caught);
        const std::uint64_t cases = schedule_.empty() ? 0 : detection_.options.cases;
        for (std::uint64_t first = 0; first < cases; first += cases_a_batch) {
            sweep_generated(first, std::min(cases, first + cases_a_batch));
        }
        // One fault can hide another, so a miss stands only once its fault has met the vectors alone.
        sweep(vectors, [](const TableCell& cell) { return cell.is_missed(); }, switches_showing_alone, mark_caught);
    }

  private:
    using IsOpen = bool (*)(const TableCell&);
    using Showing = Suspects (*)(const Case&, const Suspects&);
    using Mark = void (*)(TableCell&, std::uint64_t index);

    static bool is_undecided(const TableCell& cell) { return !cell.is_caught && !cell.is_missed(); }
    static void mark_caught(TableCell& cell, std::uint64_t /*index*/) { cell = {cell.scope, true}; }
    static void mark_missed(TableCell& cell, std::uint64_t index) { cell.shown_by = index; }

    Suspects suspects_in(const SampleKey& key, IsOpen is_open) const {
        Suspects suspects;
        for (FaultFindings& found : detection_.faults) {
            const auto is_wanted = [&](const TableCell& cell) { return covers(key.second, cell) && is_open(cell); };
            if (found.system == key.first && std::ranges::any_of(found.table, is_wanted)) suspects.push_back(&found);
        }
        return suspects;
    }

    /// Marks each open cell whose fault shows on one of the samples within its scope.
    void sweep(const Samples& samples, IsOpen is_open, Showing showing, Mark mark) {
        std::vector<Suspects> suspects;
        for (const auto& [key, all] : samples) suspects.push_back(suspects_in(key, is_open));
        pool_.perform([&] {
            auto left = suspects.begin();
            for (const auto& filed : samples) {
                pool_.submit([&, own = left++](Implementation& /*unused*/) -> WorkerPool::Commit {
                    return [&, shown = first_showings(filed.second, *own, showing)](Implementation& /*unused*/) {
                        for (const auto& [found, index] : shown) {
                            for (TableCell& cell : found->table) {
                                if (covers(filed.first.second, cell) && is_open(cell)) mark(cell, index);
                            }
                        }
                    };
                });
            }
        });
    }

    static std::vector<Shown> first_showings(const std::vector<Sample>& samples, Suspects suspects, Showing showing) {
        std::vector<Shown> shown;
        for (const Sample& sample : samples) {
            for (FaultFindings* found : showing(*sample.asked, suspects)) {
                shown.push_back({found, sample.index});
                std::erase(suspects, found);
            }
        }
        return shown;
    }

    bool has_undecided_cells(const RuleSystem& system) const {
        return std::ranges::any_of(detection_.faults, [&](const FaultFindings& found) {
            return found.system == &system && std::ranges::any_of(found.table, is_undecided);
        });
    }

    std::vector<Case> questions_of(std::uint64_t index) const {
        std::vector<Case> questions;
        auto drawn = schedule_.draw(detection_.options.seed, index);
        if (!drawn) return questions;
        for (Question& question : drawn->questions) {
            Case& asked = questions.emplace_back();
            asked.response = drawn->system->reference(question.request);
            asked.request = std::move(question.request);
            asked.level = drawn->scenario->level();
        }
        // "No answer" has no response to be compared with.
        std::erase_if(questions, [](const Case& asked) { return asked.response.empty(); });
        return questions;
    }

    void sweep_generated(std::uint64_t first, std::uint64_t end) {
        std::vector<std::vector<Case>> batch(end - first);
        Samples samples;
        pool_.perform([&] {
            for (std::uint64_t index = first; index < end; ++index) {
                const RuleSystem* system = &schedule_.system_of(detection_.options.seed, index);
                if (!has_undecided_cells(*system)) continue;
                pool_.submit([&, system, index](Implementation& /*unused*/) -> WorkerPool::Commit {
                    batch[index - first] = questions_of(index);
                    return [&, system, index](Implementation& /*unused*/) {
                        for (const Case& asked : batch[index - first]) file_sample(*system, {&asked, index}, samples);
                    };
                });
            }
        });
        sweep(samples, is_undecided, showing_together, mark_missed);
    }

    WorkerPool& pool_;
    Detection& detection_;
    Schedule schedule_;
};

}  // namespace

std::vector<ClientScope> client_scopes(const RuleSystem& system) {
    std::vector<ClientScope> scopes;
    for (const Operation& op : system.operations) {
        if (std::ranges::count(scopes, op.group_name(), &ClientScope::group) > 0) continue;
        for (const std::string& pairing : system.pairings) scopes.push_back({op.group_name(), pairing});
        if (system.pairings.empty()) scopes.push_back({op.group_name(), ""});
    }
    return scopes;
}

void tabulate_vectors(Registrations registrations, const VectorsBySystem& vectors, WorkerPool& pool,
                      Detection& detection) {
    Tabulator(registrations, pool, detection).run(vectors);
}

}  // namespace sanki
