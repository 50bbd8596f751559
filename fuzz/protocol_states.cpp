#include "fuzz/protocol_states.hpp"

#include "engine/session/fate.hpp"
#include "fuzz/oracle.hpp"

namespace sanki::fuzz {
namespace {

constexpr std::size_t no_status = statuses.size();
constexpr std::size_t selected_premove = static_cast<std::size_t>(Fate::Outranked) + 1;

// libFuzzer reads this section after each input, and clears it.
[[gnu::used, gnu::section("__libfuzzer_extra_counters")]] alignas(
    64) std::uint8_t reached[no_status + 1][variants.size()][variants.size()][selected_premove + 1][2];

}  // namespace

void count_protocol_states(const SessionCase& built) {
    const Terms& terms = built.session.terms;
    const Replay replay(built.session);
    const Invocation last =
        built.invocations.empty() ? Invocation{Seat::First, built.horizon, false} : built.invocations.back();
    const auto verdict = replay.verdict_at(last.invoker, last.cutoff);
    if (!verdict) expect_cites_rule(reason_for(verdict.error()));
    const auto variant = [&](Seat seat) { return static_cast<std::size_t>(terms.position.pairing[seat]); };
    auto& by_fate = reached[verdict ? static_cast<std::size_t>(verdict->status) : no_status][variant(Seat::First)]
                           [variant(Seat::Second)];
    for (const PlyAccount& account : account_for_plies(replay, last.cutoff)) {
        expect_cites_rule(reason_for(account.fate));
        const bool premoved = account.fate == Fate::Selected && account.premove;
        by_fate[premoved ? selected_premove : static_cast<std::size_t>(account.fate)][terms.timestamper ? 1 : 0] = 1;
    }
}

}  // namespace sanki::fuzz
