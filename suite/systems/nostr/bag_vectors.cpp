#include "suite/systems/nostr/bag_vectors.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "properties/harness/fields.hpp"
#include "properties/nostr/bundles.hpp"
#include "properties/nostr/cast.hpp"
#include "properties/nostr/departures/tables.hpp"
#include "properties/nostr/levels.hpp"
#include "properties/nostr/spelling.hpp"
#include "properties/nostr/split.hpp"
#include "suite/systems/nostr/pairing_samples.hpp"
#include "suite/systems/nostr/vector_labels.hpp"

namespace sanki::nostr {
namespace {

constexpr Pairing chess_only{{Variant::Chess, Variant::Chess}};

/// The catalogue of version 1.1.0. A later row would change the groups, and so needs vectors of its own.
std::span<const Departure* const> grouped_rows() { return std::span(departures()).first(second_release_departures); }

std::string rules_of(const Bundle& rows) {
    std::string rules;
    for (const Departure* row : rows) rules.append(rules.empty() ? "" : " ").append(row->rules);
    return rules;
}

std::string phrases_of(const Bundle& rows) {
    std::string text;
    for (const Departure* row : rows) {
        if (!text.ends_with(row->phrase)) text.append(text.empty() ? "" : "; ").append(row->phrase);
    }
    return text;
}

bool touches(const Departure& row, Target target) {
    return std::ranges::any_of(row.changes, [&](const Edit& edit) { return (edit.target.roles & target.roles) != 0; });
}

void add_group(std::vector<NamedVector>& vectors, const Bundle& rows, const StatedBag& bag, std::string_view label,
               std::string_view heading) {
    const Departure& first = *rows.front();
    const bool is_played = bag.stated.contains("conclusions");
    const std::string result = is_played ? result_of(first.outcome) : "";
    NamedVector vector =
        vector_of("bags", rules_of(rows), first.phrase, result, encode_request(bag.request), bag.stated);
    if (!is_played) vector.note = fmt::format("{}.", first.phrase);
    if (rows.size() > 1) {
        vector.id += fmt::format("-and-{}-more", rows.size() - 1);
        vector.note = fmt::format("{}: {}.", heading, phrases_of(rows));
    }
    vector.id += fmt::format("/{}", label);
    vectors.push_back(std::move(vector));
}

void add_bundle(std::vector<NamedVector>& vectors, Setting setting, std::string_view label, const Bundle& rows) {
    using namespace words;
    const auto any_touches = [&](Target target) {
        return std::ranges::any_of(rows, [&](const Departure* row) { return touches(*row, target); });
    };
    setting.is_played = rows.front()->needs_play();
    // Open terms take less room, and leave the tags of a refused Game Session to be judged by themselves.
    setting.leaves_terms_open = !any_touches(proposals | rival) && (rows.size() > 1 || !any_touches(session));
    add_group(vectors, rows, side_by_side(setting, rows), label, "None of these counts");
}

void add_harmless(std::vector<NamedVector>& vectors, const Setting& setting, std::string_view label,
                  const Bundle& rows) {
    add_group(vectors, rows, all_at_once(setting, rows), label, "None of these keeps the game from being concluded");
}

template <class Predicate>
void add_rows(std::vector<NamedVector>& vectors, const Setting& setting, std::string_view label, bool mixes_rules,
              Predicate is_wanted) {
    Bundle rows;
    std::ranges::copy_if(grouped_rows(), std::back_inserter(rows),
                         [&](const Departure* row) { return !row->is_minor && is_wanted(*row); });
    Bundle alone;
    for (const Bundle& bundle : bundled(rows, mixes_rules)) {
        if (bundle.size() == 1) alone.push_back(bundle.front());
        if (bundle.size() > 1) add_bundle(vectors, setting, label, bundle);
    }
    for (const Bundle& group : harmless_together(alone)) {
        if (group.size() == 1) add_bundle(vectors, setting, label, group);
        if (group.size() > 1) add_harmless(vectors, setting, label, group);
    }
}

bool is_in(std::span<const Departure> table, const Departure& row) {
    return std::ranges::any_of(table, [&](const Departure& other) { return &other == &row; });
}

/// An advisory row that the topic `events` has is repeated only to show a rule that no row before it cites.
void add_every_row(std::vector<NamedVector>& vectors) {
    const auto released = std::span(departures()).first(first_release_departures);
    std::set<std::string> cited;
    add_rows(vectors, {.variants = chess_only}, "chess", false, [&](const Departure& row) {
        bool shows_new_rule = false;
        for (const std::string& rule : split(row.rules, ' ')) shows_new_rule |= cited.insert(rule).second;
        return shows_new_rule || level_of(row.rules) == Level::Required || std::ranges::count(released, &row) == 0;
    });
}

bool is_bundled(const Departure& row) { return bundled(std::array{&row, &row}).size() == 1; }

bool tests_one_of(const Departure& row, std::initializer_list<std::string_view> rules) {
    return std::ranges::count(rules, row.rule_under_test()) > 0;
}

/// How a tag is spelt is taken not to depend on the mode or the founding.
bool is_worth_crossing(const Departure& row) {
    return level_of(row.rules) == Level::Required && !is_in(tag_departures(), row) && !is_in(value_departures(), row);
}

/// Each mode may have code of its own, for whatever has a timing. Second challenges, which tells seats from roles.
void add_attested_rows(std::vector<NamedVector>& vectors) {
    using namespace words;
    const Setting setting{.attested = true, .variants = chess_only, .challenger = Seat::Second, .cast = 1};
    add_rows(vectors, setting, "chess-attested", true, [&](const Departure& row) {
        const bool sets_a_timing = std::ranges::any_of(
            row.changes, [](const Edit& edit) { return edit.verb == Verb::At || edit.verb == Verb::Untimed; });
        const bool is_about_time =
            sets_a_timing && tests_one_of(row, {"STAMP-1", "STAMP-4", "PLY-9", "C3425-8", "C3425-9", "C3425-12",
                                                "C3425-15", "C3425-16", "GS-9", "GS-10", "GS-12", "PAIR-6", "PAIR-7"});
        const bool is_refused = is_bundled(row) && (touches(row, ply) || tests_one_of(row, {"GS-7", "GS-8"}));
        return is_worth_crossing(row) && suited(setting, row.changes).attested && !suited({}, row.changes).attested &&
               (is_about_time || is_refused || tests_one_of(row, {"DC-4"}));
    });
}

/// So may each founding, for whatever concerns the terms and the Game Session.
void add_paired_rows(std::vector<NamedVector>& vectors) {
    using namespace words;
    const Setting setting{.origin = Origin::Pairing, .variants = chess_only, .cast = 2, .lists_accepted = true};
    add_rows(vectors, setting, "chess-paired", true, [&](const Departure& row) {
        const bool is_refused = is_bundled(row) && (row.rules.starts_with("GS-") || row.phrase == "No time control");
        const bool races = touches(row, rival) && !row.needs_play();
        return is_worth_crossing(row) && suited({.origin = Origin::Any}, row.changes).origin == Origin::Any &&
               (is_refused || races || tests_one_of(row, {"GS-9", "GS-12", "MAP-1"}));
    });
}

Bundle rows_called(std::span<const std::string_view> phrases) {
    Bundle rows;
    for (const std::string_view phrase : phrases) rows.push_back(&departure_called(phrase));
    return rows;
}

void add_every_pairing(std::vector<NamedVector>& vectors) {
    for (const Variant first : variants) {
        for (const Variant second : variants) {
            const Setting setting{.variants = {{first, second}}, .challenger = Seat::Second};
            const std::string label = slug_of(name(setting.variants));
            if (setting.variants == chess_only) continue;
            Bundle rows = rows_called(pairing_samples);
            if (setting.variants == Setting{}.variants) {
                // This pairing has nearly every row, but not those on events of other kinds.
                std::erase_if(rows, [](const Departure* row) { return row->rule_under_test() != "BAG-4"; });
            } else {
                add_harmless(vectors, setting, label, rows_called(harmless_samples));
                add_harmless(vectors, setting, label, rows_called(harmless_attested_samples));
            }
            for (const Bundle& bundle : bundled(rows, true)) add_bundle(vectors, setting, label, bundle);
        }
    }
}

void add_ending(std::vector<NamedVector>& vectors, const Setting& setting, std::string_view part, const Bundle& rows) {
    const StatedBag bag = side_by_side(setting, rows);
    const Verdict verdict = setting.ending->verdicts[setting.concluder];
    const std::string phrase = fmt::format("After {}, {}", setting.ending->phrase, part);
    const std::string result = fmt::format("The verdict for {} is {}, and the other player concludes rightly. {}.",
                                           name(setting.concluder), name(verdict.status), phrases_of(rows));
    NamedVector vector =
        vector_of("bags", "C3425-8 PLY-8 " + rules_of(rows), phrase, result, encode_request(bag.request), bag.stated);
    vector.id += setting.attested ? "/attested" : "/self-timed";
    vectors.push_back(std::move(vector));
}

/// Every ending with every constraint, in both modes and for both signers. The foundings take turns.
void add_endings(std::vector<NamedVector>& vectors) {
    constexpr std::pair<Origin, bool> foundings[] = {{Origin::Challenge, false},
                                                     {Origin::Pairing, true},
                                                     {Origin::Rematch, false},
                                                     {Origin::Challenge, true},
                                                     {Origin::Pairing, false}};
    for (std::size_t turn = 0; const Ending& ending : endings()) {
        const std::size_t number = turn / 2;
        for (const bool attested : {false, true}) {
            const auto [origin, is_open] = option(foundings, turn++);
            // Attested, the longest game would take 700 kB.
            if (attested && ending.contents.size() > 100) continue;
            const Setting setting{.attested = attested,
                                  .origin = origin,
                                  .variants = chess_only,
                                  .challenger = option(seats, number / 2),
                                  .cast = number,
                                  .leaves_terms_open = is_open,
                                  .ending = &ending,
                                  .concluder = option(seats, number + (attested ? 1 : 0))};
            const std::vector<Departure> claims = claims_for(setting);
            Bundle constraints;
            Bundle near;
            for (const Departure& row : claims)
                (row.rule_under_test() == "C3425-8" ? near : constraints).push_back(&row);
            // Several short games end in each of their statuses, and share the work between them.
            const bool is_short = ending.contents.size() < 8;
            const bool is_turn_of_near = attested == (number % 2 == 1);
            if (is_short && is_turn_of_near) {
                add_ending(vectors, setting, "claims that are nearly right", near);
                continue;
            }
            if (!is_short && !attested) constraints.insert(constraints.end(), near.begin(), near.end());
            add_ending(vectors, setting, "each constraint of a Conclusion", constraints);
        }
    }
}

/// Games of the same keys in other roles, which share nothing: not a mode, a timestamper, a clock or a rule system.
void add_two_games(std::vector<NamedVector>& vectors) {
    const auto add = [&](std::string_view phrase, const Setting& one, std::string_view row, const Setting& other) {
        const Departure& clean = *departures().front();
        const Departure& second = departure_called(row);
        const std::array scenes{stage(one, clean.edits()), stage(other, second.edits())};
        Json stated = clean.expected(scenes[0]);
        stated.merge_patch(second.expected(scenes[1]));
        vectors.push_back(vector_of("bags", fmt::format("BAG-5 {}", second.rules), phrase, "Each is judged by itself.",
                                    encode_request(joined(scenes).request), stated));
    };
    const Setting plain{.variants = chess_only};
    const Setting attested{.attested = true, .variants = chess_only};
    const Setting swapped{.variants = chess_only, .cast = 1};
    const Setting recast{.attested = true, .variants = chess_only, .cast = 2};
    add("Two games in swapped seats", plain, "Later Conclusion with the smaller id", swapped);
    add("A self-timed game and an attested one", plain, "Conclusion without an attestation", recast);
    add("An attested game and a self-timed one", recast, "Conclusion that the relay has not accepted", plain);
    add("Two games with different timestampers", attested, "Later Conclusion with the smaller id", recast);
    add("Two games with different time controls", plain, "Period a second too short for the move", swapped);
    add("Two games, one under rules that are not held", plain, "Game under other rules than those held", swapped);
    add("Two games, one of them non-conforming", plain, "Game Session a second after the deadline", swapped);
}

/// A bag may be read by other code than a single event.
void add_spelt_bags(std::vector<NamedVector>& vectors) {
    const Event note{.created_at = 1'800'000'000, .kind = EventKind{1}, .tags = {{"t", "sanki"}}, .content = "hello"};
    std::map<std::string, std::pair<JudgeRequest, Json>> by_rule;
    for (const Spelling& row : spellings()) {
        auto& [bag, invalid] = by_rule[split(row.rules, ' ').front()];
        if (!row.valid) invalid.push_back(bag.events.size());
        bag.events.push_back(spell(row, note, *Cast::number(0).players[Seat::First], bag.events.size() % 2 == 1));
    }
    for (const auto& [rule, asked] : by_rule) {
        const auto& [bag, invalid] = asked;
        vectors.push_back(vector_of("bags", rule + " WOP-5", "Every spelling in one bag",
                                    "It holds the texts that the topic `events` has under this rule.",
                                    encode_request(bag), {{"invalid", invalid.is_null() ? Json::array() : invalid}}));
    }
    vectors.push_back(vector_of("bags", "WOP-5 WOP-6 WOP-7", "Empty bag", "The three members are there, and empty.",
                                encode_request(JudgeRequest{}),
                                Json::parse(R"({"conclusions":{},"invalid":[],"sessions":{}})")));
}

/// Where nothing else is in the bag, no later check can hide a slip in reading the event by itself.
void add_lone_events(std::vector<NamedVector>& vectors) {
    using namespace words;
    const auto add = [&](std::string_view name, Target target, const Outcome& refused, std::array<Edit, 2> isolation) {
        std::vector<Scene> scenes;
        for (const Departure* row : grouped_rows()) {
            const Setting setting{.variants = chess_only, .is_played = refused != session_refused};
            const Setting needed = suited(setting, row->changes);
            if (row->outcome != refused || needed.attested || needed.origin != Origin::Challenge) continue;
            if (!touches(*row, target) || touches(*row, {~target.roles})) continue;
            if (row->rules.find("TAG-") != std::string_view::npos || tests_one_of(*row, {"GS-8", "POW-3", "POW-4"}))
                continue;
            std::vector<Edit> edits(row->changes.begin(), row->changes.end());
            edits.insert(edits.end(), isolation.begin(), isolation.end());
            scenes.push_back(stage(setting, edits));
        }
        constexpr std::size_t per_bag = 4 * max_bundle_size;
        for (std::size_t start = 0; start < scenes.size(); start += per_bag) {
            const Scene bag = joined(std::span(scenes).subspan(start, std::min(per_bag, scenes.size() - start)));
            vectors.push_back(vector_of("bags", refused == session_refused ? "GS-13" : "C3425-17",
                                        fmt::format("Faulty {} by themselves, part {}", name, (start / per_bag) + 1),
                                        "Each is non_conforming if it alone shows that, and otherwise unverified.",
                                        encode_request(bag.request), {{"invalid", bag.invalid}}));
        }
    };
    add("Game Sessions", session, session_refused, {founding.absent(), hold_none});
    add("Conclusions", claim, claim_refused, {(founding | session | ply).absent(), hold_none});
}

}  // namespace

void add_bag_vectors(std::vector<NamedVector>& vectors) {
    add_every_row(vectors);
    add_attested_rows(vectors);
    add_paired_rows(vectors);
    add_endings(vectors);
    add_two_games(vectors);
    add_spelt_bags(vectors);
    add_lone_events(vectors);
    add_every_pairing(vectors);
}

}  // namespace sanki::nostr
