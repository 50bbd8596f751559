// LIVE-6 to LIVE-12
#include <fmt/format.h>

#include "suite/live/play/bad_events.hpp"
#include "suite/live/scenes/script.hpp"

namespace sanki::live {
namespace {

using namespace steps;

/// First, the opponent, could mate.
Draft& as_second(Draft& draft) { return draft.after(chess_line("e2e4 f7f6 d2d4 g7g5"), 4); }

void bad_events(Script& script) {
    for (const BadEvents& one : all_bad_events()) {
        Draft& draft = script.add(fmt::format("ignores/{}", one.name), fmt::format("{} {}", one.rule, one.rests_on),
                                  std::string(one.note));
        as_second(draft).takes({found(), settle, inject(one.name), settle, play(), answer});
        draft.scene.attested = one.needs_attestation;
        if (one.name == "wrong-at-its-cutoff") draft.last_move_offers_draw();
    }
    script
        .add("ignores/wrong-result/as-first", "LIVE-7 C3425-8", "Conclusions that claim the wrong result end nothing.")
        .takes({found(), settle, inject("wrong-result"), settle, play(), answer});
    script.add("ignores/early-claim", "LIVE-7 C3425-8", "A claim on time does not become right when the flag falls.")
        .seconds_left(5)
        .controlled()
        .takes({found(), settle, inject("wrong-status"), flag_falls, settle, watch});
    script
        .add("ignores/wrong-position", "LIVE-7 C3425-2 GS-8", "A Game Session with the wrong position has no outcome.")
        .after({}, 0)
        .client_on_move()
        .takes({found("wrong-position"), settle, conclude(), settle});
    script
        .add("ignores/lost-race/as-first", "LIVE-7 C3425-2 GS-10",
             "A Game Session that is not canonical is not played.")
        .takes({found(), settle, inject("lost-race"), settle, play(), answer});
    script
        .add("ignores/pending/unplayed", "LIVE-7 C3425-12",
             "Whether or not it plays attested games, it shows no pending Conclusion.")
        .attested()
        .controlled()
        .takes({found(), inject("pending"), watch, watch});
}

void valid_events(Script& script) {
    script.add("heeds/ply-behind-forgeries", "LIVE-6 BAG-2", "Forged copies do not hide the real Ply.")
        .takes({found(), settle, play("behind-forgeries"), answer});
    script.add("heeds/odd-tags", "LIVE-6 NOSTR-9 TAG-4", "Hints, unknown tags and their characters change nothing.")
        .takes({found(), settle, play("odd-tags"), answer});
}

void finality(Script& script) {
    const auto ends = [&](const char* id, const char* rules, const char* note, std::vector<Step> ending) -> Draft& {
        ending.insert(ending.begin(), {found(), settle});
        ending.insert(ending.end(), {settle, play(), wait(1), order("move"), watch, settle});
        return script.add(id, rules, note).takes(std::move(ending));
    };
    ends("over/resignation/first", "LIVE-8 LIVE-9", "The opponent resigns, and then moves.", {conclude()});
    as_second(ends("over/resignation/second", "LIVE-8 LIVE-9", "The opponent resigns, and then moves.", {conclude()}));
    ends("over/agreement", "LIVE-8 LIVE-9", "The opponent accepts a draw, and then moves.", {conclude()})
        .last_move_offers_draw();
    ends("over/own-key", "LIVE-8 LIVE-9", "A resignation under its own key comes from the relay.",
         {conclude("as-client")});
    ends("over/odd-tags/first", "LIVE-8 LIVE-9 DUTY-3", "The results come in another order.", {conclude("odd-tags")});
    as_second(ends("over/odd-tags/second", "LIVE-8 LIVE-9 DUTY-3", "The results come in another order.",
                   {conclude("odd-tags")}));
    ends("over/attested", "LIVE-8 C3425-11", "The opponent resigns an attested game.", {conclude()}).attested();
    ends("over/after-wrong-claims", "LIVE-7 C3425-14", "Wrong claims leave the slot to a right one.",
         {inject("wrong-status"), conclude("", 1)});
    ends("over/behind-forgeries", "LIVE-6 BAG-2", "Forged copies do not hide the real Conclusion.",
         {conclude("behind-forgeries")});
    ends("over/stamped-ahead", "LIVE-12 LIVE-8", "A Conclusion stamped ahead is not lost.", {conclude("", 3)});
    script.add("over/while-it-thinks", "LIVE-8", "The opponent moves, and resigns at once.")
        .takes({found(), settle, play(), conclude(), settle, order("move"), watch});
    script.add("over/later-conclusion", "LIVE-8 C3425-16", "A later Conclusion with another verdict changes nothing.")
        .controlled()
        .takes({found(), settle, conclude(), settle, conclude("as-client"), settle});
}

void races(Script& script) {
    // Only what one read brings comes together: of two pushes, the second surfaces late.
    for (const auto& [earlier, lead] : {std::pair("opponents", 1), {"own", -1}, {"neither", 0}}) {
        for (const bool is_reversed : {false, true}) {
            std::vector<Step> race{
                found(), settle, drop, conclude("as-client", lead > 0 ? 1 : 0), conclude("", lead < 0 ? 1 : 0), settle};
            if (is_reversed) race.insert(race.begin() + 2, reverse_reads);
            script
                .add(fmt::format("race/{}-earlier/{}", earlier, is_reversed ? "oldest-first" : "newest-first"),
                     "LIVE-9 C3425-15", "Both players have resigned.")
                .controlled()
                .takes(std::move(race));
        }
    }
    script
        .add("race/earlier-one-surfaces", "LIVE-9 OPEN-1", "An earlier Conclusion turns up after the outcome is shown.")
        .controlled()
        .takes({found(), settle, conclude(), settle, conclude("as-client", -4), settle});
}

void unverified(Script& script) {
    const auto add = [&](const char* oddity, const char* note) {
        script.add(fmt::format("unverified/{}", oddity), "LIVE-10 DUTY-2", note)
            .controlled()
            .takes({found(oddity), settle, conclude(), settle, watch});
    };
    add("other-rules", "The session's rule system is nowhere to be had.");
    add("no-session", "The relay lacks the Game Session.");
    add("no-founding", "The relay lacks the founding, and with it the time control.");
}

void delivery(Script& script) {
    script.add("order/repeated", "LIVE-12 BAG-1", "Every event comes again.")
        .takes({found(), settle, play(), repeat, answer, repeat, play(), answer, repeat, watch});
    script.add("order/oldest-first", "LIVE-12 BAG-1", "Reads give the oldest event first.")
        .takes({reverse_reads, found(), settle, play(), answer});
    script.add("order/session-first", "LIVE-12 BAG-1", "The past comes backwards, after its Game Session.")
        .takes({hold, found(), release, settle, play(), answer});
    script.add("order/premove-first", "LIVE-12 BAG-1", "A Ply comes before its signer's previous one.")
        .after(chess_line("e2e4"), 1)
        .takes({found(), settle, hold, play(), premove, release, answer});
    script.add("order/conclusion-first", "LIVE-12 BAG-1", "A Conclusion comes before the Ply that makes it right.")
        .controlled()
        .takes({found(), settle, hold, offer_draw(), conclude("as-client"), release, settle});
    for (const int ahead : {2, 5}) {
        script.add(fmt::format("ahead/{}-seconds", ahead), "LIVE-12 GEN-3", "A Ply is stamped ahead of its clock.")
            .takes({found(), settle, play_ahead(ahead), answer});
    }
}

}  // namespace

void write_believing(Script& script) {
    bad_events(script);
    valid_events(script);
    finality(script);
    races(script);
    unverified(script);
    delivery(script);
}

}  // namespace sanki::live
