#pragma once

#include <string>
#include <string_view>

namespace sanki::model {

/// The response of the literal second implementation to any bytes; empty for no answer (ABI-5). It shares no rule
/// logic with the engine, which only checks the request's shape and answers `describe` and `ggn`.
std::string answer(std::string_view request);

}  // namespace sanki::model
