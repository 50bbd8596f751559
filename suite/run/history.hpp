#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "properties/harness/implementation.hpp"

namespace sanki {

/// What a process must be sent before it gives a wrong answer.
struct RequestHistory {
    enum class Finding : std::uint8_t {
        AsGiven,     ///< The case fails as it stands, or that was not looked into.
        Reproduced,  ///< A fresh process is right, and is wrong after `requests`.
        Elusive,     ///< A fresh process is right, and no requests were found that make it wrong.
    };

    std::vector<std::string> requests{};
    Finding finding = Finding::AsGiven;
};

/// The reply to `request` once the earlier ones have been sent, or the first breakdown on the way.
Reply ask_after(Implementation& subject, std::span<const std::string> earlier, std::string_view request);

}  // namespace sanki
