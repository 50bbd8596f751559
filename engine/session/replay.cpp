#include "engine/session/replay.hpp"

#include <algorithm>

#include "engine/position/play.hpp"
#include "engine/session/history.hpp"
#include "engine/session/slots.hpp"

namespace sanki {

Replay::Replay(const Session& session) : session_(&session), timings_(session), budgets_(session.terms.time_control) {
    play_through();
}

void Replay::play_through() {
    const Terms& terms = session_->terms;
    const Slots slots(*session_, timings_);
    History history(terms.position);
    Instant anchor = terms.start;
    BySeat<Clock> clocks = clocks_after(0);
    chain_.reserve(std::min<std::size_t>(session_->plies.size(), move_cap));
    for (std::int64_t half_move = 1; !ending_; ++half_move) {
        const auto selected = select_ply(slots[half_move], anchor, history.position());
        if (!selected) break;  // CHAIN-2
        const Instant timing = selected->candidate->timing;
        const Seconds spent = elapsed(anchor, timing);
        anchor = std::max(anchor, timing);                       // TIME-8
        if (!is_playable(history.position(), selected->move)) {  // CHAIN-9
            inconsistent_from_ = anchor;
            break;
        }
        const Seat mover = seat_on_move(half_move);
        if (const auto charged = charge(terms.time_control, clocks[mover], spent)) {  // CHAIN-4
            clocks[mover] = *charged;
            ending_ = history.advance(selected->move);
        } else {  // CHAIN-3
            ending_ = Verdict::loss(mover, Status::Timeout);
        }
        chain_.push_back({selected->candidate->ply, selected->move, timing, anchor, clocks});
    }
    final_position_ = history.position();
}

/// LAW-4. An anchor is the largest timing so far, so the anchors are sorted.
std::size_t Replay::length_at(Instant cutoff) const {
    return std::ranges::upper_bound(chain_, cutoff, {}, &Link::anchor) - chain_.begin();
}

Instant Replay::anchor_after(std::size_t length) const {
    return length == 0 ? session_->terms.start : chain_[length - 1].anchor;
}

BySeat<Clock> Replay::clocks_after(std::size_t length) const {
    if (length > 0) return chain_[length - 1].clocks;
    const Clock fresh = fresh_clock(session_->terms.time_control);
    return {{fresh, fresh}};
}

Position Replay::position_after(std::size_t length) const {
    if (length == chain_.size() && !ending_) return final_position_;
    Position position = session_->terms.position;
    for (const Link& link : chain().first(length)) play_in_place(position, link.move);
    return position;
}

Instant Replay::deadline_after(std::size_t length) const {
    return anchor_after(length) + budgets_.of(clocks_after(length)[seat_after(length)]);
}

tl::expected<NaturalState, NoVerdict> Replay::state_at(Instant cutoff) const {
    if (inconsistent_from_ && cutoff >= *inconsistent_from_) return tl::unexpected(NoVerdict::Inconsistent);
    const std::size_t length = length_at(cutoff);
    if (ending_ && length == chain_.size()) return NaturalState{chain_, Terminal{*ending_, chain_.back().timing}};
    return NaturalState{chain().first(length), Ongoing{position_after(length), clocks_after(length),
                                                       anchor_after(length), static_cast<std::int64_t>(length) + 1}};
}

tl::expected<Verdict, NoVerdict> Replay::verdict_at(Seat invoker, Instant cutoff) const {
    if (cutoff < session_->terms.start) return tl::unexpected(NoVerdict::BeforeStart);  // VERDICT-1
    if (inconsistent_from_ && cutoff >= *inconsistent_from_) return tl::unexpected(NoVerdict::Inconsistent);
    const std::size_t length = length_at(cutoff);
    const Seat on_move = seat_after(length);
    const bool offer_stands = length > 0 && chain_[length - 1].ply->draw;
    if (ending_ && length == chain_.size()) return *ending_;                              // VERDICT-2
    if (offer_stands && invoker == on_move) return Verdict::draw(Status::Agreement);      // VERDICT-3
    if (cutoff > deadline_after(length)) return Verdict::loss(on_move, Status::Timeout);  // VERDICT-4
    return Verdict::loss(invoker, Status::Resignation);                                   // VERDICT-5
}

}  // namespace sanki
