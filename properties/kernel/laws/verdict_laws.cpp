#include "properties/kernel/laws/asking.hpp"
#include "properties/kernel/laws/editing.hpp"
#include "properties/kernel/laws/laws.hpp"

namespace sanki {
namespace {

Json verdict_for(Probe& probe, const Session& session, Seat invoker, Instant cutoff) {
    return ask_verdict(probe, session, invoker, cutoff).at("verdict");
}

Instant started_cutoff(const SessionCase& built) { return std::max(chosen_cutoff(built), built.session.terms.start); }

/// An ongoing game cut off after its anchor: nobody has moved since.
struct Abandoned {
    Session session;
    Seat on_move;
    bool offered;
    Instant deadline;
};

std::optional<Abandoned> abandon(Probe& probe, const SessionCase& built) {
    const ReportedState state = ask_state(probe, built.session, started_cutoff(built));
    if (!state.ongoing()) return std::nullopt;
    const Instant anchor = state.anchor();
    const Instant deadline = state.deadline(built.session.terms.time_control);
    if (!can_be_asked(deadline + Seconds{2})) return std::nullopt;
    const auto by_the_anchor = [&](const Ply& /*ply*/, std::optional<Instant> timing) {
        return timing && *timing <= anchor;
    };
    return Abandoned{with_plies(built.session, by_the_anchor), state.on_move(), state.offer_stands_for(state.on_move()),
                     deadline};
}

Finding resignation_is_residual(Probe& probe, const SessionCase& built) {
    const Instant cutoff = chosen_cutoff(built);
    const ReportedState state = ask_state(probe, built.session, cutoff);
    for (const Seat invoker : seats) {
        const Json answer = ask_verdict(probe, built.session, invoker, cutoff);
        if (cutoff < built.session.terms.start) {
            if (answer.contains("verdict")) return Violation{"there is a verdict before t₀"};
            continue;
        }
        const bool has_cause = !state.ongoing() || state.offer_stands_for(invoker) ||
                               cutoff > state.deadline(built.session.terms.time_control);
        if (has_cause && answer.at("verdict").at("status") == "resignation") {
            return Violation{"an invoker resigns although the state shows an end, an offer or an expired clock"};
        }
        if (!has_cause && answer.at("verdict") != verdict_json(Status::Resignation, invoker)) {
            return Violation{"the state shows no cause to conclude, yet the invoker does not resign"};
        }
    }
    return {};
}

Finding expiry_lasts(Probe& probe, const SessionCase& built) {
    const ReportedState state = ask_state(probe, built.session, started_cutoff(built));
    const Instant expired =
        state.ongoing() ? state.deadline(built.session.terms.time_control) + Seconds{1} : started_cutoff(built);
    const Seat invoker = opponent(state.on_move());
    if (!can_be_asked(expired)) return {};
    const Json verdict = verdict_for(probe, built.session, invoker, expired);
    if (verdict.at("status") != "timeout") return {};
    for (const Instant later :
         {std::max(built.horizon, expired), expired + Seconds{std::int64_t{1} << 32}, instant(time_limit - 1)}) {
        if (can_be_asked(later) && verdict_for(probe, built.session, invoker, later) != verdict)
            return Violation{"a timeout changes at a later cutoff"};
    }
    return {};
}

Finding late_moves_rescue_nobody(Probe& probe, const SessionCase& built) {
    auto game = abandon(probe, built);
    if (!game) return {};
    const Seat invoker = opponent(game->on_move);
    const Instant cutoff = game->deadline + Seconds{2};
    const Json verdict = verdict_for(probe, game->session, invoker, cutoff);
    if (verdict.at("status") != "timeout" || !add_next_ply(game->session, game->deadline, game->deadline + Seconds{1}))
        return {};
    return unless(verdict_for(probe, game->session, invoker, cutoff) == verdict,
                  "a Ply after the deadline changes a timeout");
}

Finding the_deadline_is_exact(Probe& probe, const SessionCase& built) {
    const auto game = abandon(probe, built);
    if (!game) return {};
    for (const Seat invoker : seats) {
        if (game->offered && invoker == game->on_move) continue;
        if (verdict_for(probe, game->session, invoker, game->deadline) != verdict_json(Status::Resignation, invoker)) {
            return Violation{"at anchor + B the invoker does not resign"};
        }
        if (verdict_for(probe, game->session, invoker, game->deadline + Seconds{1}) !=
            verdict_json(Status::Timeout, game->on_move)) {
            return Violation{"one second after anchor + B the player on move does not lose on time"};
        }
    }
    return {};
}

bool fits_the_table(const Json& verdict) {
    const auto status = parse_status(verdict.at("status").get<std::string>());
    if (!status) return false;
    const bool decisive = status == Status::Checkmate || status == Status::Timeout || status == Status::Resignation;
    if (!decisive) return verdict == verdict_json(*status, std::nullopt);
    return verdict == verdict_json(*status, Seat::First) || verdict == verdict_json(*status, Seat::Second);
}

Finding verdicts_are_well_formed(Probe& probe, const SessionCase& built) {
    const Instant cutoff = std::max(built.horizon, started_cutoff(built));
    const ReportedState state = ask_state(probe, built.session, cutoff);
    int agreements = 0;
    for (const Seat invoker : seats) {
        const Json verdict = verdict_for(probe, built.session, invoker, cutoff);
        if (!fits_the_table(verdict)) return Violation{"a status and its result do not fit STATUS-1"};
        if (!state.ongoing()) continue;
        agreements += verdict.at("status") == "agreement" ? 1 : 0;
        const bool wins = verdict.at("result").at(std::string(name(invoker))) == 100;
        if (wins && (verdict.at("status") != "timeout" || invoker == state.on_move())) {
            return Violation{"an invoker wins an ongoing game other than by the clock of the player on move"};
        }
    }
    return unless(agreements < 2, "both players can accept a draw");
}

}  // namespace

std::vector<Law> verdict_laws() {
    const std::vector<std::string> needs{"natural_state", "verdict_at"};
    return {
        {"resignation-is-residual",
         "From t₀ on, an invoker resigns exactly when the state shows no end, no offer to accept and no expired clock.",
         {"VERDICT-5", "VERDICT-1", "VERDICT-2", "VERDICT-3", "VERDICT-4"},
         needs,
         about(resignation_is_residual)},
        {"LAW-6", "An expired clock stays expired.", {"LAW-6", "VERDICT-4"}, needs, about(expiry_lasts)},
        {"LAW-7", "A move made too late rescues nobody.", {"LAW-7", "CHAIN-3"}, needs, about(late_moves_rescue_nobody)},
        {"LAW-8",
         "With no offer, an invoker resigns at anchor + B, and one second later the player on move loses on time.",
         {"LAW-8", "VERDICT-4"},
         needs,
         about(the_deadline_is_exact)},
        {"LAW-16",
         "Every verdict fits the table of statuses, and an ongoing game is won only on time.",
         {"LAW-16", "STATUS-1"},
         needs,
         about(verdicts_are_well_formed)},
    };
}

}  // namespace sanki
