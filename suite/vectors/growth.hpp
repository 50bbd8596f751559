#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "suite/systems/registration.hpp"

namespace sanki {

struct GrowthOptions {
    std::uint64_t seed = 1;
    std::uint64_t cases = 20'000;
    std::uint64_t room = 100'000;  ///< The bytes that the new vectors may take.
};

struct Growth {
    std::vector<Case> vectors;
    std::size_t gaps_found = 0;
    std::size_t gaps_left = 0;  ///< For want of room.
};

/// New generated vectors for one rule system. A *gap* is what a case of the run shows and none of `held` does: a
/// planted fault in one group of operations and one pairing, or a feature in one of the system's settings. The smallest
/// case for each gap is shrunk as far as it still fills it. Faults are taken first, and then the smallest.
Growth grow_vectors(const Registration& registration, std::span<const Case> held, const GrowthOptions& options);

}  // namespace sanki
