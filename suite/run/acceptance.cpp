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
    // A vector that fails in a new way gets a new entry.
    for (const std::string& entry : results.to_accept.ids) {
        for (const std::string& old : options.known.entries_for(entry.substr(0, entry.rfind(fingerprint_mark))))
            known.ids.erase(old);
    }
    if (options.selection.is_everything() && options.generates && !options.vector_paths.empty()) {
        std::erase_if(known.rules, [&](const std::string& rule) { return !results.excused.contains(rule); });
    }
    return known;
}

/// Gives whether any entry was new.
bool add_entries(const KnownFailures& more, KnownFailures& known) {
    const std::size_t before = known.ids.size() + known.rules.size();
    known.ids.insert(more.ids.begin(), more.ids.end());
    known.rules.insert(more.rules.begin(), more.rules.end());
    return known.ids.size() + known.rules.size() > before;
}

auto unlisted(std::string_view cause) {
    return tl::unexpected("the known failures were not written, because " + std::string(cause));
}

}  // namespace

Result<KnownFailures> accept_failures(const RunResults& results, const Rerun& rerun) {
    if (results.ending != Ending::Completed) return unlisted("the run stopped early");
    KnownFailures known = surviving_entries(results);
    for (const std::string& id : results.to_accept.ids) {
        const auto entry = parse_known_failures(id, "");
        if (!entry || !entry->ids.contains(id)) return unlisted("a list cannot hold the id " + printable(id));
    }
    add_entries(results.to_accept, known);
    if (sum(results.generated)[Outcome::Failed] == 0) return known;

    RunOptions again = results.options;
    again.vector_paths.clear();
    again.enumeration = {};
    again.time.reset();
    again.time_limit.reset();
    again.cases = results.cases_drawn;
    again.shrinks = false;
    while (true) {
        again.known = known;
        const RunResults repeated = rerun(again);
        if (repeated.ending != Ending::Completed) return unlisted("a repeat of the generated cases stopped early");
        if (sum(repeated.generated)[Outcome::Failed] == 0) return known;
        if (!add_entries(repeated.to_accept, known)) return unlisted("some generated failures rest on no rule");
    }
}

}  // namespace sanki
