#pragma once

#include <CLI/CLI.hpp>
#include <functional>

namespace sanki::cli {

enum class ExitStatus : int { Passed = 0, Wrong = 1, CouldNotRun = 2 };

/// Runs a command once its arguments are parsed. Any exception is printed, and gives `CouldNotRun`.
using Action = std::function<ExitStatus()>;

// Each declares one command's arguments on its subcommand.
Action define_check(CLI::App& command);
Action define_live(CLI::App& command);
Action define_serve(CLI::App& command);
Action define_generate(CLI::App& command);
Action define_verify(CLI::App& command);
Action define_fetch(CLI::App& command);
Action define_explain(CLI::App& command);
Action define_faults(CLI::App& command);
Action define_perft(CLI::App& command);
Action define_vectors(CLI::App& command);

}  // namespace sanki::cli
