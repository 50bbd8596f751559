#include "properties/quaternity/simplify.hpp"

#include <bit>
#include <nlohmann/json.hpp>

#include "engine/quaternity/operation.hpp"
#include "properties/harness/json.hpp"
#include "properties/harness/operation.hpp"

namespace sanki::quaternity {

namespace {

/// Finer cuts of a long list wait until the coarse ones have shortened it.
constexpr std::size_t max_cuts_of_a_size = 64;

/// Offers the list without its halves, then without its quarters, and so on, from the end.
template <class List, class Take>
void cut_list(const List& list, const Take& take) {
    const auto size = static_cast<std::ptrdiff_t>(list.size());
    for (std::size_t run = std::bit_floor(list.size()); run > 0 && list.size() / run <= max_cuts_of_a_size; run /= 2) {
        const auto length = static_cast<std::ptrdiff_t>(run);
        // An action and its undo may start anywhere.
        for (std::ptrdiff_t end = size; end >= length; end -= run == 2 ? 1 : length) {
            List shorter = list;
            shorter.erase(shorter.begin() + (end - length), shorter.begin() + end);
            take(std::move(shorter));
        }
    }
}

/// The same match from later positions, the latest first.
void start_later(const Request& request, std::vector<Request>& simpler) {
    auto match = begin_match(request);
    if (!match) return;
    std::vector<Request> later;
    for (auto next = request.actions.begin(); next != request.actions.end();) {
        play(*match, *next++);
        const auto left = static_cast<std::size_t>(request.actions.end() - next);
        if (left > 8 && !std::has_single_bit(left)) continue;
        later.push_back({setup_of(match->state.position), {next, request.actions.end()}});
    }
    simpler.insert(simpler.end(), later.rbegin(), later.rend());
}

void simplify_start(const Request& request, std::vector<Request>& simpler) {
    const Setup start = request.start ? *request.start : setup_of(opening_position());
    std::vector<PlacedPiece> kings;
    std::vector<PlacedPiece> others;
    for (const PlacedPiece placed : start.pieces) (placed.piece.kind == Kind::King ? kings : others).push_back(placed);
    cut_list(others, [&](std::vector<PlacedPiece> kept) {
        kept.insert(kept.begin(), kings.begin(), kings.end());
        simpler.push_back({Setup{std::move(kept), start.seating}, request.actions});
    });

    const auto reseat = [&](const Seating& seating) {
        if (seating != start.seating) simpler.push_back({Setup{start.pieces, seating}, request.actions});
    };
    reseat({.turn = start.seating.turn});
    reseat({.status = start.seating.status, .turn = start.seating.turn});
    for (const Player player : players) {
        Seating seating = start.seating;
        seating.status[player] = Status::Active;
        seating.control[namesake(player)] = player;
        reseat(seating);
    }
}

std::vector<std::string> simplify_well_formed(const Request& request) {
    std::vector<Request> simpler;
    cut_list(request.actions, [&](std::vector<Action> kept) { simpler.push_back({request.start, std::move(kept)}); });
    start_later(request, simpler);
    simplify_start(request, simpler);

    const bool is_valid = begin_match(request).has_value();
    std::vector<std::string> texts;
    for (const Request& candidate : simpler) {
        if (!is_valid || begin_match(candidate)) texts.push_back(encode_request(candidate));
    }
    return texts;
}

std::vector<std::string> simplify_malformed(const Json& request) {
    std::vector<std::string> texts;
    for (const char* const pointer : {"/actions", "/position/board"}) {
        const Json::json_pointer place(pointer);
        if (!request.contains(place) || !request.at(place).is_array()) continue;
        cut_list(request.at(place), [&](Json kept) {
            Json shorter = request;
            shorter[place] = std::move(kept);
            if (!decode_request(shorter)) texts.push_back(shorter.dump());
        });
    }
    return texts;
}

}  // namespace

std::vector<std::string> simplify_match(std::string_view request) {
    if (operation_of(request) != operation_name) return {};
    const Json json = parse_json(request);
    if (!json.is_object()) return {};
    const auto decoded = decode_request(json);
    if (!decoded) return simplify_malformed(json);
    if (decoded->actions.size() > max_actions) return {};
    return simplify_well_formed(*decoded);
}

}  // namespace sanki::quaternity
