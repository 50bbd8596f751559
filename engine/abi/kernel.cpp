#include "engine/abi/kernel.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/abi/json_tree.hpp"
#include "engine/abi/request.hpp"
#include "engine/abi/respond.hpp"

namespace sanki::abi {
namespace {

tl::expected<std::string, Error> dispatch(std::string_view text, std::span<const Extension> extensions) {
    const auto request = decode_request(text);
    if (!request) return tl::unexpected(request.error());
    const auto extension = std::ranges::find(extensions, op_of(*request), &Extension::op);
    return extension == extensions.end() ? respond(*request) : extension->answer(read_json_tree(text));
}

}  // namespace

std::optional<std::string> answer(std::string_view request, std::span<const Extension> extensions) {
    auto response = dispatch(request, extensions);
    if (!response) return to_response(response.error());
    if (response->size() > max_response_bytes) return std::nullopt;
    return std::move(*response);
}

}  // namespace sanki::abi
