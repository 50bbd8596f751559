#include <algorithm>
#include <deque>
#include <nlohmann/json.hpp>

#include "properties/nostr/bundles.hpp"
#include "properties/nostr/families/families.hpp"
#include "properties/nostr/families/scene_choices.hpp"
#include "properties/nostr/levels.hpp"
#include "properties/nostr/own_decisions.hpp"

namespace sanki::nostr {
namespace {

/// Departures that are made together, in one game.
struct PlannedScene {
    Setting setting;
    std::vector<const Departure*> rows;
};

/// One request: the events of its scenes, or those of the request before it, less one or not.
struct PlannedBag {
    std::vector<PlannedScene> scenes{};
    std::optional<std::size_t> withheld{};
};

class DepartureCase final : public Scenario {
  public:
    struct Staged {
        JudgeRequest bag;
        std::string request{};
        Json stated{};  ///< Null unless its rows say what must come of it.
        std::string_view phrase{};
    };

    explicit DepartureCase(const Plan& plan) : setting_(setting_of(plan)) {
        for (const Choice& choice : plan) follow(choice);
        if (planned_.empty()) planned_.push_back({{{setting_, {departures().front()}}}});
        for (const PlannedBag& bag : planned_) add(bag);
    }

    std::vector<Question> questions() const override {
        std::vector<Question> all;
        all.reserve(bags.size());
        for (const Staged& staged : bags) all.push_back({"judge_events", staged.request});
        return all;
    }
    std::vector<std::string> classes() const override { return classes_; }
    Level level() const override {
        if (!level_) level_ = find_level();
        return *level_;
    }
    std::string pairing() const override { return name(setting_.variants); }
    std::vector<std::string> rules() const override {
        std::vector<std::string> tested;
        if (planned_.size() > 1) return tested;
        for (const PlannedScene& scene : planned_.front().scenes) {
            for (const Departure* row : scene.rows) {
                if (std::ranges::count(tested, row->rule_under_test()) == 0)
                    tested.emplace_back(row->rule_under_test());
            }
        }
        return tested;
    }

    std::vector<Staged> bags;

  private:
    void follow(const Choice& choice) {
        if (choice.is<FirstDeparture>() || choice.is<FurtherDeparture>()) {
            const Departure* row = departures()[*choice.as<RowNumber>() % first_release_departures];
            depart(row, choice.is<FirstDeparture>() ? Joining::NewBag : Joining::SameScene, setting_);
        } else if (choice.is<AnyDeparture>()) {
            const auto chosen = choice.as<AnyDeparture>();
            Setting setting = setting_;
            const Departure* row = departures()[*chosen.row % second_release_departures];
            setting.is_played = !chosen.may_stop_short || row->needs_play();
            depart(row, chosen.joining, setting);
        } else if (choice.is<OtherGame>()) {
            const auto other = choice.as<OtherGame>();
            Setting setting = setting_;
            setting.attested = other.attested;
            setting.origin = other.origin;
            setting.cast = other.cast;
            depart(departures()[*other.row % second_release_departures], Joining::SameBag, setting);
            classes_.emplace_back("nostr/two-games");
        } else if (choice.is<Concluding>()) {
            conclude(choice.as<Concluding>());
        } else if (choice.is<Withholding>() && !planned_.empty()) {
            const std::vector<PlannedScene> scenes = planned_.back().scenes;
            planned_.push_back({scenes, choice.as<Withholding>().event});
            planned_.push_back({scenes});
            classes_.emplace_back("nostr/bag-shrinks-and-grows");
        }
    }

    void depart(const Departure* row, Joining joining, const Setting& setting) {
        if (joining == Joining::NewBag || planned_.empty()) planned_.emplace_back();
        std::vector<PlannedScene>& scenes = planned_.back().scenes;
        if (joining == Joining::SameBag || scenes.empty()) scenes.push_back({setting, {}});
        scenes.back().rows.push_back(row);
    }

    void conclude(const Concluding& chosen) {
        Setting setting = setting_;
        setting.origin = chosen.origin;
        setting.leaves_terms_open = chosen.leaves_terms_open;
        setting.ending = &ending_for(chosen.ending, setting.variants);
        setting.concluder = chosen.concluder;
        const std::vector<Departure>& rows = claims_.emplace_back(claims_for(setting));
        planned_.emplace_back();
        for (const std::uint8_t claim : chosen.claims) depart(&rows[claim % rows.size()], Joining::SameBag, setting);
        classes_.push_back("nostr/ends-in-" + std::string(name(setting.ending->verdicts[setting.concluder].status)));
    }

