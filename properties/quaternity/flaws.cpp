#include "properties/quaternity/flaws.hpp"

#include <nlohmann/json.hpp>

#include "properties/harness/json.hpp"

namespace sanki::quaternity {

std::string with_flaw(Request request, const Flaw& flaw) {
    if (!request.start) request.start = setup_of(opening_position());
    Json flawed = parse_json(encode_request(request));
    const Json::json_pointer place{std::string(flaw.pointer)};
    if (flaw.value.empty()) {
        flawed[place.parent_pointer()].erase(place.back());
    } else {
        flawed[place] = parse_json(flaw.value);
    }
    return flawed.dump();
}

}  // namespace sanki::quaternity
