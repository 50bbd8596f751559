#include <algorithm>

#include "engine/position/feen.hpp"
#include "engine/position/play.hpp"
#include "properties/kernel/laws/asking.hpp"
#include "properties/kernel/laws/laws.hpp"
#include "properties/kernel/laws/walled_in.hpp"

namespace sanki {
namespace {

bool is_prefix(const ReportedState& shorter, const ReportedState& longer) {
    const auto same = [](const auto& left, const auto& right) {
        return left.ply->id == right.ply->id && left.timing == right.timing;
    };
    return shorter.chain.size() <= longer.chain.size() &&
           std::equal(shorter.chain.begin(), shorter.chain.end(), longer.chain.begin(), same);
}

bool ends_in(const ReportedState& state, Status status) {
    return !state.ongoing() && state.end().at("verdict").at("status") == name(status);
}

Finding earlier_chains_are_prefixes(Probe& probe, const SessionCase& built) {
    const ReportedState whole = ask_state(probe, built.session, built.horizon);
    std::vector<Instant> cutoffs{std::min(chosen_cutoff(built), built.horizon)};
    if (!whole.chain.empty()) {
        const Instant last = whole.chain.back().timing;
        cutoffs.insert(cutoffs.end(), {last, last - Seconds{1}});
    }
    for (const Instant cutoff : cutoffs) {
        if (!can_be_asked(cutoff) || cutoff > built.horizon) continue;
        const ReportedState part = ask_state(probe, built.session, cutoff);
        const auto too_late = std::ranges::find_if(whole.chain, [&](const auto& link) { return link.timing > cutoff; });
        if (!is_prefix(part, whole) || std::ssize(part.chain) != too_late - whole.chain.begin()) {
            return Violation{"the chain at an earlier cutoff is not the longest prefix timed by then"};
        }
    }
    return {};
}

Finding an_end_is_final(Probe& probe, const SessionCase& built) {
    const ReportedState whole = ask_state(probe, built.session, built.horizon);
    if (whole.ongoing()) return {};
    Instant ended = built.session.terms.start;
    for (const auto& link : whole.chain) ended = std::max(ended, link.timing);
    const ReportedState first = ask_state(probe, built.session, ended);
    if (first.ongoing()) return {};
    const Instant much_later = instant(time_limit - 1);
    if (first.response != whole.response || first.response != ask_state(probe, built.session, much_later).response) {
        return Violation{"a terminal state changes at a later cutoff"};
    }
    for (const Seat invoker : seats) {
        const Json answer = ask_verdict(probe, built.session, invoker, invoker == Seat::First ? ended : much_later);
        if (answer.at("verdict") != first.end().at("verdict"))
            return Violation{"an invoker does not get the verdict of the terminal state"};
    }
    return {};
}

Finding clocks_only_cut(Probe& probe, const SessionCase& built) {
    const ReportedState own = ask_state(probe, built.session, built.horizon);
    for (const std::int64_t duration : {time_limit - 1, std::int64_t{10}}) {
        Session retimed = built.session;
        retimed.terms.time_control = {{Seconds{duration}, std::nullopt, std::nullopt}};
        const ReportedState other = ask_state(probe, retimed, built.horizon);
        const auto& [shorter, longer] = std::minmax(
            own, other, [](const auto& left, const auto& right) { return left.chain.size() < right.chain.size(); });
        if (!is_prefix(shorter, longer)) return Violation{"another time control changes which Plies are selected"};
        if (shorter.chain.size() < longer.chain.size() && !ends_in(shorter, Status::Timeout)) {
            return Violation{"a time control cuts the chain short without a timeout"};
        }
    }
    return {};
}

Finding the_end_adds_up(Probe& probe, const SessionCase& built) {
    const Terms& terms = built.session.terms;
    const ReportedState state = ask_state(probe, built.session, built.horizon);
    if (!state.ongoing()) return {};
    if (state.end().at("half_move") != state.chain.size() + 1 || state.chain.size() >= move_cap) {
        return Violation{"half_move is not the length of the chain plus one, or is past 600"};
    }
    Instant anchor = terms.start;
    Position position = terms.position;
    for (const auto& [ply, timing] : state.chain) {
        anchor = std::max(anchor, timing);
        const auto next = parse_feen(ask(probe, abi::Apply{position, ply->content}).at("position").get<std::string>());
        if (!next) return Violation{"apply gives a position that is not a FEEN"};
        position = *next;
    }
    if (state.anchor() != anchor) return Violation{"the anchor is not the latest of t₀ and the chain's timings"};
    return unless(state.end().at("position") == to_feen(position), "applying the chain's moves gives another position");
}

Finding the_clocks_add_up(Probe& probe, const SessionCase& built) {
    const Terms& terms = built.session.terms;
    const ReportedState state = ask_state(probe, built.session, built.horizon);
    if (!state.ongoing()) return {};
    const Clock fresh{0, 0, terms.time_control.front().duration};
    BySeat<Clock> clocks{{fresh, fresh}};
    const auto read_clock = [](const Json& clock) {
        return Clock{clock.at("period"), clock.at("plies_in_period"),
                     Seconds{clock.at("remaining").get<std::int64_t>()}};
    };
    Instant anchor = terms.start;
    for (std::size_t index = 0; index < state.chain.size(); ++index) {
        Clock& clock = clocks[seat_after(index)];
        // A response may hold a clock that a request cannot (ABI-29).
        if (clock.remaining.count() >= time_limit) return {};
        const Instant timing = std::max(anchor, state.chain[index].timing);
        const Json charged = ask(probe, abi::ChargeClock{terms.time_control, clock, timing - anchor});
        if (charged.at("kind") == "flagged") return Violation{"the game goes on after a Ply that flags"};
        clock = read_clock(charged.at("clock"));
        anchor = timing;
    }
    const auto agrees = [&](Seat seat) {
        return read_clock(state.end().at("clocks").at(std::string(name(seat)))) == clocks[seat];
    };
    return unless(std::ranges::all_of(seats, agrees),
                  "charging each player's elapsed times in turn gives other clocks");
}

Finding nomove_is_a_draw(Probe& probe, const SessionCase& built) {
    const ReportedState state = ask_state(probe, built.session, built.horizon);
    if (state.chain.empty() || ends_in(state, Status::Timeout)) return {};
    Position position = built.session.terms.position;
    for (const auto& link : state.chain) {
        const auto applied = apply_content(position, link.ply->content);
        if (!applied) return {};
        position = applied->position;
    }
    const bool drawn = !state.ongoing() && state.end().at("verdict") == verdict_json(Status::NoMove, std::nullopt);
    return unless(drawn == is_walled_in(position),
                  drawn ? "the game ends in nomove, yet there is a pseudo-legal move"
                        : "the side to move is walled in, yet the game is not drawn by nomove");
}

}  // namespace

std::vector<Law> chain_laws() {
    return {
        {"nomove-ends-in-a-draw",
         "A game is drawn by nomove exactly when a Ply in time leaves the other side no square to go to.",
         {"STATUS-4", "TERM-2"},
         {"natural_state"},
         about(nomove_is_a_draw)},
        {"LAW-4",
         "The chain at an earlier cutoff is the longest prefix that is timed by then.",
         {"LAW-4", "TIME-7"},
         {"natural_state"},
         about(earlier_chains_are_prefixes)},
        {"LAW-5",
         "A terminal state is the same at every later cutoff, and gives both invokers its verdict.",
         {"LAW-5", "VERDICT-2"},
         {"natural_state", "verdict_at"},
         about(an_end_is_final)},
        {"LAW-13",
         "A time control can only cut the chain short, and then by a timeout.",
         {"LAW-13", "SEL-5"},
         {"natural_state"},
         about(clocks_only_cut)},
        {"LAW-14",
         "The half-move, the anchor and the position of an ongoing end follow from its chain.",
         {"LAW-14", "CHAIN-2"},
         {"natural_state", "apply"},
         about(the_end_adds_up)},
        {"LAW-14-clocks",
         "The clocks of an ongoing end follow from charging the chain's elapsed times in turn.",
         {"LAW-14", "TIME-9"},
         {"natural_state", "clock"},
         about(the_clocks_add_up)},
    };
}

}  // namespace sanki
