#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "suite/support/result.hpp"

namespace sanki {

struct NodeReply {
    nlohmann::json value;
    std::string bytes;
};

/// Waits while Node's main thread runs a service of npm/package/lib/program.mjs. If that throws, gives the cause.
Result<NodeReply> call_node(const char* service, const nlohmann::json& given = {}, std::string_view bytes = {});

}  // namespace sanki
