#include "suite/systems/quaternity/explanation.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <nlohmann/json.hpp>

#include "engine/quaternity/operation.hpp"
#include "properties/harness/json.hpp"
#include "properties/quaternity/notation.hpp"
#include "properties/quaternity/trace.hpp"

namespace sanki::quaternity {

namespace {

std::string seating_phrase(const Seating& seating) {
    std::string text = fmt::format("{} on turn", name(seating.turn));
    for (const Player player : players) {
        if (!seating.is_active(player)) text += fmt::format(", {} {}", name(player), name(seating.status[player]));
    }
    for (const Army army : armies) {
        if (seating.control[army] == namesake(army)) continue;
        text += fmt::format(", {} army under {}", name(army), name(seating.control[army]));
    }
    return text;
}

Diagram diagram_of(const Setup& setup) {
    Diagram diagram{board_size, board_size, {}, "Start: " + seating_phrase(setup.seating)};
    diagram.cells.resize(std::size_t{board_size} * board_size);
    for (const PlacedPiece placed : setup.pieces) {
        const auto [piece, square] = placed;
        diagram.cells[((board_size - 1 - square.rank) * board_size) + square.file] = {
            name(placed).erase(2, name(square).size()), static_cast<int>(setup.seating.control[piece.army])};
    }
    return diagram;
}

std::string action_phrase(const Step& step) {
    if (const auto* response = std::get_if<Respond>(&step.action)) {
        return fmt::format("{} {}", name(response->player), response->accept ? "accepts" : "refuses");
    }
    if (const auto* freeze = std::get_if<Freeze>(&step.action)) {
        constexpr Words<3> verbs{"resigns", "loses on time", "loses by walkover"};
        return fmt::format("{} {}", name(freeze->player), verbs[static_cast<std::size_t>(freeze->cause)]);
    }
    if (is<Undo>(step.action)) return "undo";
    const std::string_view on_turn = name(step.before.position.seating.turn);
    if (is<Move>(step.action)) return fmt::format("{} plays {}", on_turn, notation_of(step.action));
    return fmt::format("{} {}", on_turn, is<Pass>(step.action) ? "passes" : "offers a draw");
}

std::string result_phrase(const Step& step) {
    if (step.applied()) return "applied";
    const auto [rule, phrase] = reason_for(*step.refusal);
    return fmt::format("{}: {} ({})", name(result_of(step.refusal)), phrase, rule);
}

void add_settlement(const Step& step, std::vector<std::string>& account) {
    for (std::size_t index = 0; index < step.batches.size(); ++index) {
        std::vector<std::string_view> mated;
        for (const Army army : armies) {
            if (step.batches[index][army]) mated.push_back(name(army));
        }
        account.push_back(fmt::format("   {} {} the {} king{} ({})", index == 0 ? "the first batch" : "a cascade",
                                      step.applied() ? "removes" : "would remove", fmt::join(mated, " and "),
                                      mated.size() > 1 ? "s" : "", index == 0 ? "QBATCH-1" : "QBATCH-5"));
    }
    const Seating& before = step.before.position.seating;
    const Seating& after = step.after.position.seating;
    for (const Player player : players) {
        if (before.status[player] == after.status[player]) continue;
        account.push_back(fmt::format("   {} is eliminated (QBATCH-3)", name(player)));
    }
    for (const Army army : armies) {
        if (before.control[army] == after.control[army]) continue;
        account.push_back(fmt::format("   the {} army goes to {} (QBATCH-4)", name(army), name(after.control[army])));
    }
}

void add_step(std::size_t number, const Step& step, std::vector<std::string>& account) {
    account.push_back(fmt::format("{}. {}: {}", number, action_phrase(step), result_phrase(step)));
    if (is<Move>(step.action)) add_settlement(step, account);
    if (!step.before.offer || step.after.offer || is<Undo>(step.action)) return;
    if (step.after.draw_agreed) {
        account.emplace_back("   every voter has accepted (QOFFER-4)");
    } else {
        account.emplace_back(is<Respond>(step.action) ? "   the offer is removed (QOFFER-3)"
                                                      : "   the offer expires (QOFFER-5)");
    }
}

std::string end_phrase(const Snapshot& end) {
    std::string text = fmt::format("End: {}", name(end.outcome));
    if (end.winner) text += fmt::format(" for {}", name(*end.winner));
    text += fmt::format(" (QEND-1); {}; history {}", seating_phrase(end.position.seating), end.history);
    if (end.offer) {
        text += fmt::format("; {}'s offer is pending, accepted by {} of {}", name(end.offer->proposer),
                            end.offer->accepted.count(true), end.position.seating.active_players() - 1);
    }
    return text;
}

std::string refusal_phrase(const abi::Error& error) {
    return fmt::format("The request is refused as {}: {} ({})", name(error.code), error.message, error.rule);
}

}  // namespace

Explanation match_explanation(std::string_view text) {
    Explanation explanation;
    const Json json = parse_json(text);
    if (!json.is_object()) return explanation;
    const auto request = decode_request(json);
    if (request) explanation.diagram = diagram_of(request->start.value_or(setup_of(opening_position())));
    auto match = request.and_then(begin_match);
    if (!match) {
        explanation.lines = {refusal_phrase(match.error())};
        return explanation;
    }
    std::size_t number = 0;
    for (const Action& action : request->actions) add_step(++number, take_step(*match, action), explanation.lines);
    explanation.lines.push_back(end_phrase(snapshot_of(*match)));
    return explanation;
}

}  // namespace sanki::quaternity
