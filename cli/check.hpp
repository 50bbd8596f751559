#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "cli/shared_options.hpp"
#include "suite/run/options.hpp"

namespace sanki::cli {

inline constexpr double default_timeout = 10;
inline constexpr std::string_view default_save_path = "sanki-failures.jsonl";

/// The arguments of `sanki check`. An empty string stands for an option that was not given.
struct CheckArguments {
    RunOptions options;
    Sources sources;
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
};

ExitStatus check(const CheckArguments& given);

}  // namespace sanki::cli
