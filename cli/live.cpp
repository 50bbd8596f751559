#include <iostream>
#include <sstream>

#include "cli/check.hpp"
#include "suite/live/loopback.hpp"
#include "suite/live/run.hpp"
#include "suite/live/scene_selection.hpp"
#include "suite/support/file.hpp"
#include "suite/support/location.hpp"
#include "suite/support/text.hpp"

namespace sanki::cli {
namespace {

struct LiveArguments {
    CheckArguments shared;
    live::LiveOptions live;
    live::LoopbackOptions loopback;
    std::vector<std::string> repeated;  ///< The options that a command must have to repeat the run.
};

std::string bundled_module() {
    const auto path = find_data("sanki.wasm");
    if (!path) throw std::runtime_error(path.error() + "; the relay serves it, so build with -DSANKI_WASM=ON");
    return or_throw(read_file(*path));
}

Subject live_subject(const LiveArguments& given) {
    const std::vector<std::string>& command = given.loopback.command;
    Subject subject = reference_subject({});
    subject.name = command.empty() ? "a client that was started by hand" : shell_command(command);
    subject.arguments = given.repeated;
    if (given.live.is_controlled) subject.arguments.emplace_back("--controlled");
    if (given.loopback.is_plain) subject.arguments.emplace_back("--plain");
    if (!command.empty()) subject.arguments.emplace_back("--");
    subject.arguments.insert(subject.arguments.end(), command.begin(), command.end());
    return subject;
}

RunResults run_on_loopback(const LiveArguments& given, const RunOptions& options, Interruption& interruption) {
    live::LoopbackOptions loopback = given.loopback;
    loopback.module = bundled_module();
    loopback.is_controlled = given.live.is_controlled;
    live::Loopback world(std::move(loopback), interruption);
    if (!world.runs_client()) {
        std::cerr << "# Waiting for a client that is started with:\n";
        for (const auto& [name, value] : world.environment())
            std::cerr << "export " << name << '=' << shell_word(value) << '\n';
    }
    return run_live(world, live_subject(given), options, given.live, interruption);
}

void add_span(CLI::App& command, LiveArguments& given, const std::string& flag, live::Span& span,
              const std::string& help) {
    const auto store = [&given, &span, flag](double seconds) {
        if (seconds > 3600) throw CLI::ValidationError(flag, "expected at most 3600 seconds");
        span = std::chrono::ceil<live::Span>(Duration(seconds));
        given.repeated.insert(given.repeated.end(), {flag, (std::ostringstream() << seconds).str()});
    };
    add_seconds(command, flag, store, help + " (default: " + std::to_string(span / Seconds{1}) + ")");
}

}  // namespace

Action define_live(CLI::App& command) {
    const auto given = std::make_shared<LiveArguments>();
    CheckArguments& shared = given->shared;
    shared.default_save = "sanki-live-failures.jsonl";
    shared.options.cases = live::default_scene_count;
    shared.options.jobs = live::default_games_at_a_time;
    shared.run = [arguments = given.get()](const RunOptions& options, Interruption& interruption) {
        return run_on_loopback(*arguments, options, interruption);
    };

    command.add_option("COMMAND", given->loopback.command, "After --, the client (default: wait for one)")
        ->type_name("");
    command.add_flag("--controlled", given->live.is_controlled, "The client prints what it shows, and takes orders");
    command.add_flag("--plain", given->loopback.is_plain,
                     "Speak ws://, for a client that cannot trust a new authority");
    command.add_option("--port", given->loopback.port, "Of 127.0.0.1 (default: any free one)")->type_name("N");
    add_span(command, *given, "--grace", given->live.tolerance.grace, "For taking in an event");
    add_span(command, *given, "--timeout", given->live.tolerance.patience, "For a move");
    add_span(command, *given, "--shrink-time", given->live.shrink_time, "For shrinking, in all");
    command
        .add_option("-j,--jobs", shared.options.jobs,
                    "Games at a time (default: " + std::to_string(shared.options.jobs) + ")")
        ->type_name("N")
        ->check(CLI::Range(1, 100).description(""));
    add_case_options(command, shared);
    add_choosing_options(command, shared);
    add_report_options(command, shared);
    for (const char* flag : {"--op", "--require", "--coverage"}) command.remove_option(command.get_option(flag));

    return [given] {
        if (given->live.is_controlled && given->loopback.command.empty())
            throw std::runtime_error("--controlled needs a COMMAND, since it uses the client's stdin and stdout");
        return check(given->shared);
    };
}

}  // namespace sanki::cli
