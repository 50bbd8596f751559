#pragma once

#include "engine/abi/request.hpp"
#include "suite/systems/explanation.hpp"

namespace sanki {

// OP-10 to OP-13
Explanation primitive_explanation(const abi::Select& request);
Explanation primitive_explanation(const abi::Elapsed& request);
Explanation primitive_explanation(const abi::Charges& request);
Explanation primitive_explanation(const abi::ChargeClock& request);

}  // namespace sanki
