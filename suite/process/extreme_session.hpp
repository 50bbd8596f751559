#pragma once

#include <string>

namespace sanki {

/// The `verdict_at` request of WASM-13, about 28 MiB and always the same. Its game ends at the move cap, so the right
/// verdict needs the right choice in every one of its 600 slots.
std::string extreme_session_request();

}  // namespace sanki
