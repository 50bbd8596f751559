#pragma once

#include "cli/command.hpp"
#include "engine/nostr/told.hpp"

namespace sanki::cli {

/// `--accepted`, `--rules` and `--matchmaker`: TOLD-1 to TOLD-3.
struct ToldOptions {
    std::string accepted = "all";
    std::vector<std::string> rules;
    std::vector<std::string> matchmakers;

    void add_to(CLI::App& command);
    /// Throws for a malformed id or an unreadable list.
    nostr::Told resolve() const;
};

}  // namespace sanki::cli
