#include "suite/systems/quaternity/vectors/authoring.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <stdexcept>

#include "properties/harness/json.hpp"
#include "properties/quaternity/malformations.hpp"
#include "properties/quaternity/notation.hpp"
#include "properties/quaternity/symmetry.hpp"

namespace sanki::quaternity {

namespace {

constexpr std::string_view any_freeze = "freeze:";

std::string error_response(std::string_view code) { return fmt::format(R"({{"error":{{"code":"{}"}}}})", code); }

/// A player's name as the symmetry has it. Any other word stays.
std::string image_of(std::string_view word, const Symmetry& map) {
    const auto player = parse<Player>(word);
    return std::string(player ? name(map(*player)) : word);
}

Json stated_offer(std::string names, const Symmetry& map) {
    if (names == "none") return nullptr;
    std::ranges::replace(names, ',', ' ');
    const std::vector<std::string_view> parties = tokens_of(names);
    Json offer{{"proposer", image_of(parties.front(), map)}, {"accepted", Json::array()}};
    for (const std::string_view voter : std::span(parties).subspan(1))
        offer["accepted"].push_back(image_of(voter, map));
    return offer;
}

void state_fact(std::string_view token, const Symmetry& map, Json& ok) {
    const std::size_t mark = token.find_first_of("=>");
    const std::string key(token.substr(0, mark));
    const std::string_view written = token.substr(mark + 1);
    const std::string value = image_of(written, map);
    if (token.at(mark) == '>') {
        ok["position"]["control"][std::string(name(map(parse<Army>(key).value())))] = value;
    } else if (key == "turn") {
        ok["position"]["turn"] = value;
    } else if (parse<Player>(key)) {
        ok["position"]["status"][image_of(key, map)] = value;
    } else if (key == "offer") {
        ok[key] = stated_offer(std::string(written), map);
    } else {
        ok[key] = key == "history" ? parse_json(value) : Json(value);
    }
}

std::string stated_response(std::string_view end, std::vector<PlacedPiece> pieces, Json results, const Symmetry& map) {
    if (end == "invalid") return error_response("invalid_position");
    Json ok{{"results", std::move(results)}};
    bool states_board = false;
    for (const std::string_view token : tokens_of(end)) {
        if (token.starts_with('+')) {
            pieces.push_back(parse_piece(token.substr(1)).value());
        } else if (token.starts_with('-')) {
            if (std::erase(pieces, parse_piece(token.substr(1)).value()) != 1) {
                throw std::invalid_argument(fmt::format("{} is not on the starting board", token));
            }
        } else if (token != "unmoved") {
            state_fact(token, map, ok);
            continue;
        }
        states_board = true;
    }
    if (states_board) {
        const Setup image = map(Setup{std::move(pieces), {}});
        for (const PlacedPiece placed : image.pieces) ok["position"]["board"].push_back(name(placed));
    }
    return Json{{"ok", std::move(ok)}}.dump();
}

NamedVector blank_vector(std::string_view name, std::string_view rules, std::string_view note) {
    NamedVector vector;
    vector.id = fmt::format("{}/{}", topic, name);
    for (const std::string_view rule : tokens_of(rules)) vector.rules.emplace_back(rule);
    vector.note = note;
    return vector;
}

NamedVector vector_of(const WrittenMatch& match, std::string_view freeze_verb = {}, std::optional<Symmetry> map = {}) {
    Request request;
    if (!match.start.empty()) request.start = read_setup(match.start);
    Json results = Json::array();
    for (std::string_view token : tokens_of(match.actions)) {
        const char mark = token.front();
        results.push_back(mark == '!' ? "rejected" : mark == '?' ? "unresolved" : "applied");
        if (mark == '!' || mark == '?') token.remove_prefix(1);
        std::string action(token);
        if (action.starts_with(any_freeze)) action.replace(0, any_freeze.size() - 1, freeze_verb);
        request.actions.push_back(read_action(action));
    }
    NamedVector vector = blank_vector(match.name, match.rules, match.note);
    if (!freeze_verb.empty()) vector.id.append("/").append(freeze_verb);
    vector.request = encode_request(map ? (*map)(request) : request);
    const Setup start = request.start.value_or(setup_of(opening_position()));
    vector.response = stated_response(match.end, start.pieces, std::move(results), map.value_or(Symmetry{}));
    return vector;
}

/// The same match from other corners, since each army and heading may have code of its own. In a mirror image no
/// player has the army of its name.
void add_images(const WrittenMatch& match, std::vector<NamedVector>& vectors) {
    const bool is_about_pawns = match.name.starts_with("pawn/") || match.name.starts_with("promotion/");
    for (const bool mirrored : {false, true}) {
        for (std::size_t turns = mirrored ? 0 : 1; turns < 4; ++turns) {
            if (!is_about_pawns && !(mirrored && turns == match.name.size() % 4)) continue;
            const std::string label = fmt::format("{}-{}", mirrored ? "mirrored" : "turned", turns * 90);
            NamedVector vector = vector_of(match, {}, Symmetry{mirrored, turns, mirrored ? turns + 1 : turns});
            vector.note = fmt::format("An image of {}: {}", vector.id, vector.note);
            vector.id += "/" + label;
            vectors.push_back(std::move(vector));
        }
    }
}

void add_long_matches(std::vector<NamedVector>& vectors) {
    std::string rounds;
    std::string undos;
    for (int round = 0; round < 38; ++round) {
        rounds += "a1-a2 a12-a11 l12-l11 l1-l2 a2-a1 a11-a12 l11-l12 l2-l1 ";
        undos += "undo undo undo undo undo undo undo undo ";
    }
    vectors.push_back(
        vector_of({"end/no-move-count", "QEND-2", "76 moves each with bare kings, and no capture, end nothing.",
                   four_kings, rounds, "outcome=in_progress history=304 unmoved"}));
    rounds += undos + "!undo";
    vectors.push_back(vector_of({"undo/deep", "QUNDO-2 QUNDO-3", "304 moves are undone one by one, and no more.",
                                 four_kings, rounds, "history=0 turn=white unmoved"}));
}

void add_malformed_requests(std::vector<NamedVector>& vectors) {
    const auto add = [&](std::string_view name, const Malformation& malformation, std::string_view start,
                         std::string_view note) {
        NamedVector vector =
            blank_vector(fmt::format("malformed/{}", name), fmt::format("QJSON-5 {}", malformation.rule), note);
        vector.request = with_malformation({read_setup(start), {Pass{}}}, malformation);
        vector.response = error_response("malformed");
        vector.level = Level::Abi;
        vectors.push_back(std::move(vector));
    };
    for (const Malformation& malformation : malformations) {
        const std::string change =
            malformation.value.empty() ? "removed" : fmt::format("set to {}", malformation.value);
        add(malformation.name, malformation, four_kings,
            fmt::format("A valid request, with {} {}.", malformation.pointer, change));
    }
    add("before-invalid", {"", "QJSON-6", "/actions/-", R"({"do":"redo"})"}, "wKa1",
        "An unknown action is found before the missing kings are.");
}

}  // namespace

std::vector<NamedVector> named_matches() {
    std::vector<NamedVector> vectors;
    for (const auto group : {reference_matches, start_matches, movement_matches, settlement_matches, guard_matches,
                             administration_matches}) {
        for (const WrittenMatch& match : group()) {
            if (match.actions.find(any_freeze) == std::string_view::npos) {
                vectors.push_back(vector_of(match));
                continue;
            }
            for (const Freeze::Cause cause : freeze_causes) vectors.push_back(vector_of(match, name(cause)));
        }
    }
    for (const auto group : {movement_matches, settlement_matches, guard_matches}) {
        for (const WrittenMatch& match : group()) {
            if (match.actions.find(any_freeze) == std::string_view::npos && !match.start.empty())
                add_images(match, vectors);
        }
    }
    add_long_matches(vectors);
    add_malformed_requests(vectors);
    return vectors;
}

}  // namespace sanki::quaternity
