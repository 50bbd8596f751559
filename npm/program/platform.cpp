#include "suite/support/platform.hpp"

#include "npm/program/node.hpp"

namespace sanki {

std::filesystem::path program_path() { return or_throw(call_node("program_path")).value.get<std::string>(); }

void lock_until_closed(int descriptor) { call_node("lock", descriptor); }

void set_for_children(const std::string& name, const std::optional<std::string>& value) {
    nlohmann::json given{{"name", name}};
    if (value) given["value"] = *value;
    call_node("set_for_children", given);
}

}  // namespace sanki
