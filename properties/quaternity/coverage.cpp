#include "properties/quaternity/coverage.hpp"

#include <algorithm>

namespace sanki::quaternity {

namespace {

struct StepClass {
    std::string_view name;
    bool (*holds)(const Step& step);
};

template <class Type>
bool is_applied(const Step& step) {
    return step.applied() && is<Type>(step.action);
}

template <class Type>
bool is_vetoed_one(const Step& step) {
    return step.refusal == Refusal::Vetoed && is<Type>(step.action);
}

template <class Type>
bool expires_offer(const Step& step) {
    return is_applied<Type>(step) && step.before.offer;
}

template <Refusal Why>
bool is_refused(const Step& step) {
    return step.refusal == Why;
}

template <Outcome Ending>
bool ends_in(const Step& step) {
    return step.applied() && ending_of(step.after) == Ending;
}

/// Whether the step mates a king whose controller goes from one status to another.
template <Status Before, Status After>
bool mates(const Step& step) {
    if (!step.applied() || step.batches.empty()) return false;
    return std::ranges::any_of(armies, [&](Army army) {
        const Player loser = step.before.position.seating.control[army];
        return step.batches.front()[army] && step.before.position.seating.status[loser] == Before &&
               step.after.position.seating.status[loser] == After;
    });
}

constexpr auto step_classes = std::to_array<StepClass>({
    {"mate", mates<Status::Active, Status::Eliminated>},
    {"mate of a frozen player", mates<Status::Frozen, Status::Eliminated>},
    {"mate of one king among several", mates<Status::Active, Status::Active>},
    {"batch of several kings",
     [](const Step& step) { return !step.batches.empty() && step.batches[0].count(true) > 1; }},
    {"cascade", [](const Step& step) { return step.applied() && step.batches.size() > 1; }},
    {"promotion", [](const Step& step) { return is_applied<Move>(step) && std::get<Move>(step.action).promotion; }},
    {"pass", is_applied<Pass>},
    {"undo after the end", [](const Step& step) { return is_applied<Undo>(step) && ending_of(step.before); }},
    {"offer expired by a move", expires_offer<Move>},
    {"offer expired by a pass", expires_offer<Pass>},
    {"offer expired by a freeze", expires_offer<Freeze>},
    {"win", ends_in<Outcome::Win>},
    {"agreed draw", ends_in<Outcome::DrawAgreed>},
    {"stalemate", ends_in<Outcome::DrawStalemate>},
    {"vetoed move", is_vetoed_one<Move>},
    {"vetoed pass", is_vetoed_one<Pass>},
    {"vetoed freeze", is_vetoed_one<Freeze>},
    {"stuck position", is_refused<Refusal::Stuck>},
    {"unsafe move", is_refused<Refusal::Unsafe>},
    {"move into check", is_refused<Refusal::LeavesCheck>},
    {"pass in check", is_refused<Refusal::PassInCheck>},
    {"stale response", is_refused<Refusal::NoOffer>},
    {"repeated response", is_refused<Refusal::AlreadyAccepted>},
    {"action after the end", is_refused<Refusal::MatchOver>},
});

std::string class_name(const StepClass& step_class) { return std::string("match: ").append(step_class.name); }

}  // namespace

std::vector<std::string> classes_reached(std::span<const Step> steps) {
    std::vector<std::string> reached;
    for (const StepClass& step_class : step_classes) {
        if (std::ranges::any_of(steps, step_class.holds)) reached.push_back(class_name(step_class));
    }
    return reached;
}

std::vector<std::string> match_classes() {
    std::vector<std::string> all{std::string(malformed_class), std::string(invalid_class)};
    for (const StepClass& step_class : step_classes) all.push_back(class_name(step_class));
    return all;
}

}  // namespace sanki::quaternity
