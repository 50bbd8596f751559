#include <fmt/format.h>

#include "engine/quaternity/report.hpp"
#include "engine/quaternity/request.hpp"

namespace sanki::quaternity {

namespace {

/// The order of keys in canonical form (QJSON-8).
constexpr std::array alphabetical_players{Player::Black, Player::Green, Player::Red, Player::White};

/// No name needs escaping.
template <class Named>
std::string json_name(Named value) {
    return std::string(1, '"').append(name(value)).append(1, '"');
}

void add_element(std::string& elements, std::string_view element) {
    if (!elements.empty()) elements += ',';
    elements += element;
}

template <class Named>
std::string json_names(const std::vector<Named>& values) {
    std::string elements;
    for (const Named value : values) add_element(elements, json_name(value));
    return elements;
}

std::string json_position(const Setup& setup, bool with_defaults) {
    std::string control;
    std::string status;
    for (const Player player : alphabetical_players) {
        const auto entry = [&](auto value) { return json_name(player).append(1, ':').append(json_name(value)); };
        const Player controller = setup.seating.control[namesake(player)];
        if (with_defaults || controller != player) add_element(control, entry(controller));
        if (with_defaults || !setup.seating.is_active(player)) add_element(status, entry(setup.seating.status[player]));
    }
    std::string text = fmt::format(R"({{"board":[{}])", json_names(setup.pieces));
    if (!control.empty()) text += fmt::format(R"(,"control":{{{}}})", control);
    if (!status.empty()) text += fmt::format(R"(,"status":{{{}}})", status);
    return text + fmt::format(R"(,"turn":"{}"}})", name(setup.seating.turn));
}

std::string json_offer(const Offer& offer) {
    std::string accepted;
    for (const Player player : players) {
        if (offer.accepted[player]) add_element(accepted, json_name(player));
    }
    return fmt::format(R"({{"accepted":[{}],"proposer":"{}"}})", accepted, name(offer.proposer));
}

struct ActionEncoder {
    std::string operator()(const Move& move) const {
        return fmt::format(R"({{"do":"move","from":"{}","to":"{}"{}}})", name(move.from), name(move.to),
                           move.promotion ? fmt::format(R"(,"promotion":"{}")", name(*move.promotion)) : "");
    }
    std::string operator()(Pass /*pass*/) const { return R"({"do":"pass"})"; }
    std::string operator()(ProposeDraw /*proposal*/) const { return R"({"do":"propose_draw"})"; }
    std::string operator()(Respond response) const {
        return fmt::format(R"({{"do":"respond","player":"{}","accept":{}}})", name(response.player), response.accept);
    }
    std::string operator()(Freeze freeze) const {
        return fmt::format(R"({{"do":"{}","player":"{}"}})", name(freeze.cause), name(freeze.player));
    }
    std::string operator()(Undo /*undo*/) const { return R"({"do":"undo"})"; }
};

}  // namespace

std::string encode_request(const Request& request) {
    std::string actions;
    for (const Action& action : request.actions) add_element(actions, std::visit(ActionEncoder{}, action));
    return fmt::format(R"({{"op":"{}","position":{},"actions":[{}]}})", operation_name,
                       request.start ? json_position(*request.start, false) : "null", actions);
}

std::string encode_report(const Report& report) {
    const Snapshot& end = report.end;
    return fmt::format(
        R"({{"ok":{{"history":{},"offer":{},"outcome":"{}","position":{},"results":[{}],"winner":{}}}}})", end.history,
        end.offer ? json_offer(*end.offer) : "null", name(end.outcome), json_position(end.position, true),
        json_names(report.results), end.winner ? json_name(*end.winner) : "null");
}

}  // namespace sanki::quaternity
