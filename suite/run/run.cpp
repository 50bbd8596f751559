#include "suite/run/run.hpp"

#include "suite/run/generated_phase.hpp"
#include "suite/run/opening.hpp"
#include "suite/run/vector_phase.hpp"

namespace sanki {
namespace {

void end_input(const Crew& crew, const Registration& kernel, Ledger& ledger) {
    for (const auto& implementation : crew.implementations()) {
        if (ledger.is_over()) return;
        auto breakdown = implementation->finish();
        if (!breakdown || ledger.is_over()) continue;
        Failure failure{.id = "protocol/end-of-input",
                        .registration = &kernel,
                        .note = "At the end of its input, the program exits and writes no more.",
                        .evidence = {"", "", tl::unexpected(std::move(*breakdown))}};
        failure.rules = blame(*kernel.system, failure.evidence);
        return ledger.fail_protocol(std::move(failure));
    }
}

}  // namespace

RunResults run_check(Registrations registrations, const Subject& subject, const RunOptions& options,
                     Interruption& interruption) {
    or_throw(check_selection(options.selection, registrations));
    or_throw(check_globs("--require", options.required_operations, operation_names(registrations)));
    const auto start = std::chrono::steady_clock::now();
    Ledger ledger(subject, options, interruption);
    ledger.results.ids_name_laws = options.selection.names_laws(registrations);
    for (const Registration& registration : registrations) ledger.results.systems.push_back({registration.system});
    {
        Crew crew(options.jobs, subject.start);
        Implementation& first = *crew.implementations().front();
        if (subject.is_module) check_module(dynamic_cast<WasmModule&>(first), registrations.front(), ledger);
        const Scope scope = settle_support(first, registrations, ledger);
        run_vectors(registrations, scope, crew, ledger);
        if (options.generates && !ledger.is_over()) run_generated(registrations, scope, crew, ledger);
        end_input(crew, registrations.front(), ledger);
    }
    RunResults results = ledger.close();
    results.duration = std::chrono::steady_clock::now() - start;
    return results;
}

}  // namespace sanki
