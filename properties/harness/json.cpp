#include "properties/harness/json.hpp"

#include <nlohmann/json.hpp>

#include "properties/harness/repeated_member.hpp"

namespace sanki {

Json parse_json(std::string_view text) {
    // The library would stop at a NUL and ignore what follows.
    bool refused = text.find('\0') != std::string_view::npos;
    Json value = Json::parse(text, nullptr, false);
    // A callback could do this during the parse, but it makes long arrays of objects quadratic.
    std::vector<std::pair<const Json*, int>> open{{&value, 1}};
    while (!open.empty() && !refused) {
        const auto [container, depth] = open.back();
        open.pop_back();
        refused = depth > max_json_depth;
        for (const Json& element : *container) {
            if (element.is_structured()) open.emplace_back(&element, depth + 1);
        }
    }
    if (refused) value = Json(Json::value_t::discarded);
    return value;
}

std::optional<std::string> error_code(const Json& response) {
    const auto error = response.find("error");
    if (error == response.end() || response.size() != 1) return std::nullopt;
    const auto code = error->find("code");
    if (code == error->end() || !code->is_string()) return std::nullopt;
    return code->get<std::string>();
}

bool responses_agree(const Json& left, const Json& right) {
    if (const auto code = error_code(left)) return code == error_code(right);
    return !left.is_discarded() && left == right;
}

bool response_texts_agree(std::string_view left, std::string_view right) {
    return left == right ||
           (responses_agree(parse_json(left), parse_json(right)) && !repeated_member(left) && !repeated_member(right));
}

}  // namespace sanki
