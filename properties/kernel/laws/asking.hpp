#pragma once

#include <nlohmann/json.hpp>
#include <optional>
#include <vector>

#include "engine/abi/request.hpp"
#include "properties/harness/family.hpp"
#include "properties/kernel/generators/session_plan.hpp"

namespace sanki {

/// The response to a valid request. An error response throws `UnreadableReply`.
Json ask(Probe& probe, const abi::Request& request);

Json ask_verdict(Probe& probe, const Session& session, Seat invoker, Instant cutoff);

/// The response to `natural_state`, and the parts of it that laws reason about.
struct ReportedState {
    struct Link {
        const Ply* ply;
        Instant timing;
    };

    Json response;
    /// Points into the session that was asked about.
    std::vector<Link> chain;

    bool ongoing() const { return response.at("end").contains("ongoing"); }
    const Json& end() const { return response.at("end").at(ongoing() ? "ongoing" : "terminal"); }
    Seat on_move() const { return seat_after(chain.size()); }
    bool offer_stands_for(Seat invoker) const {
        return !chain.empty() && chain.back().ply->draw && invoker == on_move();
    }

    // Of an ongoing end.
    Instant anchor() const { return instant(end().at("anchor").get<std::int64_t>()); }
    /// Anchor + B, by CLOCK-11 from the reported clock.
    Instant deadline(const TimeControl& control) const;
};

ReportedState ask_state(Probe& probe, const Session& session, Instant cutoff);

/// What the laws call the result: the natural state, and the verdict for either invoker.
Json ask_result(Probe& probe, const Session& session, Instant cutoff);

Json verdict_json(Status status, std::optional<Seat> loser);

/// A violation unless the claim holds.
inline Finding unless(bool holds, std::string detail) { return holds ? Finding{} : Violation{std::move(detail)}; }

/// The cutoff that a law looks at when it needs only one.
inline Instant chosen_cutoff(const SessionCase& built) {
    return built.invocations.empty() ? built.horizon : built.invocations.back().cutoff;
}

constexpr bool can_be_asked(Instant at) { return at >= instant(0) && at < instant(time_limit); }

}  // namespace sanki
