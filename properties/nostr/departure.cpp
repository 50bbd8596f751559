#include "properties/nostr/departure.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "properties/nostr/departures/tables.hpp"

namespace sanki::nostr {

std::vector<Edit> Departure::edits() const {
    std::vector<Edit> all(changes.begin(), changes.end());
    if (!outcome.follow_up.empty()) all.push_back(words::follow_up.include());
    return all;
}

bool Departure::needs_play() const {
    using namespace words;
    if (outcome == session_refused) return false;
    const auto is_in_play = [](const Edit& edit) {
        return (edit.target.roles & (junk | ply | twin | reply | claim | follow_up | note).roles) != 0;
    };
    const auto tests = [&](std::string_view start) { return rules.starts_with(start); };
    const bool only_admits = std::ranges::any_of(std::array{"RS-", "DC-", "OC-", "PAIR-", "POW-", "TAG-6", "TAG-7",
                                                            "MATCH-3", "GS-9", "GS-10", "GS-11", "TOLD-3"},
                                                 tests);
    const bool conforms = outcome.claim == "canonical" || outcome == session_superseded;
    return !only_admits || !conforms || std::ranges::any_of(changes, is_in_play);
}

Json Departure::expected(const Scene& scene) const {
    Json stated{{"invalid", scene.invalid}};
    const auto id = [&](Role role) { return scene.ids.at(role).hex(); };
    const bool stops_short = outcome.session == "concluded" && !scene.ids.contains(Role::Claim);
    if (!outcome.session.empty())
        stated["sessions"][id(Role::Session)]["state"] = stops_short ? "open" : outcome.session;
    if (!outcome.rival.empty()) stated["sessions"][id(Role::Rival)]["state"] = outcome.rival;
    for (const auto& [role, state] : {std::pair(Role::Claim, outcome.claim), {Role::FollowUp, outcome.follow_up}}) {
        if (state.empty() || !scene.ids.contains(role)) continue;
        stated["conclusions"][id(role)] = state;
        if (state == "canonical") stated["sessions"][id(Role::Session)]["conclusion"] = id(role);
    }
    return stated;
}

const std::vector<const Departure*>& departures() {
    static const auto all = [] {
        std::vector<const Departure*> rows;
        for (const auto table :
             {conclusion_departures(), timing_departures(), ply_departures(), session_departures(), term_departures(),
              challenge_departures(), pairing_departures(), bag_departures(), forgery_departures(),
              stand_in_departures(), foreign_departures(), tag_departures(), value_departures(), consent_departures(),
              rematch_departures(), clock_departures(), race_departures()}) {
            for (const Departure& row : table) rows.push_back(&row);
        }
        return rows;
    }();
    return all;
}

const Departure& departure_called(std::string_view phrase) {
    const auto found = std::ranges::find(departures(), phrase, &Departure::phrase);
    if (found == departures().end()) throw std::logic_error("no departure is called " + std::string(phrase));
    return **found;
}

std::optional<std::string> first_difference(const Json& stated, const Json& response) {
    if (!stated.is_object() || !response.is_object())
        return stated == response ? std::nullopt : std::optional<std::string>("");
    for (const auto& member : stated.items()) {
        const auto found = response.find(member.key());
        const auto below = found == response.end() ? "" : first_difference(member.value(), *found);
        if (below) return "/" + member.key() + *below;
    }
    return std::nullopt;
}

}  // namespace sanki::nostr
