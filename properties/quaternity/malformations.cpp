#include "properties/quaternity/malformations.hpp"

#include <nlohmann/json.hpp>

#include "properties/harness/json.hpp"

namespace sanki::quaternity {

std::string with_malformation(Request request, const Malformation& malformation) {
    if (!request.start) request.start = setup_of(opening_position());
    Json malformed = parse_json(encode_request(request));
    const Json::json_pointer place{std::string(malformation.pointer)};
    if (malformation.value.empty()) {
        malformed[place.parent_pointer()].erase(place.back());
    } else {
        malformed[place] = parse_json(malformation.value);
    }
    return malformed.dump();
}

}  // namespace sanki::quaternity
