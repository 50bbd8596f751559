#include "suite/process/extreme_session.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <stdexcept>

#include "engine/abi/request.hpp"
#include "engine/position/feen.hpp"
#include "engine/position/move_list.hpp"
#include "engine/position/play.hpp"
#include "engine/position/status.hpp"
#include "properties/harness/random.hpp"

namespace sanki {
namespace {

constexpr int plies_a_slot = 32;
constexpr int premoves_a_slot = 12;
/// From the boundary, at one Ply a second, to the last place of the informed window (SEL-4).
constexpr int seconds_a_slot = candidate_cap - 1;
constexpr int characters_of_noise = 252;

/// Contents of `move_cap` legal moves, of which none ends the game in another way.
std::vector<std::string> longest_game(Position position, Random& random) {
    std::vector<std::string> contents;
    std::set<std::string> seen{to_feen(position)};
    for (int quiet = 0; std::ssize(contents) < move_cap;) {
        // The order of these is the spec's, so the game does not depend on how the engine finds moves.
        std::vector<std::string> choices = legal_contents(position);
        random.shuffle(choices);
        const auto chosen = std::ranges::find_if(choices, [&](const std::string& content) {
            const Applied next = apply_content(position, content).value();
            return (next.irreversible || quiet + 1 < move_limit) &&
                   classify(next.position) == PositionStatus::Ongoing && !seen.contains(to_feen(next.position));
        });
        if (chosen == choices.end()) throw std::logic_error("the game of the extreme session ended early");
        const Applied next = apply_content(position, *chosen).value();
        position = next.position;
        quiet = next.irreversible ? 0 : quiet + 1;
        seen.insert(to_feen(position));
        contents.push_back(*chosen);
    }
    return contents;
}

/// Contents differ only at their end, which is where a comparison looks last.
std::string noise(std::size_t number) {
    std::string content;
    for (int count = 0; count < characters_of_noise; ++count) content += "\U0001F004";
    return content + fmt::format("{:05}", number);
}

EventId random_event_id(Random& random) {
    EventId id;
    for (std::uint8_t& byte : id.bytes) byte = random.byte();
    return id;
}

}  // namespace

std::string extreme_session_request() {
    Random random(1);
    Session session;
    Terms& terms = session.terms;
    terms.id = EventId::filled(0x55);
    terms.players[Seat::First] = PublicKey::filled(0x0a);
    terms.players[Seat::Second] = PublicKey::filled(0x14);
    terms.timestamper = PublicKey::filled(0x63);
    terms.time_control = {{.duration = Seconds{3600}, .increment = std::nullopt, .plies = std::nullopt}};
    // Captured pieces return in ōgi, so a game between two such sides never runs out of moves.
    terms.position = initial_position({Variant::Ogi, Variant::Ogi});
    terms.start = instant(1'700'000'000);

    Instant boundary = terms.start;
    std::int64_t half_move = 1;
    for (const std::string& move : longest_game(terms.position, random)) {
        // The first slot can have no premoves (SEL-1).
        const int earliest = -std::min<int>(premoves_a_slot, static_cast<int>((boundary - terms.start).count()));
        for (int offset = earliest; offset < earliest + plies_a_slot; ++offset) {
            const Instant at = boundary + Seconds{offset};
            const EventId id = random_event_id(random);
            session.plies.push_back({id, terms.players[seat_on_move(half_move)], terms.id, step_of(half_move), false,
                                     offset == seconds_a_slot ? move : noise(session.plies.size()), at});
            session.attestations.push_back({random_event_id(random), *terms.timestamper, id, at});
        }
        boundary += Seconds{seconds_a_slot};
        ++half_move;
    }
    random.shuffle(session.plies);
    random.shuffle(session.attestations);
    return abi::encode_request(abi::VerdictAt{std::move(session), Seat::First, boundary + Seconds{plies_a_slot}});
}

}  // namespace sanki
