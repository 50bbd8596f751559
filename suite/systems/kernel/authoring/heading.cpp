#include "suite/systems/kernel/authoring/heading.hpp"

#include <nlohmann/json.hpp>

#include "engine/abi/request.hpp"

namespace sanki::authoring {

NamedVector Heading::vector(std::string_view id_suffix, std::string_view note_suffix) const {
    NamedVector named;
    named.id = id + std::string(id_suffix);
    named.note = note + std::string(note_suffix);
    for (const std::string_view rule : words(rules)) named.rules.emplace_back(rule);
    return named;
}

std::vector<std::string_view> words(std::string_view text) {
    std::vector<std::string_view> found;
    for (std::size_t begin = text.find_first_not_of(' '); begin != std::string_view::npos;) {
        const std::size_t end = text.find(' ', begin);
        found.push_back(text.substr(begin, end - begin));
        begin = text.find_first_not_of(' ', end);
    }
    return found;
}

std::string request_text(const Json& request) {
    return abi::encode_request(abi::decode_request(request.dump()).value());
}

std::string json_string(std::string_view text) { return Json(text).dump(); }

}  // namespace sanki::authoring
