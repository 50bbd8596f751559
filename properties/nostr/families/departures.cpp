#include <nlohmann/json.hpp>

#include "properties/nostr/departure.hpp"
#include "properties/nostr/families/families.hpp"
#include "properties/nostr/levels.hpp"
#include "properties/nostr/own_decisions.hpp"
#include "properties/nostr/split.hpp"

namespace sanki::nostr {
namespace {

enum class SceneChoice : std::uint8_t { Setting, Departure, Further, Last = Further };

/// The last one in a plan holds for all its scenes.
struct SceneSetting {
    static constexpr SceneChoice kind = SceneChoice::Setting;
    Byte pairing{};
    Flag attested{};
    Flag paired{};
    OneOf<seats> challenger{};
    Byte cast{};
    Byte move{};
    Flag lists_accepted{};
};

struct RowNumber {
    Byte low{};
    Byte high{};

    static RowNumber of(std::size_t row) { return {row, row >> 8}; }
    std::size_t operator*() const { return low | high << 8; }
};

/// Opens a scene.
struct FirstDeparture {
    static constexpr SceneChoice kind = SceneChoice::Departure;
    RowNumber row{};
};

/// One more in the open scene.
struct FurtherDeparture {
    static constexpr SceneChoice kind = SceneChoice::Further;
    RowNumber row{};
};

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

class DepartureCase final : public Scenario {
  public:
    struct Staged {
        std::vector<const Departure*> rows;
        Scene scene{};
        std::string request{};
    };

    explicit DepartureCase(const Plan& plan) : setting_(setting_of(plan)) {
        for (const Choice& choice : plan) {
            if (choice.is<SceneSetting>()) continue;
            if (choice.is<FirstDeparture>() || scenes.empty()) scenes.emplace_back();
            scenes.back().rows.push_back(option(departures(), *choice.as<RowNumber>()));
        }
        if (scenes.empty()) scenes.push_back({{departures().front()}});
        for (Staged& staged : scenes) {
            std::vector<Edit> edits;
            for (const Departure* row : staged.rows) std::ranges::copy(row->edits(), std::back_inserter(edits));
            staged.scene = stage(setting_, edits);
            staged.request = encode_request(staged.scene.request);
            for (const Departure* row : staged.rows) level_ = std::max(level_, level_of(row->rules));
            if (staged.rows.size() > 1) level_ = std::max(level_, level_of(own_decisions_behind(staged.scene.request)));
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
    // Attestations and entries multiply the signatures, and the rows that need them ask for them.
    Plan plan{SceneSetting{.pairing = random.byte(),
                           .attested = random.percent(25),
                           .paired = random.percent(15),
                           .challenger = random.pick(seats),
                           .cast = random.byte(),
                           .move = random.byte(),
                           .lists_accepted = random.percent(50)}};
    const auto& rows = random.percent(85) ? required : advisory;
    for (int count = 0; count < 5; ++count) plan.push_back(FirstDeparture{RowNumber::of(random.pick(rows))});
    for (int count = random.percent(30) ? random.between(1, 2) : 0; count > 0; --count) {
        plan.push_back(FurtherDeparture{RowNumber::of(random.pick(rows))});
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
