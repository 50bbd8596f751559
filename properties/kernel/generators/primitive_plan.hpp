#pragma once

#include <vector>

#include "engine/abi/request.hpp"
#include "properties/harness/plan.hpp"
#include "properties/harness/random.hpp"

namespace sanki {

/// The kinds of choice, whose fields are in primitive/choices.hpp.
enum class PrimitiveChoice : std::uint8_t { Period, Charge, Window, Candidate, Timing, ManyPeriods };

inline constexpr std::uint8_t primitive_choice_kinds = static_cast<std::uint8_t>(PrimitiveChoice::ManyPeriods) + 1;

/// Requests for the four operations that reach single rules (OP-10 to OP-13).
struct PrimitiveCase {
    std::vector<abi::ChargeClock> charges;
    std::optional<abi::Select> selection;
    std::optional<abi::Charges> timings;
};

PrimitiveCase build_primitives(const Plan& plan);

Plan draw_primitive_plan(Random& random, unsigned size);

}  // namespace sanki
