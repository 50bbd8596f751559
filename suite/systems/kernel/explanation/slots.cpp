#include "suite/systems/kernel/explanation/slots.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <tuple>

#include "engine/session/fate.hpp"
#include "suite/systems/kernel/explanation/phrases.hpp"

namespace sanki {
namespace {

constexpr std::int64_t no_slot = std::numeric_limits<std::int64_t>::max();

std::string move_phrase(const Ply& ply) { return phrases::of_content(ply.content) + (ply.draw ? " +draw" : ""); }

Reason cause_of(const PlyAccount& account, const PlyAccount* winner) {
    if (account.refusal) return reason_for(*account.refusal);
    if (account.fate != Fate::Outranked || winner == nullptr) return reason_for(account.fate);
    if (winner->premove != account.premove) return {"SEL-6", "a legal premove comes before any live move"};
    if (winner->timing == account.timing) {
        return {"SEL-2", account.premove ? "a tie between premoves goes to the largest id"
                                         : "a tie between live moves goes to the smallest id"};
    }
    return {"SEL-2", account.premove ? "a later premove is legal" : "an earlier live move is legal"};
}

/// What a Ply of the chain cost its mover.
std::string charge_phrase(const Replay& replay, std::size_t index) {
    if (index >= replay.chain().size()) return phrases::of(reason_for(NoVerdict::Inconsistent));
    const Terms& terms = replay.session().terms;
    const Link& link = replay.chain()[index];
    const Seconds spent = elapsed(index == 0 ? terms.start : replay.chain()[index - 1].anchor, link.timing);
    const Seconds late = elapsed(replay.deadline_after(index), link.timing);
    if (late > Seconds{0})
        return fmt::format("charged {} s, which is {} s too many (CHAIN-3)", spent.count(), late.count());
    return fmt::format("charged {} s, leaving {}", spent.count(),
                       phrases::of(link.clocks[seat_after(index)], terms.time_control));
}

std::string ply_line(const Replay& replay, const PlyAccount& account, const PlyAccount* winner) {
    const bool played = account.fate == Fate::Selected;
    const std::string ply = fmt::format("{} {}{}{}", phrases::of(account.ply->id), move_phrase(*account.ply),
                                        account.timing ? fmt::format(" at {}", unix_seconds(*account.timing)) : "",
                                        account.premove ? ", premove" : "");
    if (played) return fmt::format("  played  {}: {}", ply, charge_phrase(replay, *account.half_move - 1));
    const std::string cause = phrases::of(cause_of(account, winner));
    return fmt::format("  {} {}: {}", account.fate == Fate::Illegal ? "illegal" : "skipped", ply, cause);
}

/// `reached` is the number of slots that were looked at (SLOT-4).
std::string slot_heading(const Replay& replay, std::int64_t half_move, std::int64_t reached, bool filled) {
    if (half_move == no_slot) return "In no slot";
    const std::string slot =
        fmt::format("Half-move {}: {}, step {}", half_move, name(seat_on_move(half_move)), step_of(half_move));
    if (half_move > reached) return slot + ", not reached";
    const Instant boundary = half_move == 1 ? replay.session().terms.start : replay.chain()[half_move - 2].anchor;
    return fmt::format("{}, boundary {}{}", slot, unix_seconds(boundary), filled ? "" : ", unfilled");
}

std::int64_t slots_reached(const Replay& replay, Instant cutoff) {
    const auto state = replay.state_at(cutoff);
    if (!state) return std::ssize(replay.chain()) + 1;
    return std::ssize(state->chain) + (std::holds_alternative<Ongoing>(state->end) ? 1 : 0);
}

Moment moment_of(const Terms& terms, const PlyAccount& account) {
    const Ply& ply = *account.ply;
    return {account.fate == Fate::Selected ? Moment::Kind::Counted : Moment::Kind::PassedOver,
            unix_seconds(*account.timing), lane_of(terms, ply.signer),
            fmt::format("{}. {}", ply.step, move_phrase(ply))};
}

}  // namespace

std::string lane_of(const Terms& terms, const PublicKey& signer) {
    const auto seat = terms.seat_of(signer);
    return std::string(seat ? name(*seat) : "stranger");
}

void explain_slots(const Replay& replay, Instant cutoff, Explanation& explanation) {
    std::map<std::int64_t, std::vector<PlyAccount>> slots;
    for (const PlyAccount& account : account_for_plies(replay, cutoff))
        slots[account.half_move.value_or(no_slot)].push_back(account);
    const std::int64_t reached = slots_reached(replay, cutoff);
    for (auto& [half_move, accounts] : slots) {
        std::ranges::sort(accounts, {}, [](const PlyAccount& account) {
            return std::tuple(account.timing.value_or(Instant::max()), account.ply->id, account.ply);
        });
        const auto selected = std::ranges::find(accounts, Fate::Selected, &PlyAccount::fate);
        const PlyAccount* winner = selected == accounts.end() ? nullptr : &*selected;
        explanation.lines.push_back(slot_heading(replay, half_move, reached, winner != nullptr));
        for (const PlyAccount& account : accounts) {
            explanation.lines.push_back(ply_line(replay, account, winner));
            if (account.timing) explanation.timeline.push_back(moment_of(replay.session().terms, account));
        }
    }
}

}  // namespace sanki
