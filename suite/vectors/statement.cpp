#include "suite/vectors/statement.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

namespace sanki {
namespace {

bool meets_outline(const Json& array, const Json& outline) {
    const Json including = outline.value("including", Json::array());
    const Json excluding = outline.value("excluding", Json::array());
    const auto is_there = [&](const Json& wanted) {
        return std::any_of(array.begin(), array.end(),
                           [&](const Json& element) { return meets_statement(element, wanted); });
    };
    return !(including.empty() && excluding.empty()) && std::all_of(including.begin(), including.end(), is_there) &&
           std::none_of(excluding.begin(), excluding.end(), is_there);
}

}  // namespace

bool meets_statement(const Json& response, const Json& statement) {
    if (response.is_array() && statement.is_object()) return meets_outline(response, statement);
    if (response.is_array() && statement.is_array()) {
        return std::equal(response.begin(), response.end(), statement.begin(), statement.end(), meets_statement);
    }
    if (!response.is_object() || !statement.is_object()) return response == statement;
    for (auto member = statement.begin(); member != statement.end(); ++member) {
        if (!response.contains(member.key()) || !meets_statement(response[member.key()], *member)) return false;
    }
    return true;
}

}  // namespace sanki
