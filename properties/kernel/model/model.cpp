#include "properties/kernel/model/model.hpp"

#include <nlohmann/json.hpp>
#include <set>

#include "engine/abi/kernel.hpp"
#include "properties/harness/json.hpp"
#include "properties/kernel/model/notation.hpp"
#include "properties/kernel/model/planted.hpp"
#include "properties/kernel/model/position_rules.hpp"
#include "properties/kernel/model/reading.hpp"
#include "properties/kernel/model/session_rules.hpp"

namespace sanki::model {
namespace {

Json object_of(const char* name, Json value) {
    Json object;
    object[name] = std::move(value);
    return object;
}

/// ABI-3
Json error_json(std::string_view code, std::string_view message) {
    return object_of("error", {{"code", code}, {"message", message}});
}

Json obstacle_json(Obstacle obstacle) {
    if (obstacle == inconsistent) return error_json(inconsistent, "a legal move cannot be played (CHAIN-9)");
    return object_of("no_verdict", obstacle);
}

/// ABI-24, ABI-27
Json outcome_json(std::string_view status, std::int64_t first, std::int64_t second) {
    return {{"result", {{"first", first}, {"second", second}}}, {"status", status}};
}

Json verdict_json(const Verdict& verdict) {
    return outcome_json(verdict.status, verdict.score(Side::First), verdict.score(Side::Second));
}

/// ABI-25
Json clock_json(const Clock& clock) {
    return {
        {"period", clock.period}, {"plies_in_period", clock.plies_in_period}, {"remaining", clock.remaining.count()}};
}

/// CHAIN-2, CHAIN-5
Json end_json(const NaturalState& state, Instant cutoff) {
    if (const auto& ending = state.ending) {
        return object_of("terminal", {{"at", unix_seconds(ending->at)}, {"verdict", verdict_json(ending->verdict)}});
    }
    PerSide<Clock> clocks = state.clocks;
    if (planted("clock-runs-to-cutoff")) {
        Seconds& remaining = clocks[state.on_move()].remaining;
        remaining -= std::min(remaining, time_since(state.anchor, cutoff));
    }
    return object_of("ongoing",
                     {{"anchor", unix_seconds(state.anchor)},
                      {"clocks", {{"first", clock_json(clocks.first)}, {"second", clock_json(clocks.second)}}},
                      {"half_move", state.half_move()},
                      {"position", write_feen(state.position)}});
}

Uchifuzume uchifuzume_on_a_position() {
    return planted("uchifuzume-only-in-replay") ? Uchifuzume::Allowed : Uchifuzume::Barred;
}

/// OP-3 to OP-13
struct Operations {
    const std::optional<Position>& position;

    Json operator()(const abi::LegalMoves& /*request*/) const {
        return object_of("moves", list_moves(*position, uchifuzume_on_a_position()));
    }

    Json operator()(const abi::Apply& request) const {
        const auto move = read_content(request.move);
        const bool legal = move && is_legal(*position, *move, uchifuzume_on_a_position());
        const auto played = legal ? play_move(*position, *move) : std::nullopt;
        if (!played) return error_json("illegal", "the move does not parse or is not legal (OP-4)");
        return {{"irreversible", played->irreversible},
                {"position", write_feen(played->position)},
                {"status", status_of(played->position)}};
    }

    Json operator()(const abi::Classify& /*request*/) const { return object_of("status", status_of(*position)); }

    Json operator()(const abi::StateAt& request) const {
        const auto state = natural_state({request.session, *position}, request.cutoff);
        if (!state) return obstacle_json(state.error());
        Json response = object_of("end", end_json(*state, request.cutoff));
        Json& chain = response["chain"] = Json::array();
        for (const Candidate& link : state->chain) {
            chain.push_back(object_of("at", unix_seconds(link.timing)));
            chain.back()["id"] = link.ply->id.hex();
        }
        return response;
    }

    Json operator()(const abi::VerdictAt& request) const {
        const Side invoker = request.invoker == Seat::First ? Side::First : Side::Second;
        const auto verdict = verdict_of({request.session, *position}, invoker, request.cutoff);
        return verdict ? object_of("verdict", verdict_json(*verdict)) : obstacle_json(verdict.error());
    }

    Json operator()(const abi::Check& request) const {
        const auto judgement = judge_conclusion({request.session, *position}, request.conclusion);
        if (!judgement) return obstacle_json(judgement.error());
        if (judgement->conforming) return object_of("conforming", verdict_json(judgement->verdict));
        const auto& [status, scores] = request.conclusion.claim;
        return object_of("wrong", {{"claimed", outcome_json(status, scores[Seat::First], scores[Seat::Second])},
                                   {"expected", verdict_json(judgement->verdict)}});
    }

    Json operator()(const abi::SelectConclusion& request) const {
        const auto canonical = canonical_conclusion({request.session, *position}, request.conclusions);
        if (!canonical) return obstacle_json(canonical.error());
        if (!*canonical) return object_of("canonical", nullptr);
        const Judgement& winner = **canonical;
        return object_of("canonical", {{"cutoff", unix_seconds(winner.cutoff)},
                                       {"id", winner.conclusion->id.hex()},
                                       {"verdict", verdict_json(winner.verdict)}});
    }

    Json operator()(const abi::Select& request) const {
        std::vector<Candidate> candidates;
        std::set<std::string_view> legal_ids;
        for (const BareCandidate& candidate : request.candidates) {
            candidates.push_back({candidate.id, candidate.timing});
            if (candidate.legal) legal_ids.insert(candidate.id);
        }
        Windows windows = split_into_windows(candidates, request.boundary);
        apply_cap(windows, static_cast<std::size_t>(request.cap));
        const auto selected = first_legal(windows, [&](const Candidate& each) { return legal_ids.contains(each.id); });
        if (!selected) return {{"result", "unfilled"}, {"selected", nullptr}};
        return {{"result", "applied"}, {"selected", selected->id}};
    }

    Json operator()(const abi::Elapsed& request) const {
        return object_of("elapsed", charge_for(request.anchor, request.timing).count());
    }

    Json operator()(const abi::Charges& request) const {
        PerSide<std::vector<std::int64_t>> charges;
        Instant anchor = request.start;
        std::size_t half_move = 1;
        for (const Instant timing : request.timings) {
            charges[side_of_half_move(half_move++)].push_back(charge_for(anchor, timing).count());
            anchor = anchor_after(anchor, timing);
        }
        return {{"anchor", unix_seconds(anchor)},
                {"first", charges.first},
                {"on_move", side_of_half_move(half_move) == Side::First ? "first" : "second"},
                {"second", charges.second}};
    }

    Json operator()(const abi::ChargeClock& request) const {
        const auto clock = clock_after(request.time_control, request.clock, request.elapsed);
        if (!clock) return object_of("kind", "flagged");
        return {{"clock", clock_json(*clock)}, {"kind", "continued"}};
    }
};

}  // namespace

std::string answer(std::string_view request) {
    const auto reading = read_request(request);
    if (!reading) return abi::to_response(reading.error());
    const Operations operations{reading->position};
    const auto respond = [&](const auto& operation) -> std::string {
        if constexpr (requires { operations(operation); }) {
            // The JSON library sorts members and escapes strings as ABI-6 and ABI-7 ask.
            std::string response = operations(operation).dump();
            if (response.size() > abi::max_response_bytes) response.clear();
            return response;
        } else {
            return abi::answer(request).value_or("");
        }
    };
    return std::visit(respond, reading->request);
}

}  // namespace sanki::model
