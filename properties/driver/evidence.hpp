#pragma once

#include <string>
#include <vector>

#include "properties/harness/rule_system.hpp"

namespace sanki {

/// How a reply stands to the right response.
enum class Match : std::uint8_t {
    Same,
    Respelt,  ///< The same value, but not in canonical form (ABI-6).
    Different,
};

/// `expected` is in canonical form, though an error may lack its message.
Match match(std::string_view expected, const Reply& reply);

/// An exchange that went wrong.
struct Evidence {
    std::string request;
    std::string expected;
    Reply reply;
};

/// Cuts a reply that is far longer than the right one, so that keeping evidence takes bounded memory.
Evidence make_evidence(std::string request, std::string expected, Reply reply);

/// Whether a planted fault gives the same wrong answer.
bool reproduces(const Fault& fault, const Evidence& evidence);

/// The record of a wrong answer, which has at least one wrong part. It has none if there was no response, or if the
/// reference does not give the expected one either.
Record record_of(const RuleSystem& system, const Evidence& evidence);

/// The first few rules that a wrong part of the answer rests on; ABI-1 if there was no response. From one case, this
/// is as much as can be said.
std::vector<std::string> blame(const RuleSystem& system, const Evidence& evidence);

/// Appends those of `more` that are not there yet.
void add_rules(std::vector<std::string>& rules, const std::vector<std::string>& more);

}  // namespace sanki
