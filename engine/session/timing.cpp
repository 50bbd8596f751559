#include "engine/session/timing.hpp"

#include <algorithm>

namespace sanki {

Timings::Timings(const Session& session) : attested_(session.terms.timestamper.has_value()) {
    for (const Attestation& attestation : session.attestations) {
        if (attestation.signer == session.terms.timestamper) {  // TIME-3, TIME-4
            attestations_.emplace_back(attestation.attests, attestation.created_at);
        }
    }
    std::ranges::sort(attestations_);
}

std::optional<Instant> Timings::of(const EventId& id, Instant created_at) const {
    if (!attested_) return created_at;
    const auto earliest =
        std::ranges::lower_bound(attestations_, id, {}, &std::pair<EventId, Instant>::first);  // TIME-2
    if (earliest == attestations_.end() || earliest->first != id) return std::nullopt;         // TIME-5
    return earliest->second;
}

}  // namespace sanki
