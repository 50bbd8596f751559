#pragma once

#include <filesystem>
#include <vector>

#include "cli/command.hpp"
#include "suite/run/selection.hpp"

namespace sanki::cli {

// Options that several commands take. Each writes into a variable that must outlive the command.

/// Decimal digits alone: the parser's own integers take signs and read a leading zero as octal.
CLI::Option* add_natural(CLI::App& command, const std::string& flag, std::uint64_t& number, const std::string& help);
/// May be repeated, or hold a list with commas.
CLI::Option* add_list(CLI::App& command, const std::string& flag, std::vector<std::string>& list,
                      const std::string& help);

/// `--seed`, by default a fresh one.
void add_seed(CLI::App& command, std::uint64_t& seed);
/// `--jobs`, by default the cores.
void add_jobs(CLI::App& command, unsigned& jobs);
/// `--level`, `--op` and `--pairing`.
void add_case_filters(CLI::App& command, Selection& selection);

/// `--only` and `--vectors`.
struct Sources {
    std::string only;
    std::vector<std::string> vectors;

    void add_to(CLI::App& command);
    bool generates() const { return only != "vectors"; }
    /// Throws if the bundled vectors are wanted and missing.
    std::vector<std::filesystem::path> vector_paths() const;
};

}  // namespace sanki::cli
