#include "properties/nostr/bundles.hpp"

#include <algorithm>

#include "properties/nostr/departures/tables.hpp"
#include "properties/nostr/levels.hpp"

namespace sanki::nostr {
namespace {

/// Whether the edit gives its event another id, and changes nothing else.
bool only_rewrites(const Edit& edit) {
    using enum Verb;
    constexpr std::array verbs{Include, Add,    Drop,    Replace, Repeat,   Set,       Cut,  Precede, Follow,
                               Reverse, Recast, Content, Scores,  SignedBy, Delegated, Kind, Bits};
    return std::ranges::count(verbs, edit.verb) > 0;
}

bool edits_only(const Departure& row, Target target, std::optional<Part> part) {
    return std::ranges::all_of(row.changes, [&](const Edit& edit) {
        return only_rewrites(edit) && (edit.target.roles & ~target.roles) == 0 &&
               (edit.target.roles == 0 || part.value_or(edit.target.part) == edit.target.part);
    });
}

/// What the row refuses, if that can stand beside others of its sort.
std::optional<std::pair<Role, Part>> refused_by(const Departure& row) {
    using namespace words;
    const auto refuses = [&](Role role, Part part, std::initializer_list<Outcome> outcomes) {
        return edits_only(row, the(role), part) && std::ranges::count(outcomes, row.outcome) > 0;
    };
    // A sound Ply that makes no offer could take the slot from a faulty one that does.
    const bool edits_offer = std::ranges::count(row.changes, "draw", &Edit::text) > 0;
    if (row.outcome == session_refused && edits_only(row, all_terms | ply | claim, std::nullopt)) {
        return std::pair{Role::Session, Part::Itself};
    }
    if (refuses(Role::Claim, Part::Itself, {claim_refused, claim_absent})) return std::pair{Role::Claim, Part::Itself};
    if (refuses(Role::Ply, Part::Itself, {stays_open}) && !edits_offer) return std::pair{Role::Ply, Part::Itself};
    if (refuses(Role::Reply, Part::Itself, {stands})) return std::pair{Role::Reply, Part::Itself};
    for (const Role role : {Role::Founding, Role::Session, Role::Ply, Role::Claim}) {
        if (refuses(role, Part::Stamp, {session_pending, stays_open, claim_pending}))
            return std::pair{role, Part::Stamp};
    }
    return std::nullopt;
}

/// What the row makes of a setting.
std::pair<Mode, Origin> demands_of(const Departure& row) {
    const bool if_self_timed = suited({.attested = false}, row.changes).attested;
    const bool if_attested = suited({.attested = true}, row.changes).attested;
    const Mode mode = if_self_timed != if_attested ? Mode::Any : if_attested ? Mode::Attested : Mode::SelfTimed;
    return {mode, suited({.origin = Origin::Any}, row.changes).origin};
}

}  // namespace

std::vector<Bundle> bundled(std::span<const Departure* const> rows, bool mixes_rules) {
    using Sort = std::tuple<std::pair<Role, Part>, std::pair<Mode, Origin>, Level, std::string_view>;
    std::map<Sort, std::size_t> filling;
    std::vector<Bundle> bundles;
    for (const Departure* row : rows) {
        const auto refused = refused_by(*row);
        if (!refused) {
            bundles.push_back({row});
            continue;
        }
        const Sort sort{*refused, demands_of(*row), level_of(row->rules), mixes_rules ? "" : row->rule_under_test()};
        const auto open = filling.find(sort);
        if (open == filling.end() || bundles[open->second].size() == max_bundle_size) {
            filling[sort] = bundles.size();
            bundles.emplace_back();
        }
        bundles[filling[sort]].push_back(row);
    }
    return bundles;
}

StatedBag side_by_side(const Setting& setting, std::span<const Departure* const> rows) {
    std::vector<Scene> scenes;
    Json stated = Json::object();
    for (const Departure* row : rows) {
        stated.merge_patch(row->expected(scenes.emplace_back(stage(setting, row->edits()))));
    }
    Scene whole = scenes.size() == 1 ? std::move(scenes.front()) : joined(scenes);
    stated["invalid"] = whole.invalid;
    return {std::move(whole.request), std::move(stated)};
}

std::vector<Departure> claims_for(const Setting& setting) {
    std::vector<Departure> rows;
    std::ranges::copy_if(claim_departures(), std::back_inserter(rows), [&](const Departure& row) {
        const Setting needed = suited(setting, row.changes);
        return needed.attested == setting.attested && needed.origin == setting.origin;
    });
    std::ranges::copy(near_misses(*setting.ending, setting.concluder), std::back_inserter(rows));
    return rows;
}

}  // namespace sanki::nostr
