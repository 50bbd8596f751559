#include <algorithm>
#include <set>
#include <string>
#include <utility>

#include "engine/position/legality.hpp"
#include "engine/position/play.hpp"
#include "properties/kernel/record/session.hpp"

namespace sanki::record {
namespace {

bool is_candidate(const PlyAccount& account) { return account.fate == Fate::Selected || account.fate >= Fate::Twin; }

Rank rank_in_slot(const PlyAccount& account) {
    const auto& bytes = account.ply->id.bytes;
    return {*account.timing, {reinterpret_cast<const char*>(bytes.data()), bytes.size()}};
}

}  // namespace

Grounds order_grounds(Rank earlier, Rank later, Instant boundary) {
    const bool is_premove = earlier.timing < boundary;
    const bool is_tie = earlier.timing == later.timing;
    Grounds grounds;
    grounds.add_if(earlier.timing == boundary || later.timing == boundary, "SEL-1", "a rival is timed at the boundary",
                   detail_of(is_tie, is_premove));
    if (is_premove != (later.timing < boundary)) {
        grounds.add("SEL-6", "a premove comes before a live move");
        grounds.add_indirect("SEL-1", "the boundary parts two rivals");
        return grounds;
    }
    const auto [one, other] = std::ranges::mismatch(earlier.id, later.id);
    if (is_tie && one != earlier.id.end() && other != later.id.end()) {
        grounds.add_if(((*one ^ *other) & 0x80) != 0, "MODEL-4", "ids differ in the top bit of a byte");
        grounds.add_if(one != earlier.id.begin(), "MODEL-4", "ids differ only after their first byte");
        grounds.add_indirect("MODEL-4", "ids are compared");
    }
    grounds.add("SEL-2", "the order of the scan", detail_of(is_premove, is_tie));
    return grounds;
}

Selections::Selections(const Replay& replay, Instant cutoff)
    : replay_(replay), cutoff_(cutoff), accounts_(account_for_plies(replay, cutoff)) {
    const auto state = replay.state_at(cutoff);
    chain_ = state ? state->chain : replay.chain();
    positions_.push_back(replay.session().terms.position);
    for (const Link& link : chain_) positions_.push_back(play(positions_.back(), link.move));
    slots_.resize(chain_.size() + 1);
    for (const PlyAccount& account : accounts_) {
        if (account.half_move && *account.half_move <= std::ssize(slots_))
            slots_[static_cast<std::size_t>(*account.half_move - 1)].push_back(&account);
    }
    for (const Attestation& attestation : replay.session().attestations)
        attestations_.emplace(attestation.attests, &attestation);
}

std::span<const PlyAccount* const> Selections::slot_after(std::size_t length) const { return slots_[length]; }

Instant Selections::anchor_after(std::size_t length) const {
    return length == 0 ? replay_.session().terms.start : chain_[length - 1].anchor;
}

Grounds Selections::timing_grounds(const EventId& id, Instant created_at) const {
    const Terms& terms = replay_.session().terms;
    const auto timing = replay_.timings().of(id, created_at);
    Grounds grounds;
    for (auto [entry, end] = attestations_.equal_range(id); entry != end; ++entry) {
        const Attestation& attestation = *entry->second;
        if (!terms.timestamper) {
            grounds.add("TIME-4", "an attestation is ignored", attestation.created_at == created_at);
        } else if (attestation.signer != *terms.timestamper) {
            grounds.add(
                "TIME-3", "another key attests",
                detail_of(terms.seat_of(attestation.signer).has_value(), !timing || attestation.created_at < *timing));
        } else if (attestation.created_at != timing) {
            grounds.add_if(*timing < terms.start && attestation.created_at >= terms.start, "TIME-7",
                           "it is attested before the start and after it");
            grounds.add("TIME-2", "the earliest of several attestations counts");
        }
    }
    grounds.add_if(!timing, "TIME-5", "it has no timing");
    if (!timing) return grounds;
    grounds.add_if(unix_seconds(*timing) >= count_limit, terms.timestamper ? "TIME-2" : "TIME-4",
                   "a timing is past 31 bits", unix_seconds(*timing) >= 2 * count_limit);
    if (terms.timestamper) {
        grounds.add_if(terms.seat_of(*terms.timestamper).has_value(), "TIME-3", "the timestamper is a player");
        grounds.add("TIME-2", "an attestation gives the timing", detail_of(*timing<created_at, *timing> created_at));
    }
    return grounds;
}

Grounds Selections::candidacy_grounds(const PlyAccount& account) const {
    const Terms& terms = replay_.session().terms;
    Grounds grounds;
    if (account.timing) {
        const Seconds after_start = *account.timing - terms.start;
        const Seconds before_cutoff = cutoff_ - *account.timing;
        grounds.add_if(after_start <= Seconds{0}, "TIME-7", "it is timed at the start or before",
                       after_start == Seconds{0});
        grounds.add_if(before_cutoff <= Seconds{0}, "TIME-7", "it is timed at the cutoff or after",
                       detail_of(before_cutoff == Seconds{0}, terms.timestamper.has_value()));
    }
    grounds.add_if(account.ply->step >= max_step, "SLOT-3", "its step is the last, or beyond");
    grounds.add(timing_grounds(account.ply->id, account.ply->created_at));
    return grounds;
}

/// What the twins and the cap do to one window of a slot.
Grounds Selections::crowd_grounds(std::size_t length, bool premove) const {
    std::set<EventId> ids;
    std::set<std::pair<std::string_view, bool>> distinct;
    std::set<std::string_view> contents;
    std::set<std::string> moves;
    std::set<std::string_view> other_contents;
    std::size_t repeats = 0;
    std::size_t in_other_window = 0;
    Grounds at_boundary;
    for (const PlyAccount* account : slots_[length]) {
        if (!is_candidate(*account)) continue;
        at_boundary.add_if(account->timing == anchor_after(length), "SEL-1", "a candidate is timed at the boundary");
        const Ply& ply = *account->ply;
        if (account->premove != premove) {
            ++in_other_window;
            other_contents.emplace(ply.content);
        } else if (!ids.insert(ply.id).second) {
            ++repeats;
        } else {
            distinct.emplace(ply.content, ply.draw);
            contents.emplace(ply.content);
            moves.insert(parse_move(ply.content).map(to_content).value_or(ply.content));
        }
    }
    const bool is_full = ids.size() >= candidate_cap;
    Grounds grounds;
    grounds.add_if(distinct.size() < ids.size(), "SEL-3", "the window has twins",
                   detail_of(premove, is_full, distinct.size() > 1));
    const auto is_in_both = [&](std::string_view content) { return other_contents.contains(content); };
    grounds.add_if(std::ranges::any_of(contents, is_in_both), "SEL-3", "both windows have one content",
                   detail_of(premove, is_full));
    grounds.add_if(contents.size() < distinct.size(), "SEL-3", "Plies differ only in the flag", is_full);
    grounds.add_if(moves.size() < contents.size(), "SEL-3", "one move has two spellings", is_full);
    grounds.add_if(
        distinct.size() + in_other_window >= candidate_cap, "SEL-4", "the cap is reached",
        detail_of(premove, std::clamp(distinct.size(), candidate_cap - 1, candidate_cap + 1), in_other_window > 0));
    grounds.add_if(repeats > 0, "MODEL-5", "a Ply is listed twice", is_full);
    if (ids.size() + in_other_window > 1) {
        grounds.add_indirect(at_boundary);
        if (length > 0 && chain_[length - 1].timing < anchor_after(length)) {
            grounds.add("SEL-1", "a premove left the boundary where it was");
            grounds.add_indirect("TIME-8", "a premove left the anchor where it was");
        }
    }
    return grounds;
}

Grounds Selections::choice_grounds(std::size_t length) const {
    const Link& link = chain_[length];
    const PlyAccount& chosen = accounts_[static_cast<std::size_t>(link.ply - replay_.session().plies.data())];
    const auto scanned_before =
        static_cast<std::size_t>(std::ranges::count_if(slots_[length], [&](const PlyAccount* rival) {
            return rival->fate == Fate::Illegal && rival->premove == chosen.premove;
        }));
    Grounds grounds;
    grounds.add_if(scanned_before + 1 >= candidate_cap, "SEL-4", "it has the last place under the cap", chosen.premove);
    grounds.add(crowd_grounds(length, chosen.premove));
    grounds.add_if(chosen.premove, "SLOT-4", "a premove waits for its turn",
                   length >= 2 && link.timing < chain_[length - 2].timing);
    grounds.add_if(link.timing > replay_.deadline_after(length), "SEL-5", "a late Ply is legal all the same");
    grounds.add(candidacy_grounds(chosen));
    for (const PlyAccount* rival : slots_[length]) {
        if (rival == &chosen) continue;
        grounds.add_if(rival->fate == Fate::Illegal, "SEL-7", "an illegal candidate is passed over",
                       detail_of(rival->premove, chosen.premove));
        grounds.add_if(rival->fate == Fate::Pending, "TIME-5", "a pending rival is passed over");
        grounds.add_indirect("SLOT-5", "the slot has several Plies");
        // A rival that is wrongly let in can push the right Ply past the cap.
        if (slots_[length].size() >= candidate_cap) {
            grounds.add_indirect(candidacy_grounds(*rival));
            if (is_candidate(*rival))
                grounds.add_indirect(order_grounds(rank_in_slot(chosen), rank_in_slot(*rival), anchor_after(length)));
        }
    }
    grounds.add_indirect(content_grounds(positions_[length], link.ply->content));
    grounds.add("SLOT-2", "it is this slot's turn", detail_of(std::min<std::size_t>(length, 3)));
    return grounds;
}

Grounds Selections::exclusion_grounds(const PlyAccount& account) const {
    Grounds grounds;
    if (account.fate >= Fate::Pending && account.fate <= Fate::AfterCutoff) return candidacy_grounds(account);
    if (!is_candidate(account)) {
        grounds.add(reason_for(account.fate).rule, "it is a candidate of no slot that is reached",
                    detail_of(account.fate));
        return grounds;
    }
    const auto length = static_cast<std::size_t>(*account.half_move - 1);
    const auto legal = judge_content(positions_[length], account.ply->content);
    if (!legal) {
        grounds = content_grounds(positions_[length], account.ply->content);
        grounds.add("SEL-5", "an illegal candidate is not selected", detail_of(legal.error()));
        return grounds;
    }
    if (account.fate == Fate::Outranked && length < chain_.size()) {
        const PlyAccount& chosen =
            accounts_[static_cast<std::size_t>(chain_[length].ply - replay_.session().plies.data())];
        grounds.add(order_grounds(rank_in_slot(chosen), rank_in_slot(account), anchor_after(length)));
        grounds.add(choice_grounds(length));
    } else {
        for (const PlyAccount* rival : slots_[length]) {
            grounds.add_indirect(candidacy_grounds(*rival));
            if (is_candidate(*rival) && rival != &account)
                grounds.add_indirect(order_grounds(rank_in_slot(*rival), rank_in_slot(account), anchor_after(length)));
        }
        grounds.add("SEL-4", "a legal candidate is beyond the cap", account.premove);
    }
    grounds.add(crowd_grounds(length, account.premove));
    grounds.add(candidacy_grounds(account));
    return grounds;
}

Grounds Selections::offence_grounds(std::size_t length) const {
    Grounds grounds;
    for (const PlyAccount* account : slots_[length]) {
        grounds.add_if(account->fate == Fate::Illegal, "SEL-7", "an illegal candidate ends nothing", account->premove);
        grounds.add_if(
            account->fate == Fate::Outranked || account->fate == Fate::Twin, "SLOT-5", "a second Ply is no offence",
            detail_of(account->premove, judge_content(positions_[length], account->ply->content).has_value()));
    }
    return grounds;
}

}  // namespace sanki::record
