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
    if (refuses(Role::Junk, Part::Itself, {stands})) return std::pair{Role::Junk, Part::Itself};
    for (const Role role : {Role::Founding, Role::Session, Role::Ply, Role::Claim}) {
        if (refuses(role, Part::Stamp, {session_pending, stays_open, claim_pending}))
            return std::pair{role, Part::Stamp};
    }
    return std::nullopt;
}

/// What the edits make of a setting.
std::pair<Mode, Origin> demands_of(std::span<const Edit> edits) {
    const bool if_self_timed = suited({.attested = false}, edits).attested;
    const bool if_attested = suited({.attested = true}, edits).attested;
    const Mode mode = if_self_timed != if_attested ? Mode::Any : if_attested ? Mode::Attested : Mode::SelfTimed;
    return {mode, suited({.origin = Origin::Any}, edits).origin};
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
        const Sort sort{*refused, demands_of(row->changes), level_of(row->rules),
                        mixes_rules ? "" : row->rule_under_test()};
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

std::vector<Bundle> harmless_together(std::span<const Departure* const> rows) {
    using namespace words;
    const auto roles_of = [](const Bundle& group) {
        std::uint32_t roles = 0;
        for (const Departure* row : group) {
            for (const Edit& edit : row->changes) roles |= edit.target.roles;
        }
        return roles;
    };
    // A time control, or a claim of another verdict, bears on the events that other rows edit.
    const auto can_join = [](const Departure& row) {
        const auto is_local = [](const Edit& edit) {
            return edit.verb != Verb::Scores && !edit.text.starts_with("time_control") &&
                   !edit.text.starts_with("start_at");
        };
        return row.outcome == stands && std::ranges::all_of(row.changes, is_local) &&
               edits_only(row, rule_system | all_terms | ply | claim | note, std::nullopt);
    };
    const auto demands_of_all = [](const Bundle& group) {
        std::vector<Edit> edits;
        for (const Departure* row : group) edits.insert(edits.end(), row->changes.begin(), row->changes.end());
        return demands_of(edits);
    };
    std::vector<Bundle> groups;
    for (const Departure* row : rows) {
        const auto fits = [&](const Bundle& group) {
            const auto [mode, origin] = demands_of(row->changes);
            const auto [group_mode, group_origin] = demands_of_all(group);
            return can_join(*group.front()) && (roles_of(group) & roles_of({row})) == 0 &&
                   level_of(group.front()->rules) == level_of(row->rules) &&
                   (mode == Mode::Any || group_mode == Mode::Any || mode == group_mode) &&
                   (origin == Origin::Any || group_origin == Origin::Any || origin == group_origin);
        };
        const auto group = can_join(*row) ? std::ranges::find_if(groups, fits) : groups.end();
        (group == groups.end() ? groups.emplace_back() : *group).push_back(row);
    }
    return groups;
}

StatedBag all_at_once(const Setting& setting, std::span<const Departure* const> rows) {
    std::vector<Edit> edits;
    for (const Departure* row : rows) std::ranges::copy(row->edits(), std::back_inserter(edits));
    Scene scene = stage(setting, edits);
    Json stated = rows.front()->expected(scene);
    return {std::move(scene.request), std::move(stated)};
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
