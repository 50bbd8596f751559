#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>

namespace sanki {

using Json = nlohmann::json;

/// Deeper values are refused, because the JSON library copies and prints them recursively.
inline constexpr int max_json_depth = 64;

/// The value of a JSON text. Anything else, or a value that is too deep, gives one that `is_discarded()`.
Json parse_json(std::string_view text);

/// The code of an error response (ABI-3).
std::optional<std::string> error_code(const Json& response);

/// Whether two responses are the same JSON value, or errors with the same code.
bool responses_agree(const Json& left, const Json& right);
bool response_texts_agree(std::string_view left, std::string_view right);

}  // namespace sanki
