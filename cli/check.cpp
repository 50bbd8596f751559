#include "cli/check.hpp"

#include <iostream>
#include <tuple>

#include "cli/check_outputs.hpp"
#include "cli/terminal.hpp"
#include "suite/report/reports.hpp"
#include "suite/run/acceptance.hpp"
#include "suite/run/run.hpp"
#include "suite/run/saving.hpp"
#include "suite/support/text.hpp"
#include "suite/systems/registry.hpp"

namespace sanki::cli {
namespace {

RunOptions run_options(const CheckArguments& given, const std::optional<ListFile>& list, const RuleBook& rules) {
    RunOptions options = given.options;
    options.generates = given.sources.generates();
    options.vector_paths = given.sources.vector_paths();
    options.vectors_are_bundled = given.sources.vectors.empty();
    options.enumeration = given.exhaustive.enumeration(options.selection);
    options.lists_every_vector = !given.junit.empty() || !given.json.empty();
    options.known_path = given.known_failures.empty() && list ? list->path().string() : given.known_failures;
    if (list && options.known_path == list->path()) {
        options.known = list->initial();
    } else if (!options.known_path.empty()) {
        options.known = or_throw(read_known_failures(options.known_path));
    }
    if (options.vectors_are_bundled) {
        std::vector<std::string> ids;
        for (const Rule& rule : rules.rules()) ids.push_back(rule.id);
        or_throw(check_globs("--rule", options.selection.rules, ids));
    }
    return options;
}

Subject subject_of(const CheckArguments& given, const Interruption& interruption) {
    const Patience patience{Duration(given.timeout), &interruption, given.start_timeout};
    if (given.wasm.empty() && given.command.empty()) return reference_subject(reference_answer);
    Subject subject =
        given.wasm.empty() ? program_subject(given.command, patience) : module_subject(given.wasm, patience);
    const auto repeat = [&](const char* flag, double seconds) {
        subject.arguments.insert(subject.arguments.begin(), {flag, (std::ostringstream() << seconds).str()});
    };
    if (given.start_timeout) repeat("--start-timeout", given.start_timeout->count());
    if (given.timeout != default_timeout) repeat("--timeout", given.timeout);
    return subject;
}

RunResults run_at_terminal(const CheckArguments& given, RunOptions options) {
    Interruption interruption;
    const SignalTrap trap(interruption);
    ProgressBar bar;
    options.on_progress = bar.observer();
    if (given.run) return given.run(options, interruption);
    return run_check(registrations(), subject_of(given, interruption), options, interruption);
}

Result<void> accept_as_known(const CheckArguments& given, const RunResults& results, const CheckOutputs& outputs) {
    return accept_failures(results, [&](const RunOptions& again) { return run_at_terminal(given, again); })
        .and_then([&](const KnownFailures& accepted) { return outputs.list->write(accepted, results.options); })
        .map([&](const KnownFailures& written) {
            (outputs.takes_stdout ? std::cerr : std::cout)
                << "Wrote " << counted(written.ids.size(), "id") << " and " << counted(written.rules.size(), "rule")
                << " to " << printable(outputs.list->path().string()) << ".\n";
        });
}

ExitStatus status_for(const RunResults& results) {
    if (results.passed()) return ExitStatus::Passed;
    return results.objections().empty() ? ExitStatus::CouldNotRun : ExitStatus::Wrong;
}

/// One file that cannot be written does not keep the others back.
bool succeeds(const Result<void>& step) {
    if (!step) std::cerr << "sanki: " << printable(step.error()) << '\n';
    return step.has_value();
}

bool write_reports(const CheckArguments& given, const RunResults& results, const RuleBook& rules) {
    bool wrote_all = true;
    for (const auto& [path, kind, report] : {std::tuple(given.junit, &junit_file, &junit_report),
                                             {given.json, &json_report_file, &json_report},
                                             {given.html, &html_page, &html_report}}) {
        if (!path.empty() && !succeeds(write_output(path, *kind, report(results, rules)))) wrote_all = false;
    }
    return wrote_all;
}

}  // namespace

ExitStatus check(const CheckArguments& given) {
    // Cases on stdin are read a byte at a time, which is slow through C's streams.
    std::ios::sync_with_stdio(false);
    const RuleBook rules = or_throw(RuleBook::read_bundled());
    const CheckOutputs outputs = plan_outputs(given);
    RunResults results = run_at_terminal(given, run_options(given, outputs.list, rules));

    bool wrote_all = true;
    if (!given.save.empty() && !results.groups.empty()) wrote_all = succeeds(save_failures(results, given.save));
    // Nobody asked for this file, so a folder that cannot be written to does not change the status.
    if (given.save.empty() && !outputs.list && has_fresh_counterexample(results))
        succeeds(save_failures(results, given.default_save));
    wrote_all = write_reports(given, results, rules) && wrote_all;
    if (!outputs.takes_stdout) std::cout << text_report(results, rules, wants_colour()) << std::flush;

    if (!wrote_all) return ExitStatus::CouldNotRun;
    if (!outputs.list) return status_for(results);
    if (!succeeds(accept_as_known(given, results, outputs))) return ExitStatus::CouldNotRun;
    return results.passed_a_decisive_case() ? ExitStatus::Passed : ExitStatus::Wrong;
}

}  // namespace sanki::cli
