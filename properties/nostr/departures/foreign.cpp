// Events of other kinds that look like Sanki's or aim at them, and tags that no rule reads.
#include <fmt/format.h>

#include "properties/nostr/departures/tables.hpp"

namespace sanki::nostr {
namespace {

void add_look_alikes(ComputedTable& table) {
    using namespace words;
    const auto add = [&](std::string_view name, Target target, const Outcome& outcome, std::initializer_list<int> kinds,
                         Edit further = {}) {
        for (const int kind : kinds) {
            const bool needs_own_bag = further.verb == Verb::At;
            table.rows.push_back({"BAG-4",
                                  table.keep(fmt::format("{} of kind {}", name, kind)),
                                  outcome,
                                  {target.kind(kind), further},
                                  needs_own_bag && kind != 3421});
        }
    };
    add("Reply", reply, stands, {1, 64, 3410, 3421, 3424, 3430, 6423});
    add("Agreement", claim, claim_absent, {1, 3421, 3423, 3426, 3430, 6426, 6441});
    add("Earlier rival", rival, stands, {1, 3420, 3421, 3424, 6422}, rival.at(-1));
    add("Attestation", claim.stamp(), claim_pending, {1, 1040, 3411, 3423, 3430});
    add("Attestation of the Game Session", session.stamp(), session_pending, {1041, 3411});
    add("Attestation of the Ply", ply.stamp(), stays_open, {1041, 3411});
    add("Challenge", challenge, session_refused, {1, 3418, 3419, 3430, 6420});
    add("Pairing", pairing, session_refused, {1, 3420, 6419});
}

/// NIP-09 deletions, a NIP-62 request to vanish, and kinds that could be taken for a move or an end.
void add_requests_to_delete(ComputedTable& table) {
    using namespace words;
    const auto add = [&](std::string_view name, Target needs, std::string_view signer, std::string_view tag, int kind) {
        table.rows.push_back({"BAG-4 WOPEN-13",
                              table.keep(fmt::format("Event of kind {} aimed at {} by its signer", kind, name)),
                              stands,
                              {needs.include(), note.kind(kind), note.signed_by(signer), note.add(tag)}});
    };
    add("the challenge", challenge, "<challenger>", "e|<founding>", 5);
    add("an entry", entry, "<first>", "e|<entry>", 5);
    add("the Pairing", pairing, "<matchmaker>", "e|<founding>", 5);
    add("the Game Session", session, "<acceptor>", "e|<session>", 5);
    add("the Conclusion", claim, "<second>", "e|<claim>", 5);
    add("an attestation", claim.stamp(), "<timestamper>", "e|<claim_stamp>", 5);
    add("the old Conclusion", old_claim, "<second>", "e|<old_claim>", 5);
    add("everything", ply, "<first>", "relay|ALL_RELAYS", 62);
    for (const int kind : {1, 7, 3421, 3424, 3430}) {
        table.rows.push_back(
            {"BAG-4",
             table.keep(fmt::format("Event of kind {} that names every event of the game", kind)),
             stands,
             {note.kind(kind), note.at(15), note.content("resignation"), note.add("e|<session>||game_session"),
              note.add("e|<founding>||direct_challenge"), note.add("e|<ply>"), note.add("e|<claim>||attests")},
             kind != 3424});
    }
}

void add_idle_tags(ComputedTable& table) {
    using namespace words;
    const auto add = [&](std::string_view rules, std::string_view phrase, std::array<Edit, 8> edits) {
        table.rows.push_back({rules, phrase, stands, edits});
    };
    for (const Origin origin : {Origin::Challenge, Origin::Pairing}) {
        const Target all = (all_terms | ply | claim).in(origin);
        const auto phrase = [&](std::string_view start) {
            return table.keep(
                fmt::format("{}, {}", start, origin == Origin::Pairing ? "on a Pairing" : "on a challenge"));
        };
        add("TAG-1", phrase("Every link with the relay as its hint"),
            {all.set("e", 2, "<relay>"), all.set("p", 2, "<relay>")});
        add("TAG-1", phrase("Every link with a marker as its hint"),
            {all.set("e", 2, "rules"), all.set("p", 2, "timestamper")});
        add("TAG-4", phrase("Every event with its tags in reverse"), {all.reverse("*")});
        add("TAG-4", phrase("Every event with unknown tags"),
            {all.add("client|sanki-bot"), all.add("client|sanki-bot"), all.add("__proto__|x"), all.add("constructor"),
             all.add(""), all.add("P|<stranger>||player"), all.add("E|<absent>||rules"), all.add("d|a")});
        add("TAG-4", phrase("Every link and term with a further element"),
            {all.set("e", 4, "x"), all.set("p", 4, "x"), all.set("game", 2, "x"), all.set("timing_relay", 2, "x"),
             all.set("nonce", 3, "x"), all.set("accept_until", 2, "x"), all.set("found_until", 2, "x")});
    }
    const Target stamps = (session | ply | claim).stamp();
    add("TAG-4 TAG-1", "Attestations with hints, further elements and unknown tags",
        {stamps.set("e", 2, "<relay>"), stamps.set("e", 4, "x"), stamps.add("e"), stamps.add("p"), stamps.add("k|3423"),
         stamps.add("expiration|1"), stamps.reverse("*")});
    add("TAG-4 PAIR-3", "Pairing with further elements in its seats and variants",
        {pairing.set("seat", 3, "x"), pairing.set("variant", 3, "x")});
    add("TAG-4 PAIR-1", "Pairing with the tags of a challenge",
        {pairing.add("nonce|0|200"), pairing.add("accept_until|1"), pairing.add("filter|x")});
    add("TAG-4", "Challenge with the tags of other kinds",
        {challenge.add("found_until|1"), challenge.add("filter|x"), challenge.add("step|0"), challenge.add("draw|x")});
    add("TAG-4 OC-1", "Entry with a seat", {entry.add("seat|second")});
    add("TAG-4 GS-2", "Game Session with the tags of other kinds",
        {session.add("p"), session.add("p|xyz"), session.add("p|<challenger>||opponent"), session.add("p|<first>"),
         session.add("accept_until|1"), session.add("result|<first>|100"), session.add("nonce"), session.add("nonce")});
    add("TAG-4 GS-4", "Start_at with a further element", {session.add("start_at|<t+1>|x")});
    add("TAG-4", "Ply and Conclusion with the tags of other kinds",
        {(ply | claim).add("game|go"), (ply | claim).add("timing_relay|wss://other.example.com"),
         (ply | claim).add("start_at|<t+50>"), (ply | claim).add("variant|<first>|go"), ply.add("seat|second"),
         ply.add("result|<first>|100"), claim.add("draw|x"), claim.add("step|0")});
}

ComputedTable foreign_table() {
    ComputedTable table;
    add_look_alikes(table);
    add_requests_to_delete(table);
    add_idle_tags(table);
    return table;
}

}  // namespace

std::span<const Departure> foreign_departures() {
    static const ComputedTable table = foreign_table();
    return table.rows;
}

}  // namespace sanki::nostr
