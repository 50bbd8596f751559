#include "suite/run/acceptance.hpp"

#include <algorithm>

#include "suite/support/rule_id.hpp"
#include "suite/support/text.hpp"

namespace sanki {
namespace {

/// What the run was given, less what it showed to be out of date.
KnownFailures surviving_entries(const RunResults& results) {
    const RunOptions& options = results.options;
    KnownFailures known = options.known;
    for (const std::string& id : results.stale_ids) known.ids.erase(id);
    if (options.selection.is_everything() && options.generates && !options.vector_paths.empty()) {
        std::erase_if(known.rules, [&](const std::string& rule) { return !results.excused_by_rule.contains(rule); });
    }
    return known;
}

/// Gives whether any rule was new.
bool add_generated_rules(const RunResults& results, KnownFailures& known) {
    bool grew = false;
    for (const FailureGroup& group : results.groups) {
        const bool was_shrunk =
            std::ranges::find(group.examples, Origin::Shrunk, &Failure::origin) != group.examples.end();
        if (group.outcome == Outcome::Failed && was_shrunk && is_rule_id(group.rule)) {
            grew = known.rules.insert(group.rule).second || grew;
        }
    }
    return grew;
}

auto unlisted(std::string_view cause) {
    return tl::unexpected("the known failures were not written, because " + std::string(cause));
}

}  // namespace

Result<KnownFailures> accept_failures(const RunResults& results, const Rerun& rerun) {
    if (results.ending != Ending::Completed) return unlisted("the run stopped early");
    KnownFailures known = surviving_entries(results);
    for (const VectorResult& vector : results.vector_results) {
        if (vector.outcome != Outcome::Failed) continue;
        const auto entry = parse_known_failures(vector.id, "");
        if (!entry || !entry->ids.contains(vector.id))
            return unlisted("a list cannot hold the id " + printable(vector.id));
        known.ids.insert(vector.id);
    }

    RunOptions again = results.options;
    again.vector_paths.clear();
    again.time.reset();
    again.cases = results.cases_drawn;
    std::optional<RunResults> repeated;
    for (const RunResults* last = &results; sum(last->generated)[Outcome::Failed] > 0; last = &*repeated) {
        if (!add_generated_rules(*last, known)) return unlisted("some generated failures name no rule");
        again.known = known;
        repeated = rerun(again);
        if (repeated->ending != Ending::Completed) return unlisted("a repeat of the generated cases stopped early");
    }
    return known;
}

}  // namespace sanki
