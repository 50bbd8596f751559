#include "fuzz/oracle.hpp"

#include <cstdio>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "engine/abi/kernel.hpp"
#include "properties/harness/json.hpp"
#include "properties/kernel/model/model.hpp"
#include "properties/kernel/model/planted.hpp"
#include "suite/support/rule_id.hpp"
#include "suite/support/text.hpp"

namespace sanki::fuzz {
namespace {

std::string explained(std::string_view label, std::string_view bytes) {
    return std::string("\n").append(label) + printable(bytes, 20'000);
}

/// An unknown name ends the process with the catalogue on stdout, one name and rule a line.
std::optional<std::size_t> fault_from_environment() {
    const char* const name = std::getenv("SANKI_FUZZ_FAULT");
    if (name == nullptr) return std::nullopt;
    std::string catalogue;
    for (std::size_t index = 0; index < model::fault_count; ++index) {
        const model::FaultEntry& fault = model::fault_at(index);
        if (fault.name == name) return index;
        catalogue.append(fault.name).append(" ").append(fault.rule) += '\n';
    }
    std::fputs("SANKI_FUZZ_FAULT must name one of the model's faults:\n", stderr);
    std::fputs(catalogue.c_str(), stdout);
    std::fflush(stdout);
    std::_Exit(2);
}

}  // namespace

void expect(bool holds, std::string_view claim) {
    if (!holds) throw Discrepancy(std::string("it is not true that ").append(claim));
}

void expect_cites_rule(const Reason& reason) {
    expect(is_rule_id(reason.rule) && !reason.text.empty(), "a refusal cites a rule and gives a cause");
}

void expect_canonical(std::string_view response) {
    const Json value = parse_json(response);
    // The JSON library sorts members and escapes strings as ABI-6 and ABI-7 ask.
    expect(value.is_object() && value.dump() == response, "a response is one canonical JSON object");
    if (!value.contains("error")) return;
    const Json& error = value["error"];
    expect(value.size() == 1 && error.size() == 2 && error_code(value) && error.at("message").is_string(),
           "an error is a code and a message");
}

void expect_agreement(std::string_view request, std::string_view reference, std::string_view other) {
    if (response_texts_agree(reference, other)) return;
    throw Discrepancy("the answers differ" + explained("request:   ", request) + explained("reference: ", reference) +
                      explained("other:     ", other));
}

void expect_model_agrees(std::string_view request, std::string_view reference) {
    static const auto fault = fault_from_environment();
    const model::Planting planting(fault ? model::FaultSet().set(*fault) : model::Planting::current());
    expect_agreement(request, reference, model::answer(request));
}

void expect_model_agrees(std::string_view request) { expect_model_agrees(request, abi::answer(request).value_or("")); }

}  // namespace sanki::fuzz
