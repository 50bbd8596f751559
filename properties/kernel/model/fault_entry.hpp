#pragma once

#include <cstdint>
#include <string_view>

namespace sanki::model {

/// What it takes to see a fault.
enum class Shows : std::uint8_t {
    Briefly,      ///< A regular position, or a session of a handful of events.
    AtLength,     ///< A long game, or a slot flooded up to the cap.
    InRefusals,   ///< A position that must not parse.
    OutsidePlay,  ///< A position that is not regular.
};

/// A way to make the model wrong. Users store its name, which therefore never changes.
struct FaultEntry {
    std::string_view name;
    std::string_view rule;
    std::string_view description;
    Shows shows = Shows::Briefly;
};

}  // namespace sanki::model
