#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "engine/position/attacks.hpp"
#include "engine/position/play.hpp"
#include "properties/kernel/record/session.hpp"

namespace sanki::record {
namespace {

std::array<Token, 64> placement_of(const Position& position) {
    std::array<Token, 64> tokens = position.board.tokens();
    for (Token& token : tokens) token = token ? token.with(Prefix::None) : token;
    return tokens;
}

/// Every charge starts from what the clock was given.
Ground first_clock_ground(const TimeControl& control) {
    const Period& first = control.front();
    return {"CLOCK-3", "the clock started fresh", detail_of(first.increment > Seconds{0}, first.plies.has_value()),
            true};
}

}  // namespace

Course::Course(const Replay& replay, Instant cutoff) : replay_(replay), cutoff_(cutoff), selections_(replay, cutoff) {
    std::map<std::array<Token, 64>, std::vector<std::size_t>> lengths_by_placement;
    for (std::size_t length = 0; length <= selections_.chain().size(); ++length) {
        const Position& position = selections_.position_after(length);
        Counters counters{.first_occurrence = length};
        if (length > 0 &&
            !is_irreversible(selections_.position_after(length - 1), selections_.chain()[length - 1].move))
            counters.quiet = counters_.back().quiet + 1;
        std::vector<std::size_t>& alike = lengths_by_placement[placement_of(position)];
        for (const std::size_t earlier : alike) {
            ++counters.placements;
            const Position& then = selections_.position_after(earlier);
            counters.differences |=
                1U << ((then.to_move != position.to_move ? 1 : 0) + (then.hands != position.hands ? 2 : 0));
            if (then != position) continue;
            ++counters.occurrences;
            counters.first_occurrence = std::min(counters.first_occurrence, earlier);
        }
        alike.push_back(length);
        counters_.push_back(counters);
    }
}

Effect Course::effect_of(std::size_t length) const {
    return effect_grounds(selections_.position_after(length - 1), selections_.chain()[length - 1].move,
                          selections_.position_after(length));
}

Clock Course::clock_of(Seat seat, std::size_t length) const {
    return length == 0 ? fresh_clock(replay_.session().terms.time_control)
                       : selections_.chain()[length - 1].clocks[seat];
}

Grounds Course::last_charge_grounds(std::size_t length) const {
    const auto chain = selections_.chain();
    const Instant anchor = selections_.anchor_after(length - 1);
    const Instant timing = chain[length - 1].timing;
    Grounds grounds = elapsed_grounds(anchor, timing);
    grounds.add_if(length == 1 && timing > anchor, "TIME-9", "the first Ply is charged from the start");
    grounds.add_if(length > 1 && chain[length - 2].timing < anchor, "TIME-8", "a premove left the anchor where it was");
    grounds.add(charge_grounds(replay_.session().terms.time_control, clock_of(seat_after(length - 1), length - 1),
                               elapsed(anchor, timing)));
    grounds.add(first_clock_ground(replay_.session().terms.time_control));
    grounds.add_indirect("TIME-9", "a Ply is charged the time since the anchor",
                         detail_of(length == 1, timing > anchor));
    return grounds;
}

Grounds Course::clock_grounds(Seat seat, std::size_t length) const {
    Grounds grounds;
    for (std::size_t played = seat == Seat::First ? 1 : 2; played <= length; played += 2)
        grounds.add(last_charge_grounds(played));
    return grounds;
}

Grounds Course::repetition_grounds(std::size_t length) const {
    const Counters& counters = counters_[length];
    Grounds grounds;
    if (counters.placements == 1) return grounds;
    const bool spans_irreversible = std::cmp_less(counters.quiet, length - counters.first_occurrence);
    grounds.add_if(counters.occurrences > 2 && spans_irreversible, "HIST-4", "an irreversible move lies between");
    const Position& position = selections_.position_after(length);
    grounds.add_if(counters.occurrences > 2, "HIST-3", "the third occurrence",
                   detail_of(spans_irreversible, position.hands.all().empty(), position.board.of(Prefix::Minus) != 0,
                             counters.first_occurrence == 0));
    grounds.add_if(counters.occurrences > 2 && in_check(position.board, position.pairing, position.to_move), "HIST-3",
                   "a check is repeated");
    grounds.add("HIST-3", "the pieces have stood so before",
                detail_of(counters.occurrences, std::min(counters.placements, 3), counters.first_occurrence == 0,
                          counters.differences));
    return grounds;
}

/// For a Ply that brings about more than one ending.
Grounds Course::precedence_grounds(std::size_t length) const {
    const Counters& counters = counters_[length];
    const bool flags = selections_.chain()[length - 1].timing > replay_.deadline_after(length - 1);
    const PositionStatus status = classify(selections_.position_after(length));
    const std::array holding{status != PositionStatus::Ongoing, counters.occurrences >= repetition_count,
                             counters.quiet >= move_limit, length == move_cap};
    const auto endings = std::ranges::count(holding, true);
    Grounds grounds;
    grounds.add_if(flags && endings > 0, "CHAIN-3", "a timeout comes before the board", detail_of(status));
    if (endings + (flags ? 1 : 0) > 1) {
        for (const std::string_view rule : {"HIST-6", "CHAIN-4"})
            grounds.add(rule, "two endings fall on one Ply", detail_of(flags, holding[0], holding[1], holding[2]));
    }
    return grounds;
}

Grounds Course::ending_grounds(std::size_t length, std::string_view status) const {
    const auto chain = selections_.chain();
    const auto known = parse_status(status);
    Grounds grounds;
    if (!known) return selections_.offence_grounds(length);
    if (known == Status::Agreement || known == Status::Resignation) return grounds;
    if (length == 0 && known != Status::Timeout) {
        grounds.add_if(name(classify(selections_.position_after(0))) == status, "CHAIN-7",
                       "the first board is not tested");
        return grounds;
    }
    if (length == chain.size() && length > 0) grounds = precedence_grounds(length);
    if (known == Status::Timeout) {
        if (length == 0) return grounds;
        const Seat mover = seat_after(length - 1);
        grounds.add_if(chain[length - 1].timing > replay_.deadline_after(length - 1), "CHAIN-3", "the Ply is late",
                       detail_of(mover));
        grounds.add(last_charge_grounds(length));
    } else if (known == Status::Repetition) {
        grounds.add(repetition_grounds(length));
    } else if (known == Status::MoveLimit) {
        // Half the limit is where a count of whole moves goes wrong.
        if (length < move_limit / 2) return grounds;
        grounds.add("HIST-2", "the quiet counter",
                    detail_of(std::clamp(counters_[length].quiet, move_limit - 2, move_limit)));
    } else if (known == Status::MoveCap) {
        grounds.add_if(length >= move_cap / 2, "HIST-5", "the game is long", length + 1 >= move_cap);
    } else {
        const Position& position = selections_.position_after(length);
        grounds.add(status_grounds(position, status));
        grounds.add_indirect_if(name(classify(position)) == status, "CHAIN-4", "the board ends the game",
                                detail_of(*known));
    }
    return grounds;
}

Grounds Course::offer_grounds(Seat invoker) const {
    const auto chain = selections_.chain();
    const std::size_t length = chain.size();
    const bool is_offered = length > 0 && chain.back().ply->draw;
    Grounds grounds;
    for (const PlyAccount& account : selections_.accounts()) {
        const bool is_reply = is_offered && account.half_move == std::ssize(chain) + 1;
        grounds.add_if(is_reply, account.fate == Fate::AfterCutoff ? "VERDICT-7" : "VERDICT-6",
                       "a reply outside the chain declines nothing", detail_of(account.fate));
        grounds.add_indirect_if(is_offered && account.half_move > std::ssize(chain) + 1, "VERDICT-6",
                                "a Ply for a later slot withdraws nothing");
        grounds.add_if(!is_offered && account.ply->draw, "VERDICT-6", "a flag elsewhere is no offer",
                       detail_of(account.fate, account.half_move == std::ssize(chain)));
    }
    if (!is_offered) return grounds;
    grounds.add_if(chain.back().timing < chain.back().anchor, "VERDICT-6", "the offer is a premove");
    grounds.add("VERDICT-3", "the last Ply offers a draw",
                detail_of(invoker == seat_after(length), cutoff_ > replay_.deadline_after(length)));
    return grounds;
}

Grounds Course::abandonment_grounds(Seat invoker) const {
    const auto chain = selections_.chain();
    const std::size_t length = chain.size();
    const Seat on_move = seat_after(length);
    const Instant anchor = selections_.anchor_after(length);
    const Seconds overdue = cutoff_ - replay_.deadline_after(length);
    const bool after_premove = length > 0 && chain.back().timing < anchor;
    Grounds grounds;
    grounds.add("VERDICT-4", "the clock of the player on move",
                detail_of(std::clamp<std::int64_t>(overdue.count(), -1, 2) + 1, invoker == on_move, after_premove,
                          (cutoff_ - anchor).count() >= count_limit));
    Grounds charge =
        charge_grounds(replay_.session().terms.time_control, clock_of(on_move, length), elapsed(anchor, cutoff_));
    for (const Ground& ground : charge) grounds.add("VERDICT-4", ground.circumstance, ground.detail);
    charge.add(elapsed_grounds(anchor, cutoff_));
    charge.add(first_clock_ground(replay_.session().terms.time_control));
    charge.add_if(after_premove, "TIME-8", "a premove left the anchor where it was");
    grounds.add_indirect(charge);
    return grounds;
}

Grounds Course::verdict_grounds(Seat invoker, std::string_view other) const {
    const auto verdict = replay_.verdict_at(invoker, cutoff_);
    const auto state = replay_.state_at(cutoff_);
    const std::size_t length = selections_.chain().size();
    const auto concerns = [&](Status status) {
        return other.empty() || other == name(status) || (verdict && verdict->status == status);
    };
    Grounds grounds;
    const bool has_ended = state && std::holds_alternative<Terminal>(state->end);
    if (has_ended) {
        grounds.add("VERDICT-2", "the game has ended", selections_.chain().back().ply->draw);
    } else {
        if (concerns(Status::Timeout)) grounds.add(abandonment_grounds(invoker));
        if (verdict && verdict->status == Status::Resignation) {
            grounds.add({"VERDICT-5", "the invoker resigns", detail_of(invoker == seat_after(length), length == 0),
                         !other.empty() && other != "resignation"});
        }
    }
    if (concerns(Status::Agreement)) grounds.add(offer_grounds(invoker));

    Grounds course;
    for (std::size_t played = 0; played <= length; ++played) {
        for (const Status status : statuses) {
            if (concerns(status)) course.add(ending_grounds(played, name(status)));
        }
        if (other.empty() || !parse_status(other)) course.add(selections_.offence_grounds(played));
        if (played == length) break;
        course.add(selections_.choice_grounds(played));
        course.add(effect_of(played + 1).all());
        if (concerns(Status::MoveLimit) && length >= move_limit)
            course.add(irreversibility_grounds(selections_.position_after(played), selections_.chain()[played].move));
    }
    for (const PlyAccount& account : selections_.accounts()) {
        if (account.fate != Fate::Selected) course.add(selections_.exclusion_grounds(account));
    }
    if (verdict && (other.empty() || other == name(verdict->status)))
        course.add("STATUS-1", "a status has its result", detail_of(verdict->status));
    grounds.add_indirect(course);
    return grounds;
}

}  // namespace sanki::record
