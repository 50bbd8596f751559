#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "suite/support/result.hpp"
#include "suite/systems/registration.hpp"

namespace sanki {

/// The part of an id before its first slash, from which the vector's file is named.
std::string_view topic_in(std::string_view id);

/// A few digits that change whenever the request does.
std::string fingerprint(std::string_view request);

/// The id of a generated vector, which depends on nothing but its topic and its request.
std::string generated_id(std::string_view topic, std::string_view request);
bool is_generated(const Case& vector);

/// The vector with the reference's response. It is refused if the second opinion differs, or if it is a named vector
/// and its author stated another result.
Result<Case> answered(const Registration& registration, const Case& vector);

/// Every system's named vectors and then the generated ones among `stored`, each answered afresh. An error lists
/// everything that is refused. If `only` is given, the other systems' vectors are kept as they are stored.
Result<std::vector<Case>> golden_vectors(std::span<const Case> stored, const Registration* only = nullptr);

}  // namespace sanki
