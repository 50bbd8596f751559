#pragma once

#include <string_view>

#include "engine/session/conclusion.hpp"
#include "properties/harness/record.hpp"

namespace sanki::record {

/// Why a Conclusion has no verdict, or why its claim is right or wrong. `other` is the status of another verdict that
/// it was given, if that is known.
Grounds conclusion_grounds(const Replay& replay, const Conclusion& conclusion, std::string_view other = {});

}  // namespace sanki::record
