#include <cmath>

#include "cli/check.hpp"
#include "suite/support/text.hpp"

namespace sanki::cli {
namespace {

CLI::Option* add_file(CLI::App& command, const std::string& flag, std::string& path, const std::string& help) {
    const auto named = [](const std::string& text) { return text.empty() ? "expected the name of a file" : ""; };
    return command.add_option(flag, path, help)->type_name("FILE")->check(named);
}

void add_driving_options(CLI::App& command, CheckArguments& given) {
    RunOptions& options = given.options;
    auto* program =
        command.add_option("COMMAND", given.command, "After --, the program to test (default: the reference)")
            ->type_name("");
    add_file(command, "--wasm", given.wasm, "Test a WebAssembly module")->excludes(program);
    options.time_limit = default_time_limit;
    add_case_options(command, given);
    add_seconds(
        command, "--timeout", [&given](double seconds) { given.timeout = seconds; }, "For one answer (default: 10)");
    add_seconds(
        command, "--start-timeout", [&given](double seconds) { given.start_timeout = Duration(seconds); },
        "For the first answer, the start included (default: 6 timeouts, and at least 30)");
    add_jobs(command, options.jobs);
}

}  // namespace

CLI::Option* add_seconds(CLI::App& command, const std::string& flag, std::function<void(double)> store,
                         const std::string& help) {
    const auto checked = [flag, store = std::move(store)](double seconds) {
        if (!std::isfinite(seconds) || seconds <= 0)
            throw CLI::ValidationError(flag, "expected a positive number of seconds");
        store(seconds);
    };
    return command.add_option_function<double>(flag, checked, help)->type_name("SECONDS");
}

void add_case_options(CLI::App& command, CheckArguments& given) {
    RunOptions& options = given.options;
    given.sources.add_to(command);
    add_seed(command, options.seed);
    const std::string or_fewer = options.time_limit ? ", or as many as take 60 s" : "";
    auto* cases = add_natural(command, "--cases", options.cases,
                              "Generated cases (default: " + std::to_string(options.cases) + or_fewer + ")");
    cases->each([&options](const std::string& /*count*/) { options.time_limit.reset(); });
    add_seconds(
        command, "--time", [&options](double seconds) { options.time = Duration(seconds); },
        "Generate for this long, in place of a count")
        ->excludes(cases);
    command.add_flag("--fail-fast", options.fail_fast, "Stop at the first failure");
}

void add_choosing_options(CLI::App& command, CheckArguments& given) {
    command.option_defaults()->group("Choosing");
    RunOptions& options = given.options;
    Selection& selection = options.selection;
    command.add_option("--id", selection.ids, "Only these vectors, laws (law/ID) or generated cases")
        ->allow_extra_args(false)
        ->type_name("GLOB");
    add_list(command, "--rule", selection.rules, "Only vectors and laws that cite these rules")->type_name("GLOB");
    add_case_filters(command, selection);
    const auto store_shard = [&selection](const std::string& text) { selection.shard = or_throw(parse_shard(text)); };
    command.add_option_function<std::string>("--shard", store_shard, "Only part I of N, from 1")->type_name("I/N");
    command.add_flag("--strict", options.strict, "Fail on the abi and advisory levels too");
    add_list(command, "--require", options.required_operations, "Fail if these operations are not supported")
        ->type_name("GLOB");
    add_file(command, "--known-failures", given.known_failures, "Vector ids and rules whose failures are accepted");
    const auto store_target = [&given](const std::string& path) { given.write_known_failures = path; };
    command
        .add_option_function<std::string>("--write-known-failures", store_target,
                                          "Write that list (default: to the file read)")
        ->type_name("[FILE]");
}

void add_report_options(CLI::App& command, CheckArguments& given) {
    command.option_defaults()->group("Reports");
    command.add_flag("--coverage", given.options.counts_coverage, "Count what the generated cases reached");
    add_file(command, "--junit", given.junit, "Write JUnit XML");
    add_file(command, "--json", given.json, "Write JSON");
    add_file(command, "--html", given.html, "Write one self-contained page");
    add_file(command, "--save", given.save, "Add failures to this file of cases (default: " + given.default_save + ")");
}

namespace {

void add_fuzzed_option(CLI::App& command, CheckArguments& given) {
    const auto store = [&given](const std::vector<std::string>& paths) {
        given.options.fuzzed.assign(paths.begin(), paths.end());
        given.options.time_limit.reset();
        given.sources.only = "properties";
    };
    CLI::Option* fuzzed = command
                              .add_option_function<std::vector<std::string>>(
                                  "--fuzzed", store, "Only the inputs that scripts/fuzz feeds to this file")
                              ->allow_extra_args(false)
                              ->type_name("FILE")
                              ->group("Choosing");
    for (const char* flag :
         {"--only", "--vectors", "--seed", "--cases", "--id", "--rule", "--shard", "--write-known-failures"})
        fuzzed->excludes(flag);
}

}  // namespace

Action define_check(CLI::App& command) {
    const auto given = std::make_shared<CheckArguments>();
    add_driving_options(command, *given);
    given->exhaustive.add_to(command);
    add_choosing_options(command, *given);
    add_report_options(command, *given);
    add_fuzzed_option(command, *given);
    return [given] { return check(*given); };
}

}  // namespace sanki::cli
