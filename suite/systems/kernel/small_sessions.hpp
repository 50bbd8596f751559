#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "engine/session/session.hpp"

/// Every session within small bounds. The game is a fixed one with a bank of 1 s, in which `first` can mate at step 2.
///
/// A Ply is in one of the first four slots, is timed at one of the instants from t₀ on, is legal or not, and has the
/// draw flag or not. A Conclusion is by either player, is timed at one of those instants or the next, and claims the
/// verdict or a wrong one. Each choice of events comes in both timing modes, with ids that rise along the lists and
/// with ids that fall.
namespace sanki {

struct SmallScope {
    std::uint64_t plies = 2;
    std::uint64_t conclusions = 2;
    std::uint64_t instants = 3;
};

struct SmallConclusion {
    Conclusion event;
    Instant timing;
    bool is_right;
};

/// One choice of Plies, timing mode and order of ids.
struct SmallSession {
    std::string name;
    Session session;  ///< With an attestation, if it is attested, for each Conclusion that it could have.
    std::vector<Instant> cutoffs;
    /// For each place in a list of Conclusions, what can stand there. The places differ in their ids alone.
    std::vector<std::vector<SmallConclusion>> conclusions;
};

/// The fewest Plies first. `visit` returns whether to go on.
void for_each_small_session(const SmallScope& scope, Pairing pairing,
                            const std::function<bool(const SmallSession&)>& visit);

/// Each way to choose up to `most` of `kinds` things, with repeats and regardless of order, the fewest first.
/// `visit` returns whether to go on.
void for_each_multiset(std::size_t kinds, std::size_t most,
                       const std::function<bool(const std::vector<std::size_t>&)>& visit);

}  // namespace sanki
