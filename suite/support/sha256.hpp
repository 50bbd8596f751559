#pragma once

#include <string>
#include <string_view>

namespace sanki {

/// 64 lower-case digits.
std::string sha256_hex(std::string_view bytes);

}  // namespace sanki
