#include <nlohmann/json.hpp>

#include "properties/kernel/generators/game_choice.hpp"
#include "properties/nostr/departure.hpp"
#include "properties/nostr/families/families.hpp"
#include "properties/nostr/levels.hpp"

namespace sanki::nostr {
namespace {

enum class SceneChoice : std::uint8_t {
    Setting,    ///< pairing, mode, origin, challenger, cast, move, whether accepted ids are listed
    Departure,  ///< row (2); it opens a scene
    Further,    ///< row (2); one more departure in the open scene
    Last = Further,
};

Setting setting_of(const Plan& plan) {
    Choice last;
    for (const Choice& choice : plan) {
        if (member<SceneChoice>(choice.kind) == SceneChoice::Setting) last = choice;
    }
    const auto& values = last.values;
    return {.attested = values[1] % 2 == 1,
            .origin = option(std::array{Origin::Challenge, Origin::Pairing}, values[2]),
            .variants = {{option(variants, values[0] / 3), option(variants, values[0])}},
            .challenger = option(seats, values[3]),
            .cast = values[4],
            .move = values[5],
            .lists_accepted = values[6] % 2 == 1};
}

const Departure* row_of(const Choice& choice) { return option(departures(), choice.values[0] | choice.values[1] << 8); }

class DepartureCase final : public Scenario {
  public:
    struct Staged {
        std::vector<const Departure*> rows;
        Scene scene{};
        std::string request{};
    };

    explicit DepartureCase(const Plan& plan) : setting_(setting_of(plan)) {
        for (const Choice& choice : plan) {
            const auto kind = member<SceneChoice>(choice.kind);
            if (kind == SceneChoice::Setting) continue;
            if (kind == SceneChoice::Departure || scenes.empty()) scenes.emplace_back();
            scenes.back().rows.push_back(row_of(choice));
        }
        if (scenes.empty()) scenes.push_back({{departures().front()}});
        for (Staged& staged : scenes) {
            std::vector<Edit> edits;
            for (const Departure* row : staged.rows) std::ranges::copy(row->edits(), std::back_inserter(edits));
            staged.scene = stage(setting_, edits);
            staged.request = encode_request(staged.scene.request);
            // Only our own C3425-17 and GS-12 say what two departures come to.
            level_ = std::max(level_, staged.rows.size() > 1 ? Level::Advisory : level_of(staged.rows[0]->rules));
        }
    }

    std::vector<Question> questions() const override {
        std::vector<Question> all;
        all.reserve(scenes.size());
        for (const Staged& staged : scenes) all.push_back({"judge_events", staged.request});
        return all;
    }
    std::vector<std::string> classes() const override {
        std::vector<std::string> reached;
        for (const Staged& staged : scenes) {
            const Outcome& outcome = staged.rows[0]->outcome;
            if (staged.rows.size() > 1) {
                reached.emplace_back("nostr/several-departures");
                continue;
            }
            if (!outcome.session.empty()) reached.push_back("nostr/session-" + std::string(outcome.session));
            if (!outcome.claim.empty()) reached.push_back("nostr/conclusion-" + std::string(outcome.claim));
        }
        return reached;
    }
    Level level() const override { return level_; }
    std::string pairing() const override { return name(setting_.variants); }
    std::vector<std::string> rules() const override {
        std::vector<std::string> tested;
        if (scenes.size() > 1) return tested;
        for (const Departure* row : scenes[0].rows) tested.push_back(split(row->rules, ' ').front());
        return tested;
    }

    std::vector<Staged> scenes;

  private:
    Setting setting_;
    Level level_ = Level::Required;
};

Finding one_departure_one_state(Probe& probe, const DepartureCase& departures) {
    const auto& staged = departures.scenes.front();
    if (staged.rows.size() > 1) return std::nullopt;
    const Departure& row = *staged.rows.front();
    const auto place = first_difference(row.expected(staged.scene), probe.ask(staged.request));
    if (!place) return std::nullopt;
    return Violation{"the answer is wrong at " + *place + " for this case: " + std::string(row.phrase)};
}

/// The numbers of the rows of one level.
std::vector<std::size_t> rows_at(Level level) {
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < departures().size(); ++row) {
        if (level_of(departures()[row]->rules) == level) rows.push_back(row);
    }
    return rows;
}

Plan draw_departures(Random& random, unsigned /*size*/) {
    static const auto required = rows_at(Level::Required);
    static const auto advisory = rows_at(Level::Advisory);
    Plan plan{choose_with_seed(random, SceneChoice::Setting)};
    // Attestations and entries multiply the signatures, and the rows that need them ask for them.
    plan[0].values[1] = random.percent(25) ? 1 : 0;
    plan[0].values[2] = random.percent(15) ? 1 : 0;
    const auto add = [&](SceneChoice kind, std::size_t row) { plan.push_back(choose(kind, row, row >> 8)); };
    const bool is_required = random.percent(35);
    for (int count = 0; count < 5; ++count) add(SceneChoice::Departure, random.pick(is_required ? required : advisory));
    if (!is_required && random.percent(50)) {
        add(SceneChoice::Departure, random.below(departures().size()));
        for (int count = random.between(1, 2); count > 0; --count)
            add(SceneChoice::Further, random.below(departures().size()));
    }
    return plan;
}

}  // namespace

Family departure_family() {
    return {
        .name = "departures",
        .share = 4,
        .kinds = static_cast<std::uint8_t>(SceneChoice::Last) + 1,
        .draw = draw_departures,
        .build = [](const Plan& plan) -> std::unique_ptr<Scenario> { return std::make_unique<DepartureCase>(plan); },
        .laws = {{"wire-one-departure",
                  "One broken rule gives an event exactly the state that the rules name, and the next right "
                  "Conclusion takes the slot.",
                  {"C3425-17", "C3425-14", "GS-12"},
                  {"judge_events"},
                  on(one_departure_one_state)}},
        .laws_per_case = 1,
        .classes = {"nostr/several-departures", "nostr/session-concluded", "nostr/session-open",
                    "nostr/session-pending", "nostr/session-unverified", "nostr/session-superseded",
                    "nostr/session-non_conforming", "nostr/conclusion-canonical", "nostr/conclusion-conforming",
                    "nostr/conclusion-non_conforming", "nostr/conclusion-pending", "nostr/conclusion-unverified"},
        .pairing_of = [](const Plan& plan) { return name(setting_of(plan).variants); },
    };
}

}  // namespace sanki::nostr
