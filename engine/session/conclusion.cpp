#include "engine/session/conclusion.hpp"

#include <tuple>

namespace sanki {

tl::expected<Ruling, NoVerdict> check_conclusion(const Replay& replay, const Conclusion& conclusion) {
    const Terms& terms = replay.session().terms;
    if (conclusion.session != terms.id) return tl::unexpected(NoVerdict::OtherSession);
    const auto invoker = terms.seat_of(conclusion.signer);
    if (!invoker) return tl::unexpected(NoVerdict::NotAPlayer);
    const auto cutoff = replay.timings().of(conclusion.id, conclusion.created_at);
    if (!cutoff) return tl::unexpected(NoVerdict::Pending);
    const auto verdict = replay.verdict_at(*invoker, *cutoff);
    if (!verdict) return tl::unexpected(verdict.error());
    return Ruling{*cutoff, *verdict, conclusion.claim == Claim::of(*verdict)};
}

tl::expected<std::optional<Canonical>, NoVerdict> select_conclusion(const Replay& replay,
                                                                    std::span<const Conclusion> conclusions) {
    std::optional<Canonical> earliest;
    for (const Conclusion& conclusion : conclusions) {
        const auto ruling = check_conclusion(replay, conclusion);
        if (!ruling && ruling.error() == NoVerdict::Inconsistent) return tl::unexpected(ruling.error());  // CONCL-9
        if (!ruling || !ruling->conforming) continue;                                                     // CONCL-6
        if (!earliest || std::tie(ruling->cutoff, conclusion.id) < std::tie(earliest->cutoff, earliest->id)) {
            earliest = Canonical{conclusion.id, ruling->cutoff, ruling->verdict};
        }
    }
    return earliest;
}

}  // namespace sanki
