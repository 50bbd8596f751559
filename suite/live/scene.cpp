#include "suite/live/scene.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <span>

#include "engine/nostr/values.hpp"
#include "properties/harness/json.hpp"
#include "suite/live/play/bad_events.hpp"
#include "suite/support/text.hpp"

namespace sanki::live {
namespace {

using Names = std::span<const std::string_view>;

constexpr std::string_view scene_operation = "live_scene";
constexpr std::size_t max_past_plies = 2000;
constexpr std::size_t max_steps = 200;
constexpr std::int64_t max_past_seconds = 10'000'000;

constexpr auto act_names = std::to_array<std::string_view>(
    {"found", "move",    "premove",   "conclude", "inject", "crowd",      "repeat", "reverse",
     "hold",  "release", "mishandle", "cut",      "gather", "drop",       "kill",   "order",
     "pause", "settle",  "flag",      "attempt",  "answer", "conclusion", "watch"});
constexpr auto start_names =
    std::to_array<std::string_view>({"any", "pairing", "challenge", "past-pairing", "past-challenge"});
constexpr auto seat_names = std::to_array<std::string_view>({"first", "second"});
constexpr auto variant_names = std::to_array({name(variants[0]), name(variants[1]), name(variants[2])});

bool knows_how(const Step& step) {
    const auto among = [&](std::initializer_list<std::string_view> words) {
        return std::ranges::count(words, step.how) > 0;
    };
    switch (step.act) {
        case Act::Found:
            return among({"", "open-terms", "expired", "forged", "other-rules", "wrong-position", "no-session",
                          "no-founding", "start-at"});
        case Act::Move: return step.how.starts_with('[') || among({"", "odd-tags", "at-deadline", "behind-forgeries"});
        case Act::Conclude: return among({"", "odd-tags", "as-client", "behind-forgeries"});
        case Act::Inject: return find_bad_events(step.how) != nullptr;
        case Act::Mishandle: return among({"invalid", "pow", "rate-limited", "lose-ok", "lose-event", "no-echo"});
        case Act::Cut: return among({"closed", "stalled", "dropped"});
        case Act::Order: return among({"move", "resign", "accept_draw", "claim_timeout", "claim_ending"});
        default: return step.how.empty();
    }
}

template <class Enum>
std::string_view word_for(Enum value, Names names) {
    return names[static_cast<std::size_t>(value)];
}

template <class Enum>
Enum named(const Json& word, Names names) {
    const auto found = std::ranges::find(names, word.get<std::string>());
    if (found == names.end()) throw std::runtime_error(word.dump() + " is not a word that it knows");
    return static_cast<Enum>(found - names.begin());
}

std::int64_t number_in(const Json& value, std::int64_t low, std::int64_t high) {
    if (!value.is_number_integer() || value.get<double>() < static_cast<double>(low) ||
        value.get<double>() > static_cast<double>(high)) {
        throw std::runtime_error(fmt::format("{} is not a whole number from {} to {}", value.dump(), low, high));
    }
    return value.get<std::int64_t>();
}

const Json::array_t& list_in(const Json& value, std::size_t most) {
    if (!value.is_array() || value.size() > most)
        throw std::runtime_error(fmt::format("expected a list of at most {}", most));
    return value.get_ref<const Json::array_t&>();
}

Json json_of(const Past& past) {
    Json object{{"time_control", Json::array()}, {"plies", Json::array()}, {"age", past.age}};
    for (const Period& period : past.time_control) {
        object["time_control"].push_back({period.duration.count(),
                                          period.increment ? Json(period.increment->count()) : Json(),
                                          period.plies ? Json(*period.plies) : Json()});
    }
    for (const PastPly& ply : past.plies)
        object["plies"].push_back({name(ply.seat), ply.step, ply.content, ply.draw, ply.at});
    if (past.seconds_left) object["seconds_left"] = *past.seconds_left;
    return object;
}

Past read_past(const Json& object) {
    Past past{.time_control = {}, .age = number_in(object.at("age"), 0, max_past_seconds)};
    for (const Json& parts : list_in(object.at("time_control"), max_steps)) {
        Period& period = past.time_control.emplace_back();
        period.duration = Seconds{number_in(parts.at(0), 0, max_past_seconds)};
        if (!parts.at(1).is_null()) period.increment = Seconds{number_in(parts[1], 0, max_past_seconds)};
        if (!parts.at(2).is_null()) period.plies = number_in(parts[2], 1, count_limit - 1);
    }
    if (!is_valid(past.time_control)) throw std::runtime_error("its time control breaks CLOCK-2");
    for (const Json& parts : list_in(object.at("plies"), max_past_plies)) {
        past.plies.push_back({named<Seat>(parts.at(0), seat_names), number_in(parts.at(1), 1, count_limit - 1),
                              parts.at(2).get<std::string>(), parts.at(3).get<bool>(),
                              number_in(parts.at(4), 0, max_past_seconds)});
    }
    if (object.contains("seconds_left")) past.seconds_left = number_in(object["seconds_left"], -60, 60);
    return past;
}

Json json_of(const Step& step) {
    Json object{{"do", word_for(step.act, act_names)}};
    if (!step.how.empty()) object["how"] = step.how;
    if (step.act == Act::Mishandle || step.act == Act::Cut) object["kind"] = step.kind;
    if (step.seconds != 0) object["seconds"] = step.seconds;
    if (step.draw) object["draw"] = true;
    return object;
}

Step read_step(const Json& object) {
    Step step{.act = named<Act>(object.at("do"), act_names),
              .how = object.value("how", ""),
              .seconds = static_cast<int>(number_in(object.value("seconds", Json(0)), -60, 60)),
              .draw = object.value("draw", false)};
    if (object.contains("kind")) step.kind = static_cast<nostr::EventKind>(number_in(object["kind"], 0, 65535));
    if (!knows_how(step)) throw std::runtime_error("it does not know the step " + object.dump());
    return step;
}

Scene read_scene(const Json& object) {
    Scene scene{.needs_control = object.at("controlled").get<bool>(),
                .start = named<Start>(object.at("start"), start_names),
                .attested = object.at("attested").get<bool>(),
                .seat = named<Seat>(object.at("seat"), seat_names),
                .past = read_past(object.at("past"))};
    for (const Seat seat : seats)
        scene.variants[seat] = named<Variant>(object.at("variants").at(static_cast<std::size_t>(seat)), variant_names);
    for (const Json& step : list_in(object.at("steps"), max_steps)) scene.steps.push_back(read_step(step));
    if (std::ranges::count(scene.steps, Act::Found, &Step::act) != 1)
        throw std::runtime_error("it needs exactly one step \"found\"");
    return scene;
}

}  // namespace

bool Scene::has(Act act) const { return std::ranges::count(steps, act, &Step::act) > 0; }

std::string to_request(const Scene& scene) {
    Json object{{"op", scene_operation},
                {"controlled", scene.needs_control},
                {"start", word_for(scene.start, start_names)},
                {"attested", scene.attested},
                {"seat", name(scene.seat)},
                {"variants", Json::array({name(scene.variants[Seat::First]), name(scene.variants[Seat::Second])})},
                {"past", json_of(scene.past)}};
    for (const Step& step : scene.steps) object["steps"].push_back(json_of(step));
    return object.dump();
}

Result<Scene> parse_scene(std::string_view request) {
    const Json object = parse_json(request);
    if (!object.is_object() || object.value("op", Json()) != Json(scene_operation))
        return tl::unexpected<std::string>("it is not a scene; `sanki check` runs other cases");
    try {
        return read_scene(object);
    } catch (const std::exception& error) {
        return tl::unexpected("the scene cannot be read: " + printable(error.what(), 300));
    }
}

}  // namespace sanki::live
