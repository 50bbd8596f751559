#include "suite/fuzzing/bag_families.hpp"

#include <algorithm>
#include <set>

#include "properties/nostr/levels.hpp"
#include "properties/nostr/own_decisions.hpp"
#include "suite/fuzzing/bag_input.hpp"

namespace sanki::fuzz {
namespace {

/// Zero bytes are padding, and what shrinking lowers a byte to.
std::string script_of(const Plan& plan) {
    std::string script;
    for (const Choice& choice : plan) {
        std::ranges::copy_if(choice.values, std::back_inserter(script), [](std::uint8_t byte) { return byte != 0; });
    }
    return script;
}

class ScriptedBag final : public Scenario {
  public:
    explicit ScriptedBag(const Plan& plan)
        : bag_(decode_bag_input(script_of(plan))), level_(nostr::level_of(nostr::own_decisions_behind(bag_))) {}

    std::vector<Question> questions() const override { return {{"judge_events", nostr::encode_request(bag_)}}; }
    std::vector<std::string> classes() const override { return {}; }
    Level level() const override { return level_; }

    /// A bag with games of several pairings is of none that can be chosen.
    std::string pairing() const override {
        std::set<std::string> pairings;
        for (const std::string& text : bag_.events) {
            const nostr::Event event = nostr::parse_event(text).value();
            if (event.kind != nostr::EventKind::GameSession) continue;
            if (const auto session = nostr::read_session(event))
                pairings.insert(session->lineup.variants[Seat::First] + '/' + session->lineup.variants[Seat::Second]);
        }
        if (pairings.size() > 1) return "several";
        return pairings.empty() ? "" : *pairings.begin();
    }

  private:
    nostr::JudgeRequest bag_;
    Level level_;
};

}  // namespace

Plan signed_game_plan(const PlanInput& input) {
    // The family's first choice says how the session is published: untidied, paired or not, and by which challenger.
    Plan plan{Choice(0, {1, input.law, static_cast<std::uint8_t>(input.law / 2)})};
    plan.insert(plan.end(), input.plan.begin(), input.plan.end());
    return plan;
}

const Family& scripted_bag_family() {
    const auto build = [](const Plan& plan) -> std::unique_ptr<Scenario> {
        return std::make_unique<ScriptedBag>(plan);
    };
    static const Family family{"scripted-bags", 0, 1, nullptr, build, {}, 0, {}};
    return family;
}

Plan plan_of_script(std::string_view script) {
    Plan plan;
    for (std::size_t place = 0; place < script.size(); place += sizeof(ChoiceValues)) {
        std::ranges::copy(script.substr(place, sizeof(ChoiceValues)), plan.emplace_back().values.begin());
    }
    return plan;
}

}  // namespace sanki::fuzz
