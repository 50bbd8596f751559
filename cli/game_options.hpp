#pragma once

#include "cli/command.hpp"
#include "suite/verify/fetching.hpp"

// The options of the commands that read signed games. What resolves or reads throws for bad input.
namespace sanki::cli {

/// `--relay` and `--timeout`.
struct RelayOptions {
    std::vector<std::string> urls;
    unsigned timeout = 60;

    void add_to(CLI::App& command);
    /// Reads the files, and then the relays, with progress on a terminal.
    nostr::Dump read(const nostr::Sources& sources, unsigned jobs, const relay::EventSink& on_fetched = {}) const;
};

/// `--game`, `--at`, and what a verifier must be told (TOLD-1 to TOLD-3).
struct InquiryOptions {
    std::vector<std::string> games;
    std::optional<std::string> at;
    std::optional<std::string> from_relay;
    std::optional<std::string> accepted;
    std::vector<std::string> rules;
    std::vector<std::string> matchmakers;

    void add_to(CLI::App& command);
    /// Without files or `--game`, it asks about what the sources are searched for.
    nostr::Inquiry resolve(const nostr::Sources& sources = {}) const;
};

}  // namespace sanki::cli
