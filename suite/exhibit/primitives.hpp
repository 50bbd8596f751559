#pragma once

#include "engine/abi/request.hpp"
#include "suite/system/exhibit.hpp"

namespace sanki {

// OP-10 to OP-13
Exhibit primitive_exhibit(const abi::Select& request);
Exhibit primitive_exhibit(const abi::Elapsed& request);
Exhibit primitive_exhibit(const abi::Charges& request);
Exhibit primitive_exhibit(const abi::ChargeClock& request);

}  // namespace sanki
