#include "suite/run/opening.hpp"

#include <algorithm>

#include "suite/process/extreme_session.hpp"

namespace sanki {
namespace {

bool wants_module_check(const Selection& selection, const std::string& id, const std::string& rule) {
    return selection.shard.has(0) && selection.has_id(id) && selection.has_any_rule({rule}) &&
           selection.has_level(Level::Abi) && selection.operations.empty();
}

void record_module_check(const ModuleCheck& check, const Registration& kernel, RunState& state) {
    if (state.is_over()) return;
    if (check.failure) {
        state.fail_protocol({.id = check.id,
                             .level = Level::Abi,
                             .registration = &kernel,
                             .rules = {check.rule},
                             .note = check.claim,
                             .evidence = {"", "", tl::unexpected(Breakdown{*check.failure, ""})}});
        return;
    }
    state.results.protocol.add(Outcome::Passed);
    state.results.vectors_by_rule[check.rule].add(Outcome::Passed);
    state.results.vector_results.push_back({check.id});
    state.note_pass(check.id);
}

/// A wrong answer still shows support, and the operation's own cases will say more about it.
bool is_supported(Implementation& subject, const Registration& registration, const Operation& op, RunState& state) {
    Reply reply = subject.ask(op.simple_request);
    if (state.is_over()) return true;
    const bool declined = declines(reply);
    const bool is_required = matches_any(state.options().required_operations, op.name);
    if (reply && !(declined && is_required)) {
        state.conclude_case(Outcome::Passed, op.level, nullptr);
        return !declined;
    }
    Failure failure{
        .id = "support/" + op.name, .level = is_required ? Level::Required : op.level, .registration = &registration};
    failure.evidence =
        make_evidence(op.simple_request, registration.system->reference(op.simple_request), std::move(reply));
    if (declined) {
        failure.note = "--require names " + op.name + ", which is not supported.";
    } else {
        failure.note = "The simple request that settles whether " + op.name + " is supported.";
        failure.rules = blame(*registration.system, failure.evidence);
    }
    if (state.fail_protocol(std::move(failure)) == Outcome::Failed && declined)
        state.wrongly_unsupported.insert(op.name);
    return !declined;
}

}  // namespace

void check_module(WasmModule& module, const Registration& kernel, RunState& state) {
    const Selection& selection = state.options().selection;
    const Inspection inspection = module.inspect();
    for (const ModuleCheck& check : inspection.checks) {
        if (!inspection.can_be_asked || wants_module_check(selection, check.id, check.rule)) {
            record_module_check(check, kernel, state);
        }
    }
    if (!inspection.can_be_asked) state.end(Ending::UnusableModule);
    if (state.is_over() || !wants_module_check(selection, "wasm/extreme-session", "WASM-13")) return;
    const std::string request = extreme_session_request();
    record_module_check(module.check_extreme_session(request, kernel.system->reference(request)), kernel, state);
}

Scope settle_support(Implementation& subject, Registrations registrations, RunState& state) {
    const RunOptions& options = state.options();
    Scope scope = options.selection.scope(registrations);
    // The most binding first, so that a program which answers nothing is given up on soonest.
    for (const Level level : levels) {
        for (std::size_t place = 0; place < registrations.size(); ++place) {
            for (const Operation& op : registrations[place].system->operations) {
                const bool is_wanted =
                    options.selection.has_operation(op.name) || matches_any(options.required_operations, op.name);
                if (op.level != level || !is_wanted || state.is_over()) continue;
                if (is_supported(subject, registrations[place], op, state)) continue;
                scope.closed_operations.insert(op.name);
                state.results.systems[place].unsupported.push_back(op.name);
            }
        }
    }
    for (SystemResults& results : state.results.systems) results.is_skipped = !scope.has_any_operation(*results.system);
    return scope;
}

}  // namespace sanki
