#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/nostr/event.hpp"
#include "engine/position/variant.hpp"
#include "engine/session/clock.hpp"
#include "properties/harness/level.hpp"
#include "suite/support/result.hpp"

// A scene is one game: a past, and then the steps that the opponent, the relay and the user take. It states no
// expected result. The referee judges whatever the client does, by the reference on the relay's log, and a step that
// does not apply, such as a move out of turn, is passed over. So any list of steps is a scene, and shrinking is free
// to drop them.
namespace sanki::live {

struct PastPly {
    Seat seat = Seat::First;
    std::int64_t step = 1;
    std::string content{};
    bool draw = false;
    std::int64_t at = 0;  ///< Seconds after t₀.
};

struct Past {
    TimeControl time_control{{Seconds{600}, Seconds{10}, {}}};
    std::vector<PastPly> plies{};
    std::int64_t age = 3;  ///< Seconds from its last event to the present.
    /// In place of `age`: the player on move has this many seconds left.
    std::optional<std::int64_t> seconds_left{};
};

/// How a game comes to be. Only the last two can have a past that takes time.
enum class Start : std::uint8_t {
    Any,
    Pairing,        ///< Stamped now, with a Game Session that the opponent signs.
    Challenge,      ///< Stamped now, for the client to accept.
    PastPairing,    ///< Backdated.
    PastChallenge,  ///< Backdated, with a Game Session under the client's key.
};

constexpr bool is_backdated(Start start) { return start == Start::PastPairing || start == Start::PastChallenge; }

enum class Act : std::uint8_t {
    // The opponent.
    Found,     ///< Starts the game. `how` may name an oddity.
    Move,      ///< `how` may be the content, or name an oddity. It is stamped `seconds` ahead.
    Premove,   ///< For the step after the one that is due.
    Conclude,  ///< With the right verdict, stamped `seconds` ahead.
    Inject,    ///< Publishes events that must have no effect.
    Crowd,     ///< More than a page of such events.
    // The relay.
    Repeat,     ///< Sends the game's events again.
    Reverse,    ///< From now on, reads give the game's events oldest first.
    Hold,       ///< Keeps back what is published,
    Release,    ///< and lets it out, the last first.
    Mishandle,  ///< The client's next event of a kind. A refusal may be held for `seconds` beyond the grace.
    Cut,        ///< The next reads that would give an event of a kind.
    Gather,     ///< Waits for the scenes that share its outage, so that this comes right after the next steps.
    Drop,       ///< Every connection. The steps up to the next wait happen before the client is back.
    Kill,       ///< The same for the client's process.
    // The user, who exists only with --controlled.
    Order,
    // Waits.
    Pause,       ///< For `seconds`.
    Settle,      ///< Until the client must know all of the game, and shows the outcome if there is one.
    Flag,        ///< Until `seconds` after the flag of the player on move has fallen.
    Attempt,     ///< Until the relay has mishandled that event.
    Answer,      ///< Until the client has moved, if it must.
    Conclusion,  ///< Until it has concluded, if it will.
    Watch,       ///< For as long as it would take to react.
};

struct Step {
    Act act = Act::Pause;
    std::string how{};
    nostr::EventKind kind = nostr::EventKind::Ply;
    int seconds = 0;
    bool draw = false;
};

struct Scene {
    std::string id{};
    std::string note{};
    /// What it puts to the test, the likeliest first.
    std::vector<std::string> rules{};
    Level level = Level::Required;
    bool needs_control = false;
    bool is_probe = false;  ///< It finds out whether the client starts games in this way, and is skipped if not.
    Start start = Start::Any;
    bool attested = false;
    Seat seat = Seat::First;  ///< The client's.
    Pairing variants{};
    Past past{};
    std::vector<Step> steps{};

    bool has(Act act) const;
};

/// What the scene does, as the request of a case. Its id, note, rules and level are the case's own.
std::string to_request(const Scene& scene);
Result<Scene> parse_scene(std::string_view request);

}  // namespace sanki::live
