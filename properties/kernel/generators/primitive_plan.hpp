#pragma once

#include <vector>

#include "engine/abi/request.hpp"
#include "properties/harness/plan.hpp"
#include "properties/harness/random.hpp"

namespace sanki {

/// The kinds of choice, with what their values say.
enum class PrimitiveChoice : std::uint8_t {
    Period,       ///< as in a session
    Charge,       ///< period, count, remaining, mark, offset
    Window,       ///< boundary, cap
    Candidate,    ///< offset from the boundary, legal, id
    Timing,       ///< step from the anchor
    ManyPeriods,  ///< how many periods of one second come first
};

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
