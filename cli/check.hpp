#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "cli/exhaustive_options.hpp"
#include "cli/shared_options.hpp"
#include "suite/process/interruption.hpp"
#include "suite/run/results.hpp"

namespace sanki::cli {

inline constexpr double default_timeout = 10;

/// The arguments of `sanki check`. An empty string stands for an option that was not given.
struct CheckArguments {
    RunOptions options;
    Sources sources;
    ExhaustiveOptions exhaustive;
    std::vector<std::string> command;
    std::string wasm;
    double timeout = default_timeout;
    std::optional<Duration> start_timeout;
    std::string known_failures;
    std::optional<std::string> write_known_failures;
    std::string save;
    std::string junit;
    std::string json;
    std::string html;

    // What `sanki live` replaces.
    std::string default_save = "sanki-failures.jsonl";
    std::function<RunResults(const RunOptions&, Interruption&)> run;
};

// The arguments that `sanki live` has too.
CLI::Option* add_seconds(CLI::App& command, const std::string& flag, std::function<void(double)> store,
                         const std::string& help);
void add_case_options(CLI::App& command, CheckArguments& given);
void add_choosing_options(CLI::App& command, CheckArguments& given);
void add_report_options(CLI::App& command, CheckArguments& given);

ExitStatus check(const CheckArguments& given);

}  // namespace sanki::cli
