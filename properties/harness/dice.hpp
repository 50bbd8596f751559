#pragma once

#include "properties/harness/plan.hpp"
#include "properties/harness/random.hpp"

namespace sanki {

/// The source of the many small decisions within one choice. All seven of its values seed it.
constexpr Random dice_of(const Choice& choice) {
    std::uint64_t seed = 0;
    for (const std::uint8_t value : choice.values) seed = seed << 8 | value;
    return Random(seed);
}

/// A choice whose every field is drawn.
template <class Kind>
Kind any_choice(Random& random) {
    return Choice(0, random.bytes<7>()).as<Kind>();
}

}  // namespace sanki
