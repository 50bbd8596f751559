#include "properties/kernel/laws/asking.hpp"

#include <algorithm>

namespace sanki {

Json ask(Probe& probe, const abi::Request& request) {
    Json response = probe.ask(abi::encode_request(request));
    if (const auto code = error_code(response)) throw UnreadableReply("a valid request got the error " + *code);
    return response;
}

Json ask_verdict(Probe& probe, const Session& session, Seat invoker, Instant cutoff) {
    return ask(probe, abi::VerdictAt{session, invoker, cutoff});
}

ReportedState ask_state(Probe& probe, const Session& session, Instant cutoff) {
    ReportedState state{ask(probe, abi::StateAt{session, cutoff}), {}};
    for (const Json& link : state.response.at("chain")) {
        const auto id = EventId::parse(link.at("id").get_ref<const std::string&>());
        const auto ply = std::ranges::find(session.plies, id.value_or(EventId{}), &Ply::id);
        if (!id || ply == session.plies.end()) throw UnreadableReply("the chain names no Ply of the session");
        const Instant timing = instant(link.at("at").get<std::int64_t>());
        if (!can_be_asked(timing)) throw UnreadableReply("a timing of the chain is out of range");
        state.chain.push_back({&*ply, timing});
    }
    if (state.ongoing() && !can_be_asked(state.anchor())) throw UnreadableReply("the anchor is out of range");
    return state;
}

Instant ReportedState::deadline(const TimeControl& control) const {
    const Json& clock = end().at("clocks").at(std::string(name(on_move())));
    auto period = clock.at("period").get<std::size_t>();
    const auto remaining = clock.at("remaining").get<std::uint64_t>();
    if (period >= control.size() || remaining >= std::uint64_t{1} << 62)
        throw UnreadableReply("a clock is out of range");
    Seconds budget{remaining};
    while (!control[period].plies && period + 1 < control.size()) budget += control[++period].duration;
    return anchor() + budget + (control[period].plies ? *control[period].increment : Seconds{0});
}

Json ask_result(Probe& probe, const Session& session, Instant cutoff) {
    Json result = Json::array({ask(probe, abi::StateAt{session, cutoff})});
    for (const Seat invoker : seats) result.push_back(ask_verdict(probe, session, invoker, cutoff));
    return result;
}

Json verdict_json(Status status, std::optional<Seat> loser) {
    const int first = !loser ? 50 : *loser == Seat::First ? 0 : 100;
    return {{"result", {{"first", first}, {"second", 100 - first}}}, {"status", name(status)}};
}

}  // namespace sanki
