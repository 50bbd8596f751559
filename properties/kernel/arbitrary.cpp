#include "properties/kernel/arbitrary.hpp"

#include "engine/position/regular.hpp"
#include "properties/driver/plans.hpp"
#include "properties/kernel/generators/position_plan.hpp"
#include "properties/kernel/generators/session_plan.hpp"
#include "properties/kernel/simplify.hpp"

namespace sanki::gen {
namespace {

/// Each is shorter than the last, so that shrinking ends.
template <class Asked>
rc::Seq<Asked> shorter_requests(const Asked& asked) {
    const std::string text = abi::encode_request(asked);
    std::vector<Asked> shorter;
    for (const std::string& simpler : simplify_request(text)) {
        const auto request = abi::decode_request(simpler);
        const auto* same_kind = request ? std::get_if<Asked>(&*request) : nullptr;
        if (same_kind != nullptr && simpler.size() < text.size()) shorter.push_back(*same_kind);
    }
    return rc::seq::fromContainer(std::move(shorter));
}

/// What plans ask, leaving out those that ask nothing. It shrinks as a failure of `sanki check` does: first the
/// plan, and then the request itself.
template <class Asked>
rc::Gen<Asked> requests(Plan (*draw)(Random&, unsigned), std::optional<Asked> (*ask)(const Plan&)) {
    auto asking =
        rc::gen::suchThat(rc::gen::map(plans(draw), ask), [](const auto& asked) { return asked.has_value(); });
    return rc::gen::shrink(
        rc::gen::map(std::move(asking), [](std::optional<Asked> asked) { return *std::move(asked); }),
        &shorter_requests<Asked>);
}

std::optional<abi::Classify> position_of(const Plan& plan) {
    const Position position = build_position(plan).position;
    return is_regular(position) ? std::optional(abi::Classify{position}) : std::nullopt;
}

std::optional<TriedMove> tried_move_of(const Plan& plan) {
    const PositionCase built = build_position(plan);
    if (!is_regular(built.position) || built.contents.empty()) return std::nullopt;
    return TriedMove{built.position, dice_of(plan.back()).pick(built.contents)};
}

std::optional<abi::StateAt> session_of(const Plan& plan) {
    SessionCase built = build_session(plan);
    if (!is_regular(built.session.terms.position)) return std::nullopt;
    return abi::StateAt{std::move(built.session), built.horizon};
}

std::optional<Cutoff> cutoff_of(const Plan& plan) {
    SessionCase built = build_session(plan);
    if (!is_regular(built.session.terms.position) || built.invocations.empty()) return std::nullopt;
    const Invocation chosen = dice_of(plan.back()).pick(built.invocations);
    return Cutoff{std::move(built.session), chosen.invoker, chosen.cutoff};
}

std::optional<ConclusionRace> race_of(const Plan& plan) {
    SessionCase built = build_session(plan);
    if (!is_regular(built.session.terms.position)) return std::nullopt;
    return ConclusionRace{std::move(built.session), std::move(built.conclusions)};
}

rc::Gen<Session> sessions_drawn_by(Plan (*draw)(Random&, unsigned)) {
    return rc::gen::map(requests(draw, session_of), [](abi::StateAt asked) { return std::move(asked.session); });
}

}  // namespace

rc::Gen<Position> positions() {
    return rc::gen::map(requests(draw_position_plan, position_of),
                        [](const abi::Classify& asked) { return asked.position; });
}

rc::Gen<TriedMove> tried_moves() { return requests(draw_position_plan, tried_move_of); }
rc::Gen<Session> sessions() { return sessions_drawn_by(draw_session_plan); }
rc::Gen<Session> ply_races() { return sessions_drawn_by(draw_ply_race_plan); }
rc::Gen<Cutoff> cutoffs() { return requests(draw_session_plan, cutoff_of); }
rc::Gen<ConclusionRace> conclusion_races() { return requests(draw_conclusion_plan, race_of); }

}  // namespace sanki::gen
