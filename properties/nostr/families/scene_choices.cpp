#include "properties/nostr/families/scene_choices.hpp"

#include <algorithm>

#include "properties/nostr/bundles.hpp"
#include "properties/nostr/levels.hpp"

namespace sanki::nostr {
namespace {

using DrawableBundle = std::vector<RowNumber>;

std::vector<DrawableBundle> bundles_at(Level level) {
    std::map<const Departure*, RowNumber> numbers;
    for (const Departure* row : departures()) numbers.emplace(row, RowNumber::of(numbers.size()));
    std::vector<DrawableBundle> found;
    for (const Bundle& bundle : bundled(departures())) {
        if (level_of(bundle.front()->rules) != level) continue;
        found.emplace_back();
        for (const Departure* row : bundle) found.back().push_back(numbers.at(row));
    }
    return found;
}

const DrawableBundle& pick_bundle(Random& random, Level level) {
    static const auto required = bundles_at(Level::Required);
    static const auto advisory = bundles_at(Level::Advisory);
    const auto& bundles = level == Level::Required ? required : advisory;
    return bundles[random.below(bundles.size())];
}

RowNumber pick_row(Random& random, Level level) { return random.pick(pick_bundle(random, level)); }

void add_bundle(Plan& plan, const DrawableBundle& bundle, bool may_stop_short) {
    for (Joining joining = Joining::NewBag; const RowNumber& row : bundle) {
        plan.push_back(AnyDeparture{.row = row, .joining = joining, .may_stop_short = may_stop_short});
        joining = Joining::SameBag;
    }
}

Origin pick_origin(Random& random) {
    return random.pick<Origin>({{Origin::Challenge, 6}, {Origin::Pairing, 3}, {Origin::Rematch, 1}});
}

/// The three longest games cost as much as many cases each.
Concluding draw_concluding(Random& random, unsigned size) {
    constexpr std::size_t up_to_the_mates = 8;
    const std::size_t all = endings().size();
    const auto reach = random.pick<std::size_t>({{up_to_the_mates, 75}, {all - 3, 20}, {size > 50 ? all : all - 3, 5}});
    return {.ending = random.below(reach),
            .concluder = random.pick(seats),
            .origin = pick_origin(random),
            .leaves_terms_open = random.percent(50),
            .claims = random.bytes<3>()};
}

/// Most games have one of a few settings, so that their events recur, and a verifier with a cache checks each once.
SceneSetting draw_setting(Random& random, unsigned percent_in_chess) {
    // Second plays ōgi in one and first plays xiongqi in the other.
    const auto mixed = random.pick<std::uint8_t>({{1, 35}, {6, 35}, {random.byte(), 30}});
    const Seat challenger = random.pick(seats);
    const bool is_usual = random.percent(85);
    // Attestations and entries multiply the signatures, and the rows that need them ask for them.
    return {.pairing = random.percent(percent_in_chess) ? std::uint8_t{0} : mixed,
            .attested = random.percent(30),
            .paired = random.percent(20),
            .challenger = challenger,
            .cast = is_usual ? static_cast<std::uint8_t>(challenger) : random.byte(),
            .move = is_usual ? std::uint8_t{0} : random.byte(),
            .lists_accepted = random.percent(50)};
}

enum class SceneTheme : std::uint8_t { Bundles, Together, TwoGames, Endings, ChangingBag };

}  // namespace

Setting setting_of(const Plan& plan) {
    const auto all = choices_of<SceneSetting>(plan);
    const SceneSetting last = all.empty() ? SceneSetting{} : all.back();
    return {.attested = last.attested,
            .origin = last.paired ? Origin::Pairing : Origin::Challenge,
            .variants = {{option(variants, last.pairing / 3), option(variants, last.pairing)}},
            .challenger = last.challenger,
            .cast = last.cast,
            .move = last.move,
            .lists_accepted = last.lists_accepted};
}

Plan draw_scene_plan(Random& random, unsigned size) {
    using enum SceneTheme;
    const auto theme =
        random.pick<SceneTheme>({{Bundles, 68}, {Together, 6}, {TwoGames, 5}, {Endings, 15}, {ChangingBag, 6}});
    const auto level = random.pick<Level>({{Level::Required, 88}, {Level::Advisory, 12}});
    Plan plan{draw_setting(random, theme == Endings ? 75 : 40)};
    // Enough for a default run to meet each bundle several times.
    const int bags = theme == Bundles ? 10 : theme == Endings ? 6 : 2;
    for (int count = 0; count < bags; ++count) {
        if (theme == Bundles) {
            const bool may_stop_short = random.percent(80);
            add_bundle(plan, pick_bundle(random, level), may_stop_short);
        } else if (theme == Endings) {
            plan.push_back(draw_concluding(random, size));
        } else {
            plan.push_back(AnyDeparture{.row = pick_row(random, level)});
        }
        if (theme == Together)
            plan.push_back(AnyDeparture{.row = pick_row(random, level), .joining = Joining::SameScene});
        if (theme == ChangingBag) plan.push_back(Withholding{.event = random.byte()});
        if (theme == TwoGames) {
            plan.push_back(OtherGame{.row = pick_row(random, level),
                                     .attested = random.percent(50),
                                     .origin = pick_origin(random),
                                     .cast = random.byte()});
        }
    }
    return plan;
}

}  // namespace sanki::nostr
