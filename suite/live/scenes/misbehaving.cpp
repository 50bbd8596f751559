// LIVE-13 to LIVE-16
#include <fmt/format.h>

#include "suite/live/scenes/script.hpp"

namespace sanki::live {
namespace {

using namespace steps;
using nostr::EventKind;

/// Whoever lacks the first Plies of this game finds that a flag has fallen.
Draft& slow_game(Draft& draft, std::size_t played) {
    draft.after(chess_line("e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5a4"), played, 100);
    draft.scene.past.time_control = {{Seconds{300}, Seconds{150}, {}}};
    return draft;
}

Draft& challenge(Draft& draft) { return draft.after({}, 0).client_on_move().starting(Start::Challenge); }

void outages(Script& script) {
    script.add("outage/move", "LIVE-13", "The opponent moves while it is disconnected.")
        .takes({found(), settle, drop, play(), answer});
    script.add("outage/conclusion", "LIVE-13 LIVE-8", "The opponent resigns while it is disconnected.")
        .takes({found(), settle, drop, conclude(), settle, play(), wait(1), order("move"), watch});
    script.add("outage/new-game", "LIVE-13", "A game starts while it is disconnected.")
        .after(chess_line("e2e4"), 1)
        .client_on_move()
        .takes({drop, found(), answer});
    script
        .add("outage/behind-one-from-ahead", "LIVE-13", "What it missed is stamped before the last event that it saw.")
        .takes({found(), settle, gather, inject("from-ahead"), wait(1), drop, play_ahead(-1), answer});
    script.add("outage/beyond-a-page", "LIVE-13 RELAY-3", "The move that it missed lies behind a page of junk.")
        .takes({found(), settle, drop, play(), crowd, answer});
    script.add("outage/read-closed", "LIVE-13 RELAY-3", "The relay closes the read that would bring the move.")
        .takes({found(), settle, drop, play_ahead(-1), inject("illegal-plies"), inject("from-ahead"),
                cut(EventKind::Ply, "closed"), answer});
    script.add("outage/ply-lost", "LIVE-15 GEN-3", "The connection is dropped before its Ply is stored.")
        .takes({found(), settle, gather, mishandle(EventKind::Ply, "lose-event"), play(), attempt, drop, answer});
    // These gather twice, so that the drop comes before the client gives up waiting for its `OK`.
    challenge(script.add("outage/session-stored", "LIVE-16 GEN-4", "The connection is dropped before the `OK`."))
        .takes({gather, gather, mishandle(EventKind::GameSession, "lose-ok"), found(), drop, watch, wait(2)});
    challenge(script.add("outage/session-lost", "LIVE-16 GEN-4", "It is dropped before its Game Session is stored."))
        .takes({gather, gather, mishandle(EventKind::GameSession, "lose-event"), found(), drop, watch, wait(2)});
}

void restarts(Script& script) {
    script.add("restart/after-its-move", "LIVE-14", "It has moved, and does not play that step again.")
        .takes({found(), settle, play(), answer, settle, restart, watch, play(), answer});
    script.add("restart/on-move", "LIVE-14 LIVE-13", "The opponent moves while it is down.")
        .after(chess_line("e2e4 e7e5"), 2)
        .takes({found(), settle, restart, play(), wait(1), answer});
    script.add("restart/concluded", "LIVE-14 LIVE-8", "A game that was over stays over.")
        .takes({found(), settle, conclude(), settle, restart, play(), wait(1), watch, order("move"), watch});
    challenge(script.add("restart/accepted", "LIVE-14 LIVE-16", "It has accepted a challenge, and does not again."))
        .takes({found(), answer, settle, restart, watch, play(), answer});
    for (const std::size_t played : {6, 7}) {
        const char* seat = played % 2 == 1 ? "first" : "second";
        slow_game(script.add(fmt::format("restart/read-closed/{}", seat), "LIVE-13 RELAY-3",
                             "The relay closes its read of a game half way."),
                  played)
            .takes({found(), settle, restart, cut(EventKind::Ply, "closed"), watch, play(), answer});
    }
    slow_game(script.add("restart/read-stalls", "LIVE-13 RELAY-3", "Half of a read, and its `EOSE`, come late."), 7)
        .takes({found(), settle, restart, cut(EventKind::Ply, "stalled"), watch, play(), answer});
    // Each player has more than a page of Plies, and seven share a second, so that a page ends within one.
    script.add("restart/long-game", "LIVE-13 RELAY-3", "The game is several pages long.")
        .after(line_to(Status::MoveCap), 421, 1.0 / 7)
        .client_on_move()
        .takes({restart, found(), answer});
}

void refusals(Script& script) {
    for (const char* reason : {"invalid", "pow", "rate-limited"}) {
        script.add(fmt::format("refused/ply/{}", reason), "LIVE-15 GEN-3", "Its Ply is refused.")
            .takes({found(), settle, mishandle(EventKind::Ply, reason), play(), answer});
    }
    script.add("refused/conclusion", "LIVE-15 GEN-3", "Its Conclusion is refused.")
        .takes({found(), settle, mishandle(EventKind::Conclusion, "invalid"),
                play(line_to(Status::Checkmate).contents.back()), conclusion});
    challenge(script.add("refused/session", "LIVE-15 GEN-3", "Its Game Session is refused."))
        .takes({mishandle(EventKind::GameSession, "invalid"), found(), answer});
    challenge(script.add("unechoed/session", "LIVE-15 GEN-3", "Its Game Session gets its `OK`, and is not sent back."))
        .takes({mishandle(EventKind::GameSession, "no-echo"), found(), answer});
}

void lost_receipts(Script& script) {
    // Long enough for a client's own timeout to run out.
    const Step timeout = wait(10);
    challenge(script.add("lost-ok/session", "LIVE-16 GEN-4", "Its Game Session is stored, and gets no `OK`."))
        .takes({mishandle(EventKind::GameSession, "lose-ok"), found(), timeout, watch});
    for (const char* how : {"closed", "dropped"}) {
        challenge(script.add(fmt::format("lost-ok/session/read-{}", how), "LIVE-13 LIVE-16 RELAY-3",
                             "The `OK` is lost, and the read that would find its Game Session is cut."))
            .takes({mishandle(EventKind::GameSession, "lose-ok"), found(), cut(EventKind::GameSession, how), wait(8),
                    watch});
    }
    script.add("lost-ok/ply", "LIVE-16 GEN-4", "Its Ply is stored and gets no `OK`, and the game goes on.")
        .takes({found(), settle, mishandle(EventKind::Ply, "lose-ok"), play(), attempt, wait(3), play(), answer});
}

}  // namespace

void write_misbehaving(Script& script) {
    lost_receipts(script);
    refusals(script);
    outages(script);
    restarts(script);
}

}  // namespace sanki::live
