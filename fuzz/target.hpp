#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "properties/harness/random.hpp"

namespace sanki::fuzz {

struct Target {
    /// Throws `Discrepancy` if the input shows something wrong.
    void (*test)(std::string_view input);
    /// A new input made with knowledge of the format, or nothing to let the engine mutate the bytes.
    std::optional<std::string> (*mutate)(std::string_view input, Random& random) = nullptr;
};

extern const Target abi_target;
extern const Target bag_target;
extern const Target clock_target;
extern const Target event_target;
extern const Target feen_target;
extern const Target files_target;
extern const Target move_target;
extern const Target quaternity_target;
extern const Target relay_target;
extern const Target session_target;

}  // namespace sanki::fuzz
