#include "properties/quaternity/trace.hpp"

#include "engine/quaternity/movement.hpp"

namespace sanki::quaternity {

namespace {

using RuleIds = std::vector<std::string_view>;

void add_settlement_rules(const Step& step, RuleIds& rules) {
    if (step.batches.size() > 1) rules.emplace_back("QBATCH-5");
    const Seating& before = step.before.position.seating;
    for (const Batch& batch : step.batches) {
        if (batch.count(true) > 1) rules.emplace_back("QBATCH-1");
        for (const Army army : armies) {
            if (!batch[army]) continue;
            const Player loser = before.control[army];
            rules.emplace_back(before.is_active(loser) ? "QMATE-1" : "QMATE-2");
            rules.emplace_back(step.after.position.has_king(loser) ? "QBATCH-2" : "QBATCH-3");
        }
    }
    if (!step.batches.empty()) rules.emplace_back("QBATCH-4");
}

void add_move_rules(const Step& step, const Move& move, RuleIds& rules) {
    if (!step.batches.empty()) return add_settlement_rules(step, rules);
    const bool captures = step.before.position.board.at(move.to).has_value();
    if (move.promotion) rules.insert(rules.end(), {"QPAWN-5", "QPAWN-6"});
    if (step.mover().kind == Kind::Pawn) {
        rules.emplace_back(captures ? "QPAWN-3" : "QPAWN-2");
        if (step.mover().heading == Heading::None) rules.emplace_back("QPAWN-4");
    }
    if (captures) rules.emplace_back("QMOVE-3");
    if (step.mover().kind != Kind::Pawn) rules.emplace_back("QMOVE-1");
}

std::string_view order_rule(const Action& action) {
    constexpr Words<6> by_action{"QORDER-2", "QORDER-3", "QORDER-4", "QORDER-5", "QORDER-6", "QUNDO-3"};
    return by_action[action.index()];
}

}  // namespace

Step take_step(Match& match, const Action& action) {
    const State before = match.state;
    const std::optional<Refusal> refusal = play(match, action);
    Step step{action, before, match.state, refusal};
    if (const auto* move = std::get_if<Move>(&action); move != nullptr && (!refusal || refusal == Refusal::Unsafe)) {
        Position position = before.position;
        make_move(position.board, *move);
        settle(position, &step.batches);
    }
    return step;
}

RuleIds rules_of(const Step& step) {
    if (step.refusal == Refusal::Vetoed) {
        return {"QGUARD-2", "QGUARD-1", is<Freeze>(step.action) ? "QFREEZE-3" : order_rule(step.action)};
    }
    if (step.refusal) return {reason_for(*step.refusal).rule, order_rule(step.action)};
    if (is<Undo>(step.action)) return {"QUNDO-2", "QUNDO-3"};
    if (is<ProposeDraw>(step.action)) return {"QOFFER-1"};
    if (const auto* response = std::get_if<Respond>(&step.action)) {
        return {response->accept ? "QOFFER-4" : "QOFFER-3", "QOFFER-2"};
    }
    RuleIds rules;
    if (const auto* move = std::get_if<Move>(&step.action)) add_move_rules(step, *move, rules);
    if (is<Pass>(step.action)) rules = {"QPASS-1"};
    if (const auto* freeze = std::get_if<Freeze>(&step.action)) {
        rules = {freeze->player == step.before.position.seating.turn ? "QFREEZE-3" : "QFREEZE-4", "QFREEZE-2"};
    }
    if (step.before.offer) rules.emplace_back("QOFFER-5");
    return rules;
}

}  // namespace sanki::quaternity
