#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string_view>

namespace sanki::abi {

/// The value of a text that meets ABI-8 to ABI-12. An integer that does not fit in 64 signed bits becomes a NaN.
nlohmann::json read_json_tree(std::string_view text);

}  // namespace sanki::abi
