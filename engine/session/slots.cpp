#include "engine/session/slots.hpp"

#include <algorithm>
#include <tuple>

#include "engine/position/legality.hpp"
#include "engine/session/selection.hpp"

namespace sanki {

tl::expected<Candidate, Fate> candidacy(const Terms& terms, const Timings& timings, const Ply& ply) {
    if (ply.session != terms.id) return tl::unexpected(Fate::OtherSession);
    const auto seat = terms.seat_of(ply.signer);
    if (!seat) return tl::unexpected(Fate::NotAPlayer);
    if (ply.step > max_step) return tl::unexpected(Fate::StepTooHigh);
    const auto timing = timings.of(ply.id, ply.created_at);
    if (!timing) return tl::unexpected(Fate::Pending);
    if (*timing < terms.start) return tl::unexpected(Fate::BeforeStart);
    return Candidate{half_move_of(*seat, ply.step), *timing, &ply};
}

Slots::Slots(const Session& session, const Timings& timings, Instant cutoff) {
    candidates_.reserve(session.plies.size());
    for (const Ply& ply : session.plies) {
        const auto candidate = candidacy(session.terms, timings, ply);
        if (candidate && candidate->timing <= cutoff) candidates_.push_back(*candidate);
    }
    // Content and flag matter only between different events under one id, and keep the input order irrelevant there.
    std::ranges::sort(candidates_, {}, [](const Candidate& c) {
        return std::tie(c.half_move, c.timing, c.ply->id, c.ply->content, c.ply->draw);
    });
}

std::span<const Candidate> Slots::operator[](std::int64_t half_move) const {
    // Most games have one Ply a slot, and then it needs no search.
    if (half_move >= 2 && half_move < std::ssize(candidates_)) {
        const Candidate* usual = &candidates_[half_move - 1];
        if (usual[-1].half_move < half_move && usual->half_move == half_move && usual[1].half_move > half_move)
            return {usual, 1};
    }
    const auto slot = std::ranges::equal_range(candidates_, half_move, {}, &Candidate::half_move);
    return {slot.begin(), slot.end()};
}

std::optional<Selection> select_ply(std::span<const Candidate> slot, Instant boundary, const Position& position,
                                    const PassedOver& passed_over) {
    Move selected_move;
    const auto first_legal = [&](auto window) -> const Candidate* {
        std::array<const Ply*, candidate_cap> kept{};
        std::size_t kept_count = 0;
        for (const Candidate& candidate : window) {
            const Ply& ply = *candidate.ply;
            const auto is_twin = [&](const Ply* other) {
                return other->content == ply.content && other->draw == ply.draw;
            };
            if (std::any_of(kept.begin(), kept.begin() + kept_count, is_twin)) {  // SEL-3
                if (passed_over) passed_over(candidate, Fate::Twin, std::nullopt);
            } else if (kept_count == candidate_cap) {  // SEL-4
                if (passed_over) passed_over(candidate, Fate::BeyondCap, std::nullopt);
            } else if (const auto move = judge_content(position, ply.content)) {  // SEL-5
                selected_move = *move;
                return &candidate;
            } else {  // SEL-7
                kept[kept_count++] = &ply;
                if (passed_over) passed_over(candidate, Fate::Illegal, move.error());
            }
        }
        return nullptr;
    };
    const Candidate* selected = scan_windows(slot, boundary, first_legal);
    return selected != nullptr ? std::optional(Selection{selected, selected_move}) : std::nullopt;
}

}  // namespace sanki
