#pragma once

#include "cli/shared_options.hpp"
#include "suite/run/options.hpp"
#include "suite/systems/kernel/small_sessions.hpp"

namespace sanki::cli {

/// `--exhaustive` and its bounds.
struct ExhaustiveOptions {
    bool is_wanted = false;
    SmallScope scope{};

    void add_to(CLI::App& command);
    /// In the first pairing that is selected, since the rules of a session are the same in all.
    Enumeration enumeration(const Selection& selection) const;
};

}  // namespace sanki::cli
