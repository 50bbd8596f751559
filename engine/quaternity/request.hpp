#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <vector>

#include "engine/abi/error.hpp"
#include "engine/quaternity/action.hpp"
#include "engine/quaternity/position.hpp"

namespace sanki::quaternity {

inline constexpr std::string_view operation_name = "quaternity_match";

/// A well-formed request (QJSON-1). Its position may still be invalid.
struct Request {
    std::optional<Setup> start;  ///< Nothing for the opening.
    std::vector<Action> actions;
};

/// Any departure from QJSON-1 to QJSON-4 is `malformed` (QJSON-5).
tl::expected<Request, abi::Error> decode_request(const nlohmann::json& request);

/// A position object, of a request or of a response.
tl::expected<Setup, abi::Error> decode_setup(const nlohmann::json& position);

/// On one line, with `op` first, and without the entries of `control` and `status` that can be left out.
std::string encode_request(const Request& request);

}  // namespace sanki::quaternity
