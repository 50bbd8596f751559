#pragma once

#include "engine/abi/json_writer.hpp"
#include "engine/session/session.hpp"

namespace sanki::abi {

/// ABI-24
inline JsonWriter& write_scores(JsonWriter& out, const Scores& scores) {
    return out.open('{').member("first", scores[Seat::First]).member("second", scores[Seat::Second]).close('}');
}

/// ABI-25
inline JsonWriter& write_clock(JsonWriter& out, const Clock& clock) {
    out.open('{').member("period", clock.period).member("plies_in_period", clock.plies_in_period);
    return out.member("remaining", clock.remaining).close('}');
}

inline JsonWriter& write_claim(JsonWriter& out, const Claim& claim) {
    return write_scores(out.open('{').key("result"), claim.scores).member("status", claim.status).close('}');
}

/// ABI-27
inline JsonWriter& write_verdict(JsonWriter& out, const Verdict& verdict) {
    return write_claim(out, Claim::of(verdict));
}

}  // namespace sanki::abi
