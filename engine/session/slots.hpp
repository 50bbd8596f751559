#pragma once

#include <functional>
#include <span>
#include <vector>

#include "engine/session/fate.hpp"

namespace sanki {

struct Candidate {
    std::int64_t half_move;
    Instant timing;
    const Ply* ply;
};

/// The slot and the timing of a Ply, or why it is a candidate of no slot at any cutoff (SLOT-3, TIME-7).
tl::expected<Candidate, Fate> candidacy(const Terms& terms, const Timings& timings, const Ply& ply);

/// The candidates of a session, indexed once by slot.
class Slots {
  public:
    Slots(const Session& session, const Timings& timings, Instant cutoff = Instant::max());

    /// In ascending (timing, id).
    std::span<const Candidate> operator[](std::int64_t half_move) const;

  private:
    std::vector<Candidate> candidates_;
};

struct Selection {
    const Candidate* candidate;
    Move move;
};

/// Told of each candidate that a scan passes over, and why.
using PassedOver = std::function<void(const Candidate&, Fate, std::optional<Refusal>)>;

/// The Ply that fills a slot, if any (SEL-1 to SEL-7).
std::optional<Selection> select_ply(std::span<const Candidate> slot, Instant boundary, const Position& position,
                                    const PassedOver& passed_over = {});

}  // namespace sanki
