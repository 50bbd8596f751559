#pragma once

#include "properties/harness/family.hpp"

namespace sanki {

Family position_family();
Family session_family();
/// Sessions whose every plan has Conclusions.
Family conclusion_family();
Family marathon_family();
Family primitive_family();
/// Irregular positions and sessions from them. They obey no law beyond agreement, and are advisory.
Family odd_position_family();
Family odd_session_family();

}  // namespace sanki
