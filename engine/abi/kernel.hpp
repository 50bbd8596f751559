#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <tl/expected.hpp>

#include "engine/abi/error.hpp"

namespace sanki::abi {

inline constexpr std::string_view abi_name = "sashite.sanki.kernel-abi/1";
inline constexpr std::size_t max_response_bytes = std::size_t{4} << 20;  ///< ABI-5

/// An operation registered on top of the thirteen. It gets a request that meets ABI-4 and ABI-8 to ABI-12,
/// checks the members itself, and returns a response in canonical form.
struct Extension {
    std::string_view op;
    tl::expected<std::string, Error> (*answer)(const nlohmann::json& request);
};

/// The response to any bytes (ABI-1), or no answer if it would be too long (ABI-5).
std::optional<std::string> answer(std::string_view request, std::span<const Extension> extensions = {});

}  // namespace sanki::abi
