#pragma once

#include <map>
#include <span>

#include "engine/nostr/operations.hpp"
#include "properties/nostr/edit.hpp"

// A scene is the shortest game in which every kind of event matters: first moves and offers a draw, and second
// accepts. Edits are made before signing, so the events that follow name the edited ones.
//
// Its texts may use these placeholders:
//   keys     first, second, challenger, acceptor, timestamper, matchmaker, stranger, other_stranger
//   ids      rules, absent, and once signed old_session, old_claim, entry, other_entry, founding, session, rival,
//            ply, claim; in an attestation, attested
//   others   first_variant, second_variant, challenger_variant, and not_ before each; challenger_seat,
//            acceptor_seat; position, swapped_position (for the other seats), changed_position (for
//            not_first_variant); move; relay; date (the event's own)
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
};

/// `setting`, as the edits need it. Where they conflict the earliest wins.
Setting suited(Setting setting, std::span<const Edit> edits);

struct Scene {
    JudgeRequest request;
    std::map<Role, EventId> ids;
    std::vector<std::size_t> invalid;  ///< The places of the forged events.
};

Scene stage(const Setting& setting, std::span<const Edit> edits);

}  // namespace sanki::nostr
