#include "suite/run/excuses.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <optional>
#include <set>

#include "suite/support/sha256.hpp"

namespace sanki {
namespace {

/// A rule that the part rests on directly is preferred.
std::optional<std::string> entry_for_part(const KnownFailures& known, const Grounds& part, bool is_generated) {
    for (const bool is_indirect : {false, true}) {
        for (const Ground& ground : part) {
            if (ground.is_indirect != is_indirect) continue;
            if (auto entry = known.entry_for_rule(ground.rule, is_generated)) return entry;
        }
    }
    return std::nullopt;
}

/// The same for answers that agree (ABI-3), however they are spelt.
std::string fingerprint_of(const Reply& reply) {
    if (!reply) return std::string(breakdown_fingerprint);
    const Json value = parse_json(*reply);
    const auto code = error_code(value);
    const std::string meaning =
        value.is_discarded() ? *reply : (code ? Json{{"error", {{"code", *code}}}} : value).dump();
    return sha256_hex(meaning).substr(0, fingerprint_digits);
}

bool excuse_by_id(const KnownFailures& known, const Failure& failure, std::map<std::string, std::size_t>& excused) {
    const std::string entry = known.ids.contains(failure.id) ? failure.id : entry_for(failure);
    if (!known.ids.contains(entry)) return false;
    ++excused[entry];
    // While a vector shows the bug, another seed may show it too.
    for (const Grounds& part : failure.wrong_parts) {
        if (const auto rule = entry_for_part(known, part, true)) excused.try_emplace(*rule);
    }
    return true;
}

}  // namespace

bool excuse(const KnownFailures& known, Failure& failure, std::map<std::string, std::size_t>& excused) {
    if (!known.entries_for(failure.id).empty()) return excuse_by_id(known, failure, excused);
    if (known.rules.empty() || failure.is_breakdown()) return false;

    std::set<std::string> entries;
    std::erase_if(failure.wrong_parts, [&](const Grounds& part) {
        const auto entry = entry_for_part(known, part, failure.is_generated());
        if (entry) entries.insert(*entry);
        return entry.has_value();
    });
    if (!failure.wrong_parts.empty() || entries.empty()) {
        entries.clear();
        for (const std::string& rule : failure.rules) {
            const auto entry = known.entry_for_rule(rule, failure.is_generated());
            if (entry && entries.empty()) entries.insert(*entry);
        }
    }
    for (const std::string& entry : entries) ++excused[entry];
    return !entries.empty();
}

SetsAside set_aside_by(const KnownFailures& known, const RuleSystem& system) {
    if (known.rules.empty()) return {};
    return [&known, &system](const Evidence& evidence) {
        const Record record = record_of(system, evidence);
        const auto is_accepted = [&](const Grounds& part) { return entry_for_part(known, part, true).has_value(); };
        return !record.wrong_parts().empty() && std::ranges::all_of(record.wrong_parts(), is_accepted);
    };
}

std::string entry_for(const Failure& failure) {
    if (!failure.evidence.reply && !failure.is_breakdown()) return failure.id;
    return failure.id + fingerprint_mark + fingerprint_of(failure.evidence.reply);
}

}  // namespace sanki
