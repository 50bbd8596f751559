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

Json Departure::expected(const Scene& scene) const {
    Json stated{{"invalid", scene.invalid}};
    const auto id = [&](Role role) { return scene.ids.at(role).hex(); };
    if (!outcome.session.empty()) stated["sessions"][id(Role::Session)]["state"] = outcome.session;
    if (!outcome.rival.empty()) stated["sessions"][id(Role::Rival)]["state"] = outcome.rival;
    for (const auto& [role, state] : {std::pair(Role::Claim, outcome.claim), {Role::FollowUp, outcome.follow_up}}) {
        if (state.empty() || !scene.ids.contains(role)) continue;
        stated["conclusions"][id(role)] = state;
        if (state == "canonical") stated["sessions"][id(Role::Session)]["conclusion"] = id(role);
    }
    return stated;
}

const std::vector<std::span<const Departure>>& departure_tables() {
    static const std::vector tables{
        conclusion_departures(), timing_departures(),  ply_departures(),   session_departures(), term_departures(),
        challenge_departures(),  pairing_departures(), bag_departures(),   forgery_departures(), stand_in_departures(),
        foreign_departures(),    tag_departures(),     value_departures(), consent_departures(), rematch_departures(),
        clock_departures(),      race_departures()};
    return tables;
}

const std::vector<const Departure*>& departures() {
    static const auto all = [] {
        std::vector<const Departure*> rows;
        for (const auto table : departure_tables()) {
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
