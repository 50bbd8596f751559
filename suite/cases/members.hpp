#pragma once

#include <functional>
#include <map>
#include <string>

#include "suite/cases/case.hpp"
#include "suite/support/result.hpp"

namespace sanki {

/// The members of a JSON object, each value as its text without white space.
using MemberTexts = std::map<std::string, std::string, std::less<>>;

/// Whether the object is meant as a case, rightly written or not.
bool resembles_case(const MemberTexts& members);

/// Unknown members are ignored, so that later releases can add some.
Result<Case> to_case(MemberTexts members);

}  // namespace sanki
