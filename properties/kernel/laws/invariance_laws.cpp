#include <algorithm>
#include <map>
#include <utility>

#include "properties/kernel/generators/session/terms.hpp"
#include "properties/kernel/laws/asking.hpp"
#include "properties/kernel/laws/editing.hpp"
#include "properties/kernel/laws/laws.hpp"

namespace sanki {
namespace {

using Timing = std::optional<Instant>;

/// Compares the results of altered sessions with that of the original.
class Baseline {
  public:
    Baseline(Probe& probe, const Session& session, Instant cutoff)
        : probe_(probe), cutoff_(cutoff), result_(ask_result(probe, session, cutoff)) {}

    Finding kept_by(const Session& altered, const char* alteration) {
        return unless(ask_result(probe_, altered, cutoff_) == result_,
                      std::string("the result changes on ") + alteration);
    }

  private:
    Probe& probe_;
    Instant cutoff_;
    Json result_;
};

Instant late_cutoff(const SessionCase& built) { return std::max(built.horizon, chosen_cutoff(built)); }

Finding order_is_nothing(Probe& probe, const SessionCase& built) {
    if (built.session.plies.size() < 2) return {};
    Session reordered = built.session;
    std::ranges::reverse(reordered.plies);
    std::ranges::reverse(reordered.attestations);
    reordered.plies.insert(reordered.plies.end(), built.session.plies.begin(), built.session.plies.end());
    if (!reordered.attestations.empty()) reordered.attestations.push_back(built.session.attestations.front());
    return Baseline(probe, built.session, late_cutoff(built))
        .kept_by(reordered, "reversing the lists and repeating their elements");
}

Finding the_future_is_nothing(Probe& probe, const SessionCase& built) {
    const Instant cutoff = chosen_cutoff(built);
    Session less =
        with_plies(built.session, [&](const Ply& /*ply*/, Timing timing) { return !timing || *timing <= cutoff; });
    std::erase_if(less.attestations, [&](const Attestation& attestation) { return attestation.created_at > cutoff; });
    Session more = built.session;
    add_next_ply(more, cutoff, cutoff + Seconds{1});
    return Baseline(probe, less, cutoff).kept_by(more, "adding events from after the cutoff");
}

Session without_noise(const Session& session) {
    const Terms& terms = session.terms;
    Session quiet = with_plies(session, [&](const Ply& ply, Timing timing) {
        return ply.session == terms.id && terms.seat_of(ply.signer) && ply.step <= max_step && timing &&
               *timing >= terms.start;
    });
    quiet.attestations.clear();
    for (Ply& ply : quiet.plies) {
        ply.created_at = *timing_in(session, ply);
        attest_at(quiet, ply.id, ply.created_at);
    }
    return quiet;
}

/// Each copy of the next legal Ply would be selected but for one thing.
Session with_noise(Session session, Instant cutoff) {
    const Terms terms = session.terms;
    Session scratch = session;
    if (!add_next_ply(scratch, cutoff, cutoff)) return session;
    const auto add = [&](auto spoil) {
        Ply ply = scratch.plies.back();
        Instant timing = cutoff;
        ply.id = id_before_all(session.plies.size());
        spoil(ply, timing);
        if (can_be_asked(timing)) add_ply(session, ply, timing);
    };
    add([](Ply& ply, Instant& /*timing*/) { ply.session = EventId::filled(other_session_byte); });
    add([](Ply& ply, Instant& /*timing*/) { ply.signer = PublicKey::filled(stranger_byte); });
    add([](Ply& ply, Instant& /*timing*/) { ply.step += max_step; });
    add([&](Ply& /*ply*/, Instant& timing) { timing = terms.start - Seconds{1}; });
    if (terms.timestamper) {
        add([](Ply& /*ply*/, Instant& /*timing*/) {});
        session.attestations.back().signer = PublicKey::filled(stranger_byte);
    }
    return session;
}

Finding noise_is_nothing(Probe& probe, const SessionCase& built) {
    const Instant cutoff = late_cutoff(built);
    return Baseline(probe, without_noise(built.session), cutoff)
        .kept_by(with_noise(built.session, cutoff), "adding events that take no part");
}

Finding the_chain_is_enough(Probe& probe, const SessionCase& built) {
    const Instant cutoff = late_cutoff(built);
    const ReportedState state = ask_state(probe, built.session, cutoff);
    const Session chain_only = with_plies(built.session, [&](const Ply& ply, Timing /*timing*/) {
        return std::ranges::any_of(state.chain, [&](const auto& link) { return link.ply->id == ply.id; });
    });
    if (chain_only.plies.size() == built.session.plies.size()) return {};
    return Baseline(probe, built.session, cutoff).kept_by(chain_only, "keeping only the Plies of the chain");
}

/// Fills the last slots of the chain: with twins that are scanned late, and with junk up to the cap.
Finding junk_and_twins_are_nothing(Probe& probe, const SessionCase& built) {
    const Session& session = built.session;
    const Instant cutoff = late_cutoff(built);
    const ReportedState state = ask_state(probe, session, cutoff);
    if (state.chain.empty()) return {};
    Session crowded = session;
    Instant boundary = session.terms.start;
    for (std::size_t index = 0; index < state.chain.size(); ++index) {
        const Ply* selected = state.chain[index].ply;
        const Instant timing = state.chain[index].timing;
        const auto in_slot = [&](const Ply& ply) {
            return ply.step == selected->step && ply.signer == selected->signer;
        };
        const auto add = [&](Ply ply, Instant at) {
            // Among equal timings the anterior window scans the smallest id last, and the informed one the largest.
            ply.id = (at < boundary ? id_before_all : id_after_all)(crowded.plies.size());
            add_ply(crowded, std::move(ply), at);
        };
        if (index + 2 >= state.chain.size()) {
            Ply junk = *selected;
            junk.content = "junk";
            const bool has_room = std::cmp_less(std::ranges::count_if(session.plies, in_slot), candidate_cap);
            const Instant first_scanned = timing < boundary ? boundary - Seconds{1} : boundary;
            for (std::size_t copies = 0; has_room && copies <= candidate_cap; ++copies) add(junk, first_scanned);
            add(*selected, timing < boundary ? session.terms.start : cutoff);
        }
        boundary = std::max(boundary, timing);
    }
    return Baseline(probe, session, cutoff)
        .kept_by(crowded, "adding one unparseable Ply under the cap, and twins that are scanned later");
}

Finding modes_agree(Probe& probe, const SessionCase& built) {
    Session self_timed = built.session;
    self_timed.terms.timestamper.reset();
    self_timed.attestations.clear();
    Session attested = self_timed;
    attested.terms.timestamper = PublicKey::filled(timestamper_byte);
    for (const Ply& ply : self_timed.plies) attest_at(attested, ply.id, ply.created_at);
    return Baseline(probe, self_timed, chosen_cutoff(built))
        .kept_by(attested, "attesting every Ply at its own created_at");
}

/// Applies `shift` to every instant of a response and `rename` to every id.
template <class Rename>
void translate(Json& value, Seconds shift, const Rename& rename) {
    for (auto member = value.begin(); member != value.end(); ++member) {
        if (member->is_structured()) {
            translate(*member, shift, rename);
        } else if (value.is_object() && (member.key() == "at" || member.key() == "anchor")) {
            *member = member->template get<std::uint64_t>() + shift.count();
        } else if (value.is_object() && member.key() == "id") {
            *member = rename(EventId::parse(member->template get<std::string>()).value_or(EventId{})).hex();
        }
    }
}

Finding only_differences_count(Probe& probe, const SessionCase& built) {
    Session moved = built.session;
    Instant cutoff = late_cutoff(built);
    std::vector<Instant*> instants{&moved.terms.start, &cutoff};
    std::map<EventId, EventId> names;
    for (Ply& ply : moved.plies) {
        instants.push_back(&ply.created_at);
        names[ply.id];
    }
    for (Attestation& attestation : moved.attestations) instants.push_back(&attestation.created_at);
    // The new ids straddle 0x80 in their first byte, where a signed comparison turns round.
    std::size_t rank = 0x8000 - (names.size() / 2);
    for (auto& [old_id, new_id] : names) {
        new_id.bytes[0] = static_cast<std::uint8_t>(rank >> 8);
        new_id.bytes[1] = static_cast<std::uint8_t>(rank++);
        new_id.bytes[31] = 0xcc;
    }
    const auto rename = [&](const EventId& id) { return names.contains(id) ? names.at(id) : id; };
    for (Ply& ply : moved.plies) ply.id = rename(ply.id);
    for (Attestation& attestation : moved.attestations) attestation.attests = rename(attestation.attests);

    const auto [earliest, latest] = std::ranges::minmax(instants, {}, [](const Instant* at) { return *at; });
    const Seconds far{(std::int64_t{1} << 33) + 7};
    const Seconds shift = can_be_asked(*latest + far) ? far : instant(0) - *earliest;
    Json expected = ask_result(probe, built.session, cutoff);
    for (Instant* at : instants) *at += shift;
    translate(expected, shift, rename);
    return unless(ask_result(probe, moved, cutoff) == expected,
                  "the result changes on shifting every instant and renaming the ids in order");
}

}  // namespace

std::vector<Law> invariance_laws() {
    const std::vector<std::string> needs{"natural_state", "verdict_at"};
    return {
        {"LAW-1",
         "Shuffling a list of events, or repeating an element, changes nothing.",
         {"LAW-1", "MODEL-5"},
         needs,
         about(order_is_nothing)},
        {"LAW-2",
         "Events from after the cutoff change nothing.",
         {"LAW-2", "TIME-7"},
         needs,
         about(the_future_is_nothing)},
        {"LAW-3",
         "Strangers, other sessions, pending or early Plies, and attestations that do not count change nothing.",
         {"LAW-3", "SLOT-3"},
         needs,
         about(noise_is_nothing)},
        {"LAW-9",
         "Keeping only the Plies of the chain gives the same result.",
         {"LAW-9", "SEL-7"},
         needs,
         about(the_chain_is_enough)},
        {"LAW-10",
         "An unparseable Ply under the cap, and a twin scanned after its original, change nothing.",
         {"LAW-10", "SEL-3"},
         needs,
         about(junk_and_twins_are_nothing)},
        {"LAW-11",
         "A self-timed session and the same one attested at each created_at give the same answers.",
         {"LAW-11", "TIME-1"},
         needs,
         about(modes_agree)},
        {"LAW-12",
         "Shifting every instant, and renaming the ids in order, only shifts and renames the answer.",
         {"LAW-12", "MODEL-4"},
         needs,
         about(only_differences_count)},
    };
}

}  // namespace sanki
