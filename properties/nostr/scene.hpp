#pragma once

#include <map>
#include <span>

#include "engine/nostr/operations.hpp"
#include "properties/nostr/edit.hpp"
#include "properties/nostr/endings.hpp"

// A scene is the shortest game in which every kind of event matters: first moves and offers a draw, and second
// accepts. Edits are made before signing, so the events that follow name the edited ones.
//
// Its texts may use these placeholders:
//   keys     first, second, challenger, acceptor, timestamper, matchmaker, stranger, other_stranger
//   ids      rules, absent, and once signed old_session, old_claim, entry, other_entry, founding, session, rival,
//            ply, claim, and any of these before _stamp for its attestation; in an attestation, attested
//   others   first_variant, second_variant, challenger_variant, and not_ before each; challenger_seat,
//            acceptor_seat; position, swapped_position (for the other seats), changed_position (for
//            not_first_variant), second_changed_position; move; status; relay; date (the event's own)
namespace sanki::nostr {

/// What may vary without changing the states of a scene's events. The edits override the mode and the origin.
struct Setting {
    bool attested = false;
    Origin origin = Origin::Challenge;
    Pairing variants{{Variant::Chess, Variant::Ogi}};
    Seat challenger = Seat::First;
    std::size_t cast = 0;
    std::size_t move = 0;
    bool lists_accepted = false;  ///< Give a list of ids even where "all" would do.
    bool is_played = true;        ///< Otherwise the scene stops at its Game Sessions.

    // These keep the states only under edits that do not read what they change.
    bool leaves_terms_open = false;  ///< A challenge or an entry fixes no seat and no variant, unless it is a rematch.
    const Ending* ending = nullptr;  ///< The game that is played, in place of the offer.
    Seat concluder = Seat::Second;   ///< Who signs the claim of an ending; the other player follows up.
};

/// `setting`, as the edits need it. Where they conflict the earliest wins.
Setting suited(Setting setting, std::span<const Edit> edits);

struct Scene {
    JudgeRequest request;
    std::map<Role, EventId> ids;
    std::vector<std::size_t> invalid;  ///< The places of the forged events.
    std::set<EventId> timed;           ///< What the relay has accepted, even if the request says "all".
};

Scene stage(const Setting& setting, std::span<const Edit> edits);

/// One bag that has each text of the scenes once, and is told all that they are. It has no `ids`.
Scene joined(std::span<const Scene> scenes);

}  // namespace sanki::nostr
