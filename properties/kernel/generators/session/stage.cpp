#include "properties/kernel/generators/session/stage.hpp"

#include "properties/kernel/generators/session/terms.hpp"

namespace sanki {

Stage::Stage(Terms terms, Setup setup, std::size_t shared_id_bytes)
    : session{std::move(terms), {}, {}},
      player(std::move(setup)),
      budgets_(session.terms.time_control),
      clocks_{{fresh_clock(session.terms.time_control), fresh_clock(session.terms.time_control)}},
      anchor_(session.terms.start),
      last_timing_(anchor_),
      last_event_(anchor_),
      horizon_(anchor_),
      shared_id_bytes_(shared_id_bytes) {}

Instant Stage::at(Mark mark, std::uint8_t offset) const {
    constexpr std::array thoughts{10, 1, 2, 3, 0, 25};
    const Seconds nudge{option(nudges, offset)};
    const Clock& clock = clocks_[on_move()];
    const TimeControl& control = session.terms.time_control;
    const Instant start = session.terms.start;
    const auto instant_of_mark = [&] {
        switch (mark) {
            case Mark::Thought: return anchor_ + std::min(Seconds{option(thoughts, offset)}, budgets_.of(clock));
            case Mark::Boundary: return anchor_ + nudge;
            case Mark::LastEvent: return last_event_ + nudge;
            case Mark::Premove: return std::max(start, anchor_ - Seconds{1 + (offset % 6)});
            case Mark::Deadline: return anchor_ + budgets_.of(clock) + nudge;
            case Mark::PeriodEnd: return anchor_ + clock.remaining + nudge;
            case Mark::NextPeriodEnd:
                return anchor_ + clock.remaining + option(control, clock.period + 1).duration + nudge;
            case Mark::OpponentDeadline: return anchor_ + budgets_.of(clocks_[opponent(on_move())]) + nudge;
            case Mark::LastTiming: return last_timing_ + nudge;
            case Mark::Start: return start + nudge;
            case Mark::MuchLater: break;
        }
        // An elapsed time that is cut to 32 bits, or to 32 bits of milliseconds, comes out small or negative.
        constexpr std::array<std::int64_t, 5> ages{1'000'000, 2'147'484, std::int64_t{1} << 31, std::int64_t{1} << 32,
                                                   time_limit};
        return anchor_ + Seconds{option(ages, offset)};
    };
    return in_range(instant_of_mark());
}

Envelope Stage::envelope(const choice::Envelope& chosen) const {
    return {at(chosen.at, chosen.offset.stored), chosen.stamp, chosen.rank};
}

EventId Stage::next_id(std::uint8_t rank) {
    ++serial_;
    EventId id;
    // The bytes after the deciding ones disagree with them, so that an id read from the wrong end sorts wrongly.
    id.bytes.fill(Random(serial_).byte());
    std::fill_n(id.bytes.begin(), shared_id_bytes_, 0xee);
    id.bytes[shared_id_bytes_] = rank;
    id.bytes[shared_id_bytes_ + 1] = static_cast<std::uint8_t>(serial_ >> 8);
    id.bytes[shared_id_bytes_ + 2] = static_cast<std::uint8_t>(serial_);
    return id;
}

Instant Stage::created_at(const Envelope& envelope) const {
    if (!session.terms.timestamper || envelope.stamp == Stamp::Plain || envelope.stamp == Stamp::Missing)
        return envelope.at;
    const Instant start = session.terms.start;
    const std::array lies{envelope.at - Seconds{4}, envelope.at + Seconds{4}, start - Seconds{1}, start,
                          envelope.at + Seconds{1'000'000}};
    return in_range(option(lies, serial_ + envelope.rank));
}

std::optional<Instant> Stage::attest(const EventId& id, const PublicKey& author, const Envelope& envelope) {
    const Terms& terms = session.terms;
    last_event_ = envelope.at;
    if (!terms.timestamper && envelope.stamp <= Stamp::Missing) return envelope.at;

    const PublicKey timestamper = terms.timestamper.value_or(PublicKey::filled(timestamper_byte));
    const PublicKey stranger = foreign_to(timestamper, stranger_byte, envelope.rank);
    std::optional<Instant> timing;
    const auto add = [&](const PublicKey& signer, Instant at) {
        session.attestations.push_back({next_id(envelope.rank), signer, id, in_range(at)});
        if (signer == timestamper) timing = std::min(in_range(at), timing.value_or(Instant::max()));
    };
    const Seconds gap{1 + (serial_ % 3 * 6)};
    if (envelope.stamp == Stamp::FirstLater) add(timestamper, envelope.at + gap);
    if (envelope.stamp != Stamp::Missing && envelope.stamp != Stamp::OnlyForeign) add(timestamper, envelope.at);
    switch (envelope.stamp) {
        case Stamp::AlsoLater: add(timestamper, envelope.at + gap); break;
        case Stamp::AlsoForeign: add(stranger, envelope.at - gap); break;
        case Stamp::OnlyForeign: add(serial_ % 2 == 0 ? stranger : author, envelope.at); break;
        case Stamp::AlsoByAuthor: add(author, envelope.at - gap); break;
        case Stamp::Repeated: session.attestations.push_back(Attestation(session.attestations.back())); break;
        case Stamp::AlsoBeforeStart: add(timestamper, terms.start - Seconds{1}); break;
        default: break;
    }
    return terms.timestamper ? timing : envelope.at;
}

Ply Stage::ply_for(std::int64_t half_move, std::string content, bool draw) const {
    const Terms& terms = session.terms;
    return {{}, terms.players[seat_on_move(half_move)], terms.id, step_of(half_move), draw, std::move(content), {}};
}

void Stage::publish(Ply ply, const Envelope& envelope) {
    const Terms& terms = session.terms;
    const auto timing = seal(ply, envelope);
    const auto seat = terms.seat_of(ply.signer);
    horizon_ = std::max(horizon_, envelope.at);
    if (timing && *timing >= terms.start && seat && ply.session == terms.id) {
        waiting_.push_back({half_move_of(*seat, ply.step), *timing, session.plies.size()});
    }
    session.plies.push_back(std::move(ply));
}

void Stage::close_slot() {
    slot_.clear();
    for (const Waiting& ply : waiting_) {
        if (ply.half_move == half_move()) slot_.push_back({ply.half_move, ply.timing, &session.plies[ply.index]});
    }
    std::ranges::sort(slot_, {},
                      [](const Candidate& candidate) { return std::tie(candidate.timing, candidate.ply->id); });
    const auto selected = select_ply(slot_, anchor_, player.position());
    if (!selected) return;
    last_timing_ = selected->candidate->timing;
    Clock& clock = clocks_[on_move()];
    clock = charge(session.terms.time_control, clock, elapsed(anchor_, last_timing_)).value_or(clock);
    anchor_ = std::max(anchor_, last_timing_);
    std::erase_if(waiting_, [&](const Waiting& ply) { return ply.half_move <= half_move(); });
    player.play(selected->move);
}

}  // namespace sanki
