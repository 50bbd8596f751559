#include "suite/verify/acceptance.hpp"

#include "suite/relay/url.hpp"

namespace sanki::nostr {

Acceptance::Acceptance(const Dump& dump, const Inquiry& inquiry) : dump_(&dump), inquiry_(&inquiry) {
    const auto add = [&](Place place, std::string reason) {
        gaps_.push_back({dump.files[place.file], place.line, std::move(reason)});
    };
    if (const auto& cut = dump.transcript.cut_short) add(cut->place, cut->what);
    // Obeying the file here would let its editor strike out a move that the user vouches for.
    if (const auto& listed = inquiry.told.accepted) {
        for (const EventId& id : *listed) {
            const auto refusal = dump.transcript.refused.find(id);
            if (refusal == dump.transcript.refused.end() || !dump.transcript.denies(id)) continue;
            add(refusal->second, "it refuses event " + id.hex() + ", which --accepted lists");
            break;
        }
    }
    for (const RelayRead& read : dump.relays) {
        if (!read.failure.empty()) gaps_.push_back({read.url, std::nullopt, read.failure});
    }
}

Standing Acceptance::doubt(const EventId& id, const Designation& designation, std::int64_t timing) const {
    const RelayRead* read = dump_->read_of(designation);
    // A whole read of the timing relay is all that a game needs, whatever became of other sources.
    if (read != nullptr ? !read->failure.empty() : !gaps_.empty()) return Cause::InputIncomplete;
    // A date out of range is for STAMP-5 to refuse.
    if (timing > unix_seconds(inquiry_->horizon()) && timing < time_limit) return Cause::NotYet;
    const auto* url = std::get_if<RelayUrl>(&designation);
    if (url == nullptr) return conforming;

    const bool is_served = read != nullptr && read->served.contains(id);
    if (is_served) {
        const relay::Information& clock = read->information;
        if (clock.times_pairings || (clock.why_no_clock.empty() && !dump_->bag.pairings.contains(id)))
            return conforming;
    }
    const auto& listed = inquiry_->told.accepted;
    if (listed && listed->contains(id)) return conforming;
    if (!is_served && dump_->transcript.denies(id)) return Cause::Refused;
    return !listed || is_from_stated_relay(id, *url, is_served) ? conforming : Cause::NotAccepted;
}

/// `--from-relay` speaks of the files and of that relay, never of what another relay sent.
bool Acceptance::is_from_stated_relay(const EventId& id, const RelayUrl& url, bool is_served) const {
    return inquiry_->from_relay == relay::without_trailing_slashes(url) &&
           (is_served || !dump_->in_no_file.contains(id));
}

}  // namespace sanki::nostr
