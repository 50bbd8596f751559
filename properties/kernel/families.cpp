#include "properties/kernel/families.hpp"

#include <algorithm>
#include <cctype>
#include <set>

#include "engine/position/regular.hpp"
#include "properties/kernel/generators/coverage.hpp"
#include "properties/kernel/generators/position/setup.hpp"
#include "properties/kernel/laws/laws.hpp"

namespace sanki {
namespace {

Question question(const abi::Request& request) {
    return {std::string(abi::op_of(request)), abi::encode_request(request)};
}

/// What positions and sessions have in common: a start, which gives the level and the pairing.
template <class Case>
struct GameScenario : ScenarioOf<Case> {
    using ScenarioOf<Case>::ScenarioOf;

    virtual const Position& start() const = 0;
    Level level() const override { return is_regular(start()) ? Level::Required : Level::Advisory; }
    std::string pairing() const override { return name(start().pairing); }
    std::vector<std::string> classes() const override { return classes_of(this->built); }
};

struct PositionScenario final : GameScenario<PositionCase> {
    explicit PositionScenario(const Plan& plan) : GameScenario(build_position(plan)) {}

    const Position& start() const override { return built.position; }

    std::vector<Question> questions() const override {
        std::vector<Question> all{question(abi::LegalMoves{built.position}), question(abi::Classify{built.position})};
        for (const std::string& content : built.contents) all.push_back(question(abi::Apply{built.position, content}));
        if (built.neighbour) {
            all.push_back(question(abi::LegalMoves{*built.neighbour}));
            all.push_back(question(abi::Classify{*built.neighbour}));
        }
        for (const Session& session : built.sessions)
            all.push_back(question(abi::StateAt{session, session.plies.back().created_at}));
        return all;
    }
};

struct SessionScenario final : GameScenario<SessionCase> {
    explicit SessionScenario(const Plan& plan) : GameScenario(build_session(plan)) {}

    const Position& start() const override { return built.session.terms.position; }

    std::vector<Question> questions() const override {
        const Session& session = built.session;
        std::vector<Question> all{question(abi::StateAt{session, built.horizon})};
        for (const auto& [invoker, cutoff, asks_state] : built.invocations) {
            if (asks_state && cutoff != built.horizon) all.push_back(question(abi::StateAt{session, cutoff}));
            all.push_back(question(abi::VerdictAt{session, invoker, cutoff}));
        }
        for (const Conclusion& conclusion : built.conclusions) all.push_back(question(abi::Check{session, conclusion}));
        if (!built.conclusions.empty()) all.push_back(question(abi::SelectConclusion{session, built.conclusions}));
        return all;
    }
};

struct PrimitiveScenario final : ScenarioOf<PrimitiveCase> {
    explicit PrimitiveScenario(const Plan& plan) : ScenarioOf(build_primitives(plan)) {}

    std::vector<std::string> classes() const override { return classes_of(built); }

    /// Only the ABI says what becomes of ids that repeat or are not ASCII, since no event has such an id.
    Level level() const override {
        if (!built.selection) return Level::Required;
        std::set<std::string_view> ids;
        const bool plain = std::ranges::all_of(built.selection->candidates, [&](const BareCandidate& candidate) {
            return std::isalnum(static_cast<unsigned char>(candidate.id.front())) != 0 &&
                   ids.insert(candidate.id).second;
        });
        return plain ? Level::Required : Level::Abi;
    }

    std::vector<Question> questions() const override {
        std::vector<Question> all;
        all.reserve(built.charges.size() + 3);
        for (const abi::ChargeClock& charge : built.charges) all.push_back(question(charge));
        if (built.selection) all.push_back(question(*built.selection));
        if (built.timings) {
            const auto& [start, timings] = *built.timings;
            if (!timings.empty()) all.push_back(question(abi::Elapsed{start, timings.front()}));
            all.push_back(question(*built.timings));
        }
        return all;
    }
};

template <class Built>
std::unique_ptr<Scenario> build_scenario(const Plan& plan) {
    return std::make_unique<Built>(plan);
}

/// The laws, which are claimed of regular positions only.
std::vector<Law> when_regular(std::initializer_list<std::vector<Law>> groups) {
    std::vector<Law> laws;
    for (const std::vector<Law>& group : groups) laws.insert(laws.end(), group.begin(), group.end());
    for (Law& law : laws) {
        law.check = [check = std::move(law.check)](Probe& probe, const Scenario& scenario) {
            return scenario.level() == Level::Required ? check(probe, scenario) : Finding{};
        };
    }
    return laws;
}

struct Weight {
    unsigned share;
    double opening_boost;
};

template <class Built>
Family game_family(std::string name, Weight weight, Plan (*draw)(Random&, unsigned), Classes classes,
                   std::vector<Law> laws = {}) {
    const auto pairing = [](const Plan& plan) { return sanki::name(pairing_of(plan)); };
    return {std::move(name),    weight.share, game_choice_kinds,   draw, build_scenario<Built>, std::move(laws), 1,
            std::move(classes), pairing,      weight.opening_boost};
}

}  // namespace

Family position_family() {
    return game_family<PositionScenario>("positions", {.share = 35, .opening_boost = 1.4}, draw_position_plan,
                                         position_classes(), when_regular({position_laws()}));
}

Family session_family() {
    return game_family<SessionScenario>("sessions", {.share = 28, .opening_boost = 0.3}, draw_session_plan,
                                        session_classes(),
                                        when_regular({verdict_laws(), chain_laws(), invariance_laws()}));
}

Family conclusion_family() {
    return game_family<SessionScenario>("conclusions", {.share = 6, .opening_boost = 0.3}, draw_conclusion_plan, {},
                                        when_regular({conclusion_laws()}));
}

Family marathon_family() {
    return game_family<SessionScenario>("marathons", {.share = 3, .opening_boost = 0.125}, draw_marathon_plan,
                                        marathon_classes());
}

Family primitive_family() {
    return {"primitives",     5, primitive_choice_kinds, draw_primitive_plan, build_scenario<PrimitiveScenario>,
            primitive_laws(), 1, primitive_classes()};
}

Family odd_position_family() {
    return game_family<PositionScenario>(
        "odd-positions", {.share = 5, .opening_boost = 0.2}, draw_odd_position_plan,
        {"irregular/position/checkmate", "irregular/position/nomove", "irregular/position/ongoing"});
}

Family odd_session_family() {
    return game_family<SessionScenario>("odd-sessions", {.share = 1, .opening_boost = 0.25}, draw_odd_session_plan,
                                        {"irregular/session"});
}

}  // namespace sanki
