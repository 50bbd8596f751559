#pragma once

#include <cstdlib>
#include <string>

namespace sanki {

/// Puts settings in front of those that RC_PARAMS holds, which therefore win. RapidCheck reads them once, at its first
/// use, so a test program has one such object, made before `main`.
struct RapidCheckDefaults {
    explicit RapidCheckDefaults(const std::string& defaults) {
        const char* given = std::getenv("RC_PARAMS");
        setenv("RC_PARAMS", (given == nullptr ? defaults : defaults + ' ' + given).c_str(), 1);
    }
};

}  // namespace sanki
