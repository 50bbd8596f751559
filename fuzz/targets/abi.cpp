// Any bytes as a request: there is one canonical response, and the model gives it too.
#include <set>

#include "engine/abi/request.hpp"
#include "engine/nostr/operations.hpp"
#include "engine/quaternity/operation.hpp"
#include "fuzz/oracle.hpp"
#include "fuzz/target.hpp"

namespace sanki::fuzz {
namespace {

std::vector<abi::Extension> every_extension() {
    std::vector<abi::Extension> extensions = nostr::nostr_extensions();
    extensions.push_back(quaternity::match_operation);
    return extensions;
}

/// Checking a table of moves takes seconds, and there are only three.
bool asks_for_known_table(const abi::Request& request) {
    static std::set<Variant> checked;
    const auto* ggn = std::get_if<abi::Ggn>(&request);
    return ggn != nullptr && !checked.insert(ggn->variant).second;
}

void test_abi(std::string_view bytes) {
    static const std::vector<abi::Extension> extensions = every_extension();
    const auto request = abi::decode_request(bytes);
    if (request && asks_for_known_table(*request)) return;
    const auto response = abi::answer(bytes, extensions);
    expect(response.has_value(), "a short request has an answer");
    expect_canonical(*response);

    if (request && std::holds_alternative<abi::OtherOperation>(*request)) {
        return expect(abi::answer(bytes, extensions) == response, "the same request gets the same response");
    }
    expect_model_agrees(bytes, *response);
    if (!request) return;
    expect(abi::answer(abi::encode_request(*request)) == response, "the spelling of a request changes nothing");
}

}  // namespace

const Target abi_target{test_abi};

}  // namespace sanki::fuzz
