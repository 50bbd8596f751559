#include "suite/systems/kernel/features.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/position/attacks.hpp"
#include "engine/position/legality.hpp"
#include "engine/position/move_list.hpp"
#include "engine/position/play.hpp"
#include "engine/position/regular.hpp"
#include "engine/position/status.hpp"
#include "properties/kernel/generators/coverage.hpp"
#include "properties/kernel/record/board.hpp"

namespace sanki {
namespace {

using Features = std::vector<Feature>;

/// The classes that start in one way, and the rule that they stand for.
struct Stem {
    std::string_view start;
    std::string_view rule;
};

/// Leaves out the classes that no stem claims.
Features claimed(const Classes& classes, std::initializer_list<Stem> stems) {
    Features features;
    for (const std::string& name : classes) {
        const auto* stem =
            std::ranges::find_if(stems, [&](const Stem& known) { return name.starts_with(known.start); });
        if (stem != stems.end()) features.push_back({name, std::string(stem->rule)});
    }
    return features;
}

Features features_in(const abi::Apply& request) {
    const Position& position = request.position;
    const std::string_view rule = record::content_grounds(position, request.move).begin()->rule;
    Features features =
        claimed(classes_of(PositionCase{position, {request.move}}),
                {{"marker/en-passant", "MARK-4"}, {"marker/", "MARK-7"}, {"move/", rule}, {"refused/", rule}});
    const auto move = judge_content(position, request.move);
    if (!move || !is_regular(position)) return features;
    const Position after = play(position, *move);
    const std::string mover = move->from ? std::string{position.board[*move->from].letter()}
                                         : fmt::format("dropped {}", after.board[move->to].letter());
    if (const Token victim = position.board[move->to])
        features.push_back({fmt::format("{} takes {}", mover, victim.letter()), "CAPT-1"});
    if (in_check(after.board, after.pairing, after.to_move))
        features.push_back({mover + " moves with check", "MARK-2"});
    if (const PositionStatus status = classify(after); status != PositionStatus::Ongoing) {
        features.push_back({fmt::format("{} moves to {}", mover, name(status)), "TERM-1"});
    }
    return features;
}

Features features_in(const abi::Classify& request) {
    return claimed(classes_of(PositionCase{request.position, {}}),
                   {{"position/", "TERM-1"}, {"irregular/", "FEEN-10"}});
}

Features features_in(const abi::LegalMoves& request) {
    const Position& position = request.position;
    if (!is_regular(position)) return {{"list of an irregular position", "FEEN-10"}};
    Features features = claimed(classes_of(PositionCase{position, legal_contents(position)}), {{"move/", "SET-1"}});
    for (Feature& feature : features) feature.name.insert(0, "listed ");
    if (!in_check(position.board, position.pairing, position.to_move)) return features;
    for (const Move move : legal_moves(position)) {
        features.push_back(
            {fmt::format("listed parry by {}", move.from ? std::string{position.board[*move.from].letter()} : "a drop"),
             "CHECK-3"});
    }
    return features;
}

Features features_in(const abi::StateAt& request) {
    return claimed(classes_of(SessionCase{request.session, {}, {}, request.cutoff}), {{"clock/bank/", "CLOCK-4"},
                                                                                      {"clock/quota/", "CLOCK-6"},
                                                                                      {"played/", "SEL-5"},
                                                                                      {"race/", "SEL-6"},
                                                                                      {"ply/", "SLOT-3"},
                                                                                      {"attestation/", "TIME-1"},
                                                                                      {"end/", "CHAIN-4"},
                                                                                      {"two-endings/", "CHAIN-4"}});
}

Features features_in(const abi::VerdictAt& request) {
    return claimed(
        classes_of(SessionCase{request.session, {}, {{request.invoker, request.cutoff, false}}, request.cutoff}),
        {{"cutoff/start", "VERDICT-1"},
         {"cutoff/ply", "VERDICT-7"},
         {"cutoff/deadline", "VERDICT-4"},
         {"verdict/", "VERDICT-1"},
         {"offer/", "VERDICT-6"}});
}

Features features_in(const abi::Check& request) {
    return claimed(classes_of(SessionCase{request.session, {request.conclusion}, {}, request.session.terms.start}),
                   {{"conclusion/right", "CONCL-3"}, {"conclusion/wrong", "CONCL-3"}, {"conclusion/", "CONCL-2"}});
}

Features features_in(const abi::SelectConclusion& request) {
    return claimed(classes_of(SessionCase{request.session, request.conclusions, {}, request.session.terms.start}),
                   {{"conclusion/wrong-then-right", "CONCL-6"},
                    {"conclusion/tie", "CONCL-5"},
                    {"conclusion/rival-verdicts", "CONCL-5"}});
}

Features features_in(const abi::ChargeClock& request) {
    return claimed(classes_of(PrimitiveCase{{request}, {}, {}}), {{"", "OP-13"}});
}

template <class Other>
Features features_in(const Other& /*request*/) {
    return {};
}

}  // namespace

std::vector<Feature> kernel_features(std::string_view request) {
    const auto decoded = abi::decode_request(request);
    return decoded ? std::visit([](const auto& asked) { return features_in(asked); }, *decoded) : Features{};
}

}  // namespace sanki
