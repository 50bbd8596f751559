#pragma once

#include "properties/harness/json.hpp"

namespace sanki {

/// Whether a response is as the author of a named vector stated. An object of the statement may leave out members, at
/// any depth, and `{"including":[…],"excluding":[…]}` may stand for an array.
bool meets_statement(const Json& response, const Json& statement);

}  // namespace sanki
