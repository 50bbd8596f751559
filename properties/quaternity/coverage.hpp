#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "properties/quaternity/trace.hpp"

namespace sanki::quaternity {

inline constexpr std::string_view malformed_class = "match: malformed request";
inline constexpr std::string_view invalid_class = "match: invalid position";

std::vector<std::string> classes_reached(std::span<const Step> steps);

/// What a default run must reach.
std::vector<std::string> match_classes();

}  // namespace sanki::quaternity
