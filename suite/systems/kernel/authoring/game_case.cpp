#include "suite/systems/kernel/authoring/game_case.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <numeric>

#include "engine/position/feen.hpp"
#include "engine/session/session.hpp"

namespace sanki::authoring {

struct GameCase::Asked {
    std::string label;
    Json request;
    Json statement;
};

namespace {

constexpr std::size_t most_plies_restaged = 30;

bool names_a_verdict(std::string_view outcome) { return outcome.find(' ') != std::string_view::npos; }

std::string instant_label(std::optional<std::int64_t> since_start) {
    if (!since_start) return "untimed";
    return *since_start < 0 ? fmt::format("{}-early", -*since_start) : fmt::format("at-{}", *since_start);
}

std::string claim_label(const Staging& staging, const Entry& conclusion) {
    const Json claim = staging.verdict(conclusion.text);
    const bool plays = conclusion.signer == 'F' || conclusion.signer == 'S';
    return fmt::format("{}-claims-{}-{}-{}-{}{}",
                       plays                      ? name(staging.seat_of(conclusion.signer))
                       : conclusion.signer == 'T' ? "timestamper"
                                                  : "stranger",
                       claim["status"].get<std::string>(), claim["result"]["first"].dump(),
                       claim["result"]["second"].dump(), instant_label(conclusion.timing),
                       conclusion.elsewhere ? "-elsewhere" : "");
}

Json state_request(const Staging& staging, std::int64_t cutoff) {
    Json request = staging.request("natural_state");
    request["cutoff"] = staging.absolute(cutoff);
    return request;
}

}  // namespace

std::string clock_json(std::string_view text) {
    const Json parts = Json::parse(fmt::format("[{}]", text));
    return Json{{"period", parts.at(0)}, {"plies_in_period", parts.at(1)}, {"remaining", parts.at(2)}}.dump();
}

GameCase& GameCase::on(std::string_view pieces) {
    draft_.pieces = pieces;
    return *this;
}

GameCase& GameCase::control(std::string_view json) {
    draft_.control = json;
    return *this;
}

GameCase& GameCase::start(std::int64_t instant) {
    draft_.start = instant;
    return *this;
}

GameCase& GameCase::timestamper(char signer) {
    draft_.timestamper = signer;
    return only(Mode::Attested);
}

GameCase& GameCase::plies(std::string_view script) {
    std::ranges::move(parse_script(script), std::back_inserter(draft_.plies));
    return *this;
}

GameCase& GameCase::moves(std::string_view moves) {
    draft_.plies = parse_moves(moves);
    return *this;
}

GameCase& GameCase::among(std::string_view pairings) {
    pairings_ = pairings;
    return *this;
}

GameCase& GameCase::in_each(std::string_view pairings) {
    in_each_pairing_ = true;
    return among(pairings);
}

GameCase& GameCase::only(Mode mode) {
    modes_ = {mode};
    return *this;
}

GameCase& GameCase::only(Seat lead) {
    leads_ = {lead};
    return *this;
}

GameCase& GameCase::goes_on() { return goes_on(Standing{}); }

GameCase& GameCase::goes_on(const Standing& standing) {
    const std::vector<std::pair<char, std::string>> clocks{{'F', std::string(standing.lead_clock)},
                                                           {'S', std::string(standing.other_clock)}};
    questions_.emplace_back([cutoff = standing.cutoff, anchor = standing.anchor, clocks,
                             pieces = std::string(standing.pieces)](const Staging& staging) -> Asked {
        const Json chain = staging.chain(cutoff);
        const std::int64_t half_move = std::ssize(chain) + 1;
        Json end{{"half_move", half_move}};
        if (anchor) end["anchor"] = staging.absolute(*anchor);
        for (const auto& [player, clock] : clocks) {
            if (!clock.empty()) end["clocks"][name(staging.seat_of(player))] = Json::parse(clock_json(clock));
        }
        if (!pieces.empty()) {
            Position position = staging.casting().position(pieces);
            position.to_move = seat_on_move(half_move);
            end["position"] = to_feen(position);
        }
        return {"state-" + instant_label(cutoff),
                state_request(staging, cutoff),
                {{"chain", chain}, {"end", {{"ongoing", end}}}}};
    });
    return *this;
}

GameCase& GameCase::ends(std::string_view verdict, std::int64_t cutoff) {
    questions_.emplace_back([verdict = std::string(verdict), cutoff](const Staging& staging) -> Asked {
        const Json chain = staging.chain(cutoff);
        const Json end{{"at", chain.back()["at"]}, {"verdict", staging.verdict(verdict)}};  // CHAIN-5
        return {"state-" + instant_label(cutoff),
                state_request(staging, cutoff),
                {{"chain", chain}, {"end", {{"terminal", end}}}}};
    });
    return *this;
}

GameCase& GameCase::invoked(char invoker, std::int64_t cutoff, std::string_view outcome) {
    questions_.emplace_back([invoker, cutoff, outcome = std::string(outcome)](const Staging& staging) -> Asked {
        const std::string_view seat = name(staging.seat_of(invoker));
        Json request = staging.request("verdict_at");
        request["invoker"] = seat;
        request["cutoff"] = staging.absolute(cutoff);
        return {fmt::format("{}-{}", seat, instant_label(cutoff)), request,
                names_a_verdict(outcome) ? Json{{"verdict", staging.verdict(outcome)}} : Json{{"no_verdict", outcome}}};
    });
    return *this;
}

GameCase& GameCase::upholds(std::string_view conclusion) { return checks(conclusion, {}); }

GameCase& GameCase::rejects(std::string_view conclusion, std::string_view outcome) {
    return checks(conclusion, outcome);
}

GameCase& GameCase::checks(std::string_view conclusion, std::string_view outcome) {
    questions_.emplace_back(
        [entry = parse_script(conclusion).at(0), outcome = std::string(outcome)](const Staging& staging) -> Asked {
            Json request = staging.request("check", {entry});
            request["conclusion"] = request["conclusions"][0];
            request.erase("conclusions");
            const Json claimed = staging.verdict(entry.text);
            Json statement{{"no_verdict", outcome}};
            if (outcome.empty()) statement = {{"conforming", claimed}};
            if (names_a_verdict(outcome))
                statement = {{"wrong", {{"claimed", claimed}, {"expected", staging.verdict(outcome)}}}};
            return {claim_label(staging, entry), request, statement};
        });
    return *this;
}

GameCase& GameCase::settles(std::string_view conclusions) {
    questions_.emplace_back([entries = parse_script(conclusions)](const Staging& staging) -> Asked {
        Json request = staging.request("select_conclusion", entries);
        if (entries.empty()) request["conclusions"] = Json::array();
        Json canonical;
        if (const auto winner = std::ranges::find(entries, true, &Entry::counts); winner != entries.end()) {
            canonical = {{"cutoff", staging.absolute(winner->timing.value())},
                         {"id", staging.conclusion_id(entries, winner - entries.begin())},
                         {"verdict", staging.verdict(winner->text)}};
        }
        return {"canonical", request, {{"canonical", canonical}}};
    });
    return *this;
}

void GameCase::expand(const Stage& stage, std::string_view id_prefix, std::vector<NamedVector>& vectors) const {
    const auto [casting, mode] = stage;
    const Staging staging(draft_, casting, mode);
    const bool swapped = casting.lead == Seat::Second;
    const std::string variation = fmt::format("{}/{}{}", casting.pairing_label(), swapped ? "swapped-" : "",
                                              mode == Mode::Attested ? "attested" : "self-timed");
    for (const Question& question : questions_) {
        const Asked asked = question(staging);
        NamedVector vector = heading_.vector(fmt::format("/{}/{}", asked.label, variation),
                                             swapped ? " A waiting move swaps the seats." : "");
        vector.id.insert(0, id_prefix);
        vector.request = request_text(asked.request);
        vector.response = asked.statement.dump();
        vectors.push_back(std::move(vector));
    }
}

std::vector<GameCase::Stage> GameCase::stages() const {
    // It depends on the name alone, so that adding a case changes no other.
    const std::size_t salt = std::accumulate(heading_.id.begin(), heading_.id.end(), std::size_t{0});
    std::vector<Stage> staged;
    for (const Seat lead : leads_) {
        const std::vector<Casting> pool = castings(pairings_, lead);
        if (in_each_pairing_) {
            std::size_t turn = lead == Seat::First ? 0 : 1;
            for (const Casting& casting : pool) staged.push_back({casting, option(modes_, turn++)});
            continue;
        }
        for (const Mode mode : modes_) {
            staged.push_back({staged.empty() ? pool.front() : option(pool, salt + (4 * staged.size())), mode});
        }
    }
    return staged;
}

/// Each pairing that is left gets the plainest stage. Chess against chess also gets the opposite of that one.
std::vector<GameCase::Stage> GameCase::further_stages(const std::vector<Stage>& staged) const {
    // A false law's counter-example retells a case of another topic.
    if (draft_.plies.size() > most_plies_restaged || heading_.id.starts_with("nonlaws/")) return {};
    std::vector<Stage> all = staged;
    for (const Seat lead : leads_) {
        for (const Casting& casting : castings(pairings_, lead)) {
            const Stage opposite{casting, modes_.back()};
            const bool is_chess = casting.pairing() == Pairing{} && lead == leads_.back();
            const auto serves = [&](const Stage& stage) {
                return stage.casting.pairing() == casting.pairing() &&
                       (!is_chess || (stage.casting.lead == lead && stage.mode == opposite.mode));
            };
            if (std::ranges::none_of(all, serves)) all.push_back(is_chess ? opposite : Stage{casting, modes_.front()});
        }
    }
    return {all.begin() + std::ssize(staged), all.end()};
}

void GameCase::expand(std::vector<NamedVector>& vectors) const {
    const std::vector<Stage> staged = stages();
    for (const Stage& stage : staged) expand(stage, "", vectors);
    for (const Stage& stage : further_stages(staged)) expand(stage, "restaged/", vectors);
}

}  // namespace sanki::authoring
