#include "suite/run/run.hpp"

#include "suite/run/examples.hpp"
#include "suite/run/generated_phase.hpp"
#include "suite/run/history_search.hpp"
#include "suite/run/opening.hpp"
#include "suite/run/vector_phase.hpp"

namespace sanki {
namespace {

void end_input(const WorkerPool& pool, const Registration& kernel, RunState& state) {
    for (const auto& implementation : pool.implementations()) {
        if (state.is_over()) return;
        auto breakdown = implementation->finish();
        if (!breakdown || state.is_over()) continue;
        Failure failure{.id = "protocol/end-of-input",
                        .registration = &kernel,
                        .note = "At the end of its input, the program exits and writes no more.",
                        .evidence = {"", "", tl::unexpected(std::move(*breakdown))}};
        failure.rules = blame(*kernel.system, failure.evidence);
        state.fail_protocol(std::move(failure));
        return;
    }
}

}  // namespace

RunResults run_check(Registrations registrations, const Subject& subject, const RunOptions& options,
                     Interruption& interruption) {
    or_throw(check_selection(options.selection, registrations));
    or_throw(check_globs("--require", options.required_operations, operation_names(registrations)));
    const auto start = std::chrono::steady_clock::now();
    RunState state(subject, options, interruption);
    state.results.ids_name_laws = options.selection.names_laws(registrations);
    for (const Registration& registration : registrations) state.results.systems.push_back({registration.system});
    if (subject.is_module) check_module(dynamic_cast<WasmModule&>(*subject.start()), registrations.front(), state);
    Journal journal(options.jobs);
    const auto start_subject = [&] {
        return subject.is_in_process() ? subject.start() : journal.recording(subject.start());
    };
    Scope scope;
    if (!state.is_over()) {
        Copies copies(subject, options.jobs, journal);
        WorkerPool pool(copies.threads_wanted(), [&] { return copies.next_handle(); });
        Batches batches(pool, copies);
        Implementation& first = *pool.implementations().front();
        scope = settle_support(first, registrations, state);
        run_vectors(registrations, scope, subject, batches, state);
        if (options.generates && !state.is_over()) run_generated(registrations, scope, batches, state);
        end_input(pool, registrations.front(), state);
    }
    RunResults results = state.close();
    if (results.ending == Ending::FirstFailure || results.ending == Ending::Breakdowns) interruption.lower();
    if (options.shrinks) {
        shrink_examples(results, start_subject, scope, interruption);
        if (!subject.is_in_process()) search_histories(results.groups, subject, journal, interruption);
    }
    results.duration = std::chrono::steady_clock::now() - start;
    return results;
}

}  // namespace sanki
