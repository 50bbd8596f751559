#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "engine/abi/kernel.hpp"
#include "engine/position/feen.hpp"
#include "properties/harness/json.hpp"

namespace sanki::testing {

inline Json ask_text(std::string_view request) { return Json::parse(abi::answer(request).value()); }
inline Json ask(const Json& request) { return ask_text(request.dump()); }

/// The error code of the response, or "answered".
inline std::string code_for(std::string_view request) { return error_code(ask_text(request)).value_or("answered"); }

inline Position position_of(std::string_view feen) { return parse_feen(feen).value(); }

}  // namespace sanki::testing