    /// The chosen ending if the variants can reach it, and otherwise one that all can.
    static const Ending& ending_for(std::size_t number, const Pairing& variants) {
        const bool is_chess = variants == Pairing{{Variant::Chess, Variant::Chess}};
        const auto all = endings();
        const auto for_all = static_cast<std::size_t>(std::ranges::count(all, false, &Ending::needs_chess));
        return all[number % (is_chess ? all.size() : for_all)];
    }

    void add(const PlannedBag& planned) {
        std::vector<Scene> scenes;
        for (const auto& [setting, rows] : planned.scenes) {
            std::vector<Edit> edits;
            for (const Departure* row : rows) std::ranges::copy(row->edits(), std::back_inserter(edits));
            scenes.push_back(stage(setting, edits));
            if (rows.size() > 1) classes_.emplace_back("nostr/several-departures");
            if (rows.size() == 1) reach(rows.front()->outcome);
        }
        Staged& staged =
            bags.emplace_back(Staged{scenes.size() == 1 ? scenes.front().request : joined(scenes).request});
        const std::vector<const Departure*>& rows = planned.scenes.front().rows;
        if (auto& events = staged.bag.events; planned.withheld && !events.empty()) {
            events.erase(events.begin() + static_cast<std::ptrdiff_t>(*planned.withheld % events.size()));
        } else if (scenes.size() == 1 && rows.size() == 1) {
            staged.stated = rows.front()->expected(scenes.front());
            staged.phrase = rows.front()->phrase;
        }
        staged.request = encode_request(staged.bag);
    }

    void reach(const Outcome& outcome) {
        if (!outcome.session.empty()) classes_.push_back("nostr/session-" + std::string(outcome.session));
        if (!outcome.claim.empty()) classes_.push_back("nostr/conclusion-" + std::string(outcome.claim));
    }

    /// A row cites all that it rests on by itself. Together, rows may come to rest on more.
    Level find_level() const {
        Level level = Level::Required;
        for (const PlannedBag& bag : planned_) {
            for (const PlannedScene& scene : bag.scenes) {
                for (const Departure* row : scene.rows) level = std::max(level, level_of(row->rules));
            }
        }
        for (const Staged& staged : bags) {
            if (level == Level::Required && staged.stated.is_null()) level = level_of(own_decisions_behind(staged.bag));
        }
        return level;
    }

    Setting setting_;
    std::deque<std::vector<Departure>> claims_;
    std::vector<PlannedBag> planned_;
    std::vector<std::string> classes_;
    mutable std::optional<Level> level_;
};

Finding one_departure_one_state(Probe& probe, const DepartureCase& departures) {
    const auto staged = std::ranges::find_if(departures.bags, [](const auto& bag) { return !bag.stated.is_null(); });
    if (staged == departures.bags.end()) return std::nullopt;
    const auto place = first_difference(staged->stated, probe.ask(staged->request));
    if (!place) return std::nullopt;
    return Violation{"the answer is wrong at " + *place + " for this case: " + std::string(staged->phrase)};
}

std::vector<std::string> departure_classes() {
    std::vector<std::string> classes{"nostr/several-departures", "nostr/two-games", "nostr/bag-shrinks-and-grows"};
    for (const char* state : {"concluded", "open", "pending", "unverified", "superseded", "non_conforming"}) {
        classes.push_back(std::string("nostr/session-") + state);
    }
    for (const char* state : {"canonical", "conforming", "non_conforming", "pending", "unverified"}) {
        classes.push_back(std::string("nostr/conclusion-") + state);
    }
    for (const Status status : {Status::Resignation, Status::Timeout, Status::Agreement, Status::Checkmate}) {
        classes.push_back("nostr/ends-in-" + std::string(name(status)));
    }
    return classes;
}

}  // namespace

Family departure_family() {
    return {
        .name = "departures",
        .share = 4,
        .kinds = static_cast<std::uint8_t>(SceneChoice::Last) + 1,
        .draw = draw_scene_plan,
        .build = [](const Plan& plan) -> std::unique_ptr<Scenario> { return std::make_unique<DepartureCase>(plan); },
        .laws = {{"wire-one-departure",
                  "One broken rule gives an event exactly the state that the rules name, and the next right "
                  "Conclusion takes the slot.",
                  {"C3425-17", "C3425-14", "GS-12"},
                  {"judge_events"},
                  on(one_departure_one_state)}},
        .laws_per_case = 1,
        .classes = departure_classes(),
        .pairing_of = [](const Plan& plan) { return name(setting_of(plan).variants); },
    };
}

}  // namespace sanki::nostr
