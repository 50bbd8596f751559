#pragma once

#include <functional>

#include "engine/nostr/judgement.hpp"

namespace sanki::nostr {

/// What there is to say about one event, most often why it did not count.
struct Remark {
    EventId id;
    EventKind kind;
    PublicKey signer;
    std::string_view state;  ///< "non_conforming", "pending", "unverified", or "conforming" for one passed over.
    Reason reason;
    std::string subject{};  ///< What the event says, such as its move. It may quote any text.
    std::string detail{};   ///< More about the reason.
    Standing cause{};
};

/// An open game at some instant (DUTY-4).
struct Outlook {
    Instant at;
    std::optional<BySeat<Verdict>> verdicts{};  ///< By who concludes; nothing before t₀.
    std::optional<Seat> on_move{};              ///< Nothing once the game is over on the board.
    Instant deadline{};
};

/// A half-move that counts.
struct HalfMove {
    EventId ply;
    Move move;
    bool offers_draw;
    Instant timing;
    BySeat<Clock> clocks;  ///< After it.
};

struct GameReport {
    EventId id;
    const Game* game;
    const SessionRecord* session;  ///< Null if the Game Session is malformed.
    const Proposal* proposal = nullptr;
    std::optional<Reason> obstacle{};  ///< Why the game is neither open nor concluded.
    bool rematch_link_unchecked = false;
    bool with_founding = true;
    std::vector<HalfMove> moves{};
    std::optional<Seat> concluded_by{};
    std::optional<Outlook> outlook{};
    std::vector<Remark> uncounted{};
    std::vector<Remark> warnings{};  ///< Events that are suspect, though no rule sets them aside for it.
};

/// The Game Sessions of a bag by their dates, the earliest first.
std::vector<EventId> games_in_order(const Judgement& judgement);

/// An open game is shown as it stands at `at`. Any number of rivals may share a founding, so what grows with the
/// founding is told only `with_founding`, or of the canonical one.
GameReport report_game(const Judgement& judgement, const EventId& id, Instant at, bool with_founding = true);

/// Calls `visit` for each event of a Sanki kind that did not count and belongs to no game of the bag.
void report_strays(const Judgement& judgement, const std::function<void(const Remark&)>& visit);

/// "Game Session", "Ply" and so on.
std::string_view name(EventKind kind);

/// "non-conforming" for "non_conforming".
std::string hyphenated(std::string_view word);

/// "Ply 00cb4012…9f3c by first (move 6, a1-a5)": the event that a remark is about. It may quote any text.
std::string subject_of(const Remark& remark, const SessionRecord* session);
/// The state, the reason and the rule.
std::string ground_of(const Remark& remark);

}  // namespace sanki::nostr
