#pragma once

#include <span>
#include <string>
#include <string_view>

#include "suite/cases/case.hpp"

namespace sanki {

/// A longer response is stored by its digest.
inline constexpr std::size_t max_stored_response_bytes = std::size_t{256} << 10;

/// Whether a JSON library, JavaScript's included, might change what the request means by reading and writing it.
bool needs_exact_bytes(std::string_view request);

/// A response, which must be JSON, as a case holds it: in canonical form, an error having its code alone.
std::string stored_response(std::string_view response);

/// The case for a request and the reference's response, each in the form that suits it.
Case make_case(std::string id, std::string request, std::string_view response);

/// One line of JSON, with no line break.
std::string to_json_line(const Case& written);

/// `{"format":1,"topic":…,"vectors":[…]}`, one case a line.
std::string to_topic_file(std::string_view topic, std::span<const Case> cases);

}  // namespace sanki
