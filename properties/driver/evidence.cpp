#include "properties/driver/evidence.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "properties/harness/repeated_member.hpp"

namespace sanki {

Match match(std::string_view expected, const Reply& reply) {
    if (!reply) return Match::Different;
    if (*reply == expected) return Match::Same;
    const Json actual = parse_json(*reply);
    if (!responses_agree(parse_json(expected), actual)) return Match::Different;
    if (error_code(actual) && actual.dump() == *reply) return Match::Same;
    return repeated_member(*reply) ? Match::Different : Match::Respelt;
}

Evidence make_evidence(std::string request, std::string expected, Reply reply) {
    const std::size_t limit = 2 * expected.size() + 16'384;
    if (reply && reply->size() > limit) reply = reply->substr(0, limit);
    return {std::move(request), std::move(expected), std::move(reply)};
}

bool reproduces(const Fault& fault, const Evidence& evidence) {
    if (!evidence.reply) return false;
    const std::string answer = fault.answer(evidence.request);
    // Where only the spelling is wrong, it is the spelling that must be the same.
    if (response_texts_agree(evidence.expected, *evidence.reply))
        return answer == *evidence.reply && answer != evidence.expected;
    return response_texts_agree(answer, *evidence.reply);
}

Record record_of(const RuleSystem& system, const Evidence& evidence) {
    if (!evidence.reply || system.retrace == nullptr || *evidence.reply == evidence.expected) return {};
    if (!response_texts_agree(evidence.expected, system.reference(evidence.request))) return {};
    const Json given = parse_json(*evidence.reply);
    const auto code = error_code(given);
    const bool refuses_a_good_request = code && code != "illegal" && !error_code(parse_json(evidence.expected));
    if (given.is_object() && !given.empty() && !refuses_a_good_request) {
        Record record = system.retrace(evidence.request, Given(given));
        if (!record.wrong_parts().empty()) return record;
    }
    Record record = system.retrace(evidence.request, {});
    record.fail_whole();
    return record;
}

std::vector<std::string> blame(const RuleSystem& system, const Evidence& evidence) {
    constexpr std::size_t most_rules = 4;
    if (!evidence.reply) return {"ABI-1"};
    const Record record = record_of(system, evidence);
    std::vector<std::string> rules;
    if (record.wrong_parts().empty()) return rules;
    for (const bool is_indirect : {false, true}) {
        for (const Ground& ground : record.wrong_parts().front()) {
            if (ground.is_indirect == is_indirect && rules.size() < most_rules)
                add_rules(rules, {std::string(ground.rule)});
        }
    }
    return rules;
}

void add_rules(std::vector<std::string>& rules, const std::vector<std::string>& more) {
    for (const std::string& rule : more) {
        if (std::ranges::find(rules, rule) == rules.end()) rules.push_back(rule);
    }
}

}  // namespace sanki
