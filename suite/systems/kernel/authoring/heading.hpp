#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "properties/harness/json.hpp"
#include "suite/systems/registration.hpp"

namespace sanki::authoring {

/// What the vectors of one named case have in common.
struct Heading {
    std::string id;     ///< The topic, a slash and a name.
    std::string rules;  ///< Rule ids, separated by spaces, the one most at stake first.
    std::string note;

    /// A vector that still lacks its request and its statement.
    NamedVector vector(std::string_view id_suffix, std::string_view note_suffix) const;
};

/// The parts of a text that spaces separate.
std::vector<std::string_view> words(std::string_view text);

/// A valid request with `op` first and its members in the order of abi.md, which is easier to read.
std::string request_text(const Json& request);

/// A text as a JSON string.
std::string json_string(std::string_view text);

}  // namespace sanki::authoring
