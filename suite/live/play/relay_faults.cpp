#include "suite/live/play/relay_faults.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "suite/support/text.hpp"

namespace sanki::live {
namespace {

using relay::ReadEnd;
using relay::StoredPointer;

/// Empty for a fault that is no refusal.
std::string refusal_for(const std::string& how) {
    if (how == "invalid") return "invalid: created_at is too far in the past";
    if (how == "pow") return fmt::format("pow: difficulty is less than {}", relay::min_difficulty);
    return how == "rate-limited" ? "rate-limited: slow down" : "";
}

}  // namespace

void RelayFaults::arm(const Step& step) {
    if (step.act == Act::Reverse) reverses_ = true;
    if (step.act == Act::Mishandle) {
        trap_ = step;
        refuses_until_.reset();
    }
    if (step.act == Act::Cut) {
        cut_ = step;
        readings_cut_.clear();
    }
}

std::optional<nostr::EventKind> RelayFaults::awaited() const {
    return trap_ && !refuses_until_ ? std::optional(trap_->kind) : std::nullopt;
}

void RelayFaults::on_event(const nostr::Event& event, relay::Handling& handling, Time now) {
    if (!handling.kept || !trap_ || trap_->kind != event.kind) return;
    const std::string refusal = refusal_for(trap_->how);
    if (refusal.empty()) {
        if (trap_->how != "no-echo") handling.receipt.reset();
        if (trap_->how == "lose-event") handling.kept.reset();
        handling.echoes = false;
        trap_.reset();
        last_fault_ = now;
        return;
    }
    // The answer waits for the next second, so that an event which is stamped again at once has a new id.
    const Time next_second = second_of(now) + Seconds{1};
    if (!refuses_until_)
        refuses_until_ = trap_->seconds > 0 ? now + log_->grace() + Seconds{trap_->seconds} : next_second;
    const bool is_early = now < *refuses_until_;
    if (!is_early && !refused_.contains(event.id)) return;
    if (trap_->how != "rate-limited") refused_.insert(event.id);
    handling = {relay::Receipt{event.id.hex(), false, refusal}, std::max(next_second, *refuses_until_)};
    if (is_early) last_fault_ = handling.answer_at;
}

void RelayFaults::on_read(std::span<const relay::Filter> filters, std::vector<StoredPointer>& answer, ReadEnd& end,
                          Time now) {
    const auto is_ours = [&](const StoredPointer& stored) { return stored->owner == game_; };
    const auto has = [&](auto condition) { return std::ranges::any_of(filters, condition); };
    if (cut_) {
        cut(has([](const relay::Filter& filter) { return filter.tags.contains('e'); }) ? Reading::ByReference
            : has([](const relay::Filter& filter) { return filter.ids.has_value(); })  ? Reading::ById
                                                                                       : Reading::Broad,
            answer, end, now);
    }
    // Whoever pages may count on a full page ending with its oldest event.
    const auto fills_a_page = [&](const relay::Filter& filter) {
        return answer.size() >= std::min(filter.limit.value_or(relay::page_size), relay::page_size);
    };
    if (!reverses_ || has(fills_a_page)) return;
    std::vector<StoredPointer> ours;
    std::ranges::copy_if(answer, std::back_inserter(ours), is_ours);
    for (StoredPointer& stored : answer) {
        if (!is_ours(stored)) continue;
        stored = ours.back();
        ours.pop_back();
    }
}

/// A client may read a game in several ways, and the first read of each way is cut. A connection is dropped once.
void RelayFaults::cut(Reading reading, std::vector<StoredPointer>& answer, ReadEnd& end, Time now) {
    const ReadEnd wanted = cut_->how == "closed"    ? ReadEnd::Closed
                           : cut_->how == "stalled" ? ReadEnd::Stalled
                                                    : ReadEnd::Dropped;
    const auto is_wanted = [&](const StoredPointer& stored) {
        return stored->owner == game_ && stored->event.kind == cut_->kind;
    };
    const auto found = static_cast<std::size_t>(std::ranges::count_if(answer, is_wanted));
    if (found == 0 || (end != ReadEnd::Whole && end != wanted) || !readings_cut_.insert(reading).second) return;
    std::size_t seen = 0;
    std::erase_if(answer, [&](const StoredPointer& stored) { return is_wanted(stored) && ++seen > found / 2; });
    log_->messages.push_back(
        {now, "relay",
         fmt::format("a read is {} with {} still to come", cut_->how, counted(found - (found / 2), "event")), false});
    end = wanted;
    last_fault_ = std::max(last_fault_, now);
    if (wanted == ReadEnd::Dropped) cut_.reset();
}

}  // namespace sanki::live
