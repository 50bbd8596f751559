#include "engine/quaternity/operation.hpp"

#include "engine/quaternity/guard.hpp"

namespace sanki::quaternity {

tl::expected<Match, abi::Error> begin_match(const Request& request) {
    if (request.actions.size() > max_actions) {
        return tl::unexpected(abi::Error{abi::ErrorCode::Oversized, "ABI-3",
                                         "request.actions has more than " + std::to_string(max_actions) + " actions"});
    }
    if (!request.start) return Match{{opening_position()}};

    const auto invalid = [](const std::string& objection) {
        return tl::unexpected(abi::Error{abi::ErrorCode::InvalidPosition, "QJSON-6", "request.position: " + objection});
    };
    const auto position = arrange(*request.start);
    if (!position) return invalid(position.error());
    if (is_stuck(*position)) return invalid("it is stuck, as none of the basic moves is playable");
    return Match{{*position}};
}

Snapshot snapshot_of(const Match& match) {
    const State& state = match.state;
    Snapshot snapshot{setup_of(state.position), state.offer, match.history.size(), outcome_of(state)};
    if (snapshot.outcome == Outcome::Win) snapshot.winner = state.position.seating.turn;  // QTURN-1
    return snapshot;
}

tl::expected<Report, abi::Error> run(const Request& request) {
    auto match = begin_match(request);
    if (!match) return tl::unexpected(match.error());
    Report report;
    for (const Action& action : request.actions) report.results.push_back(result_of(play(*match, action)));
    report.end = snapshot_of(*match);
    return report;
}

tl::expected<std::string, abi::Error> answer_match(const nlohmann::json& request) {
    return decode_request(request).and_then(run).map(encode_report);
}

}  // namespace sanki::quaternity
