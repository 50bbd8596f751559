// Writes the inputs that bench/run measures with, each always the same.
#include <iostream>
#include <map>
#include <sstream>

#include "bench/games.hpp"
#include "engine/abi/request.hpp"
#include "engine/session/replay.hpp"
#include "properties/nostr/publication.hpp"
#include "suite/process/extreme_session.hpp"

namespace sanki::bench {
namespace {

constexpr int usual_half_moves = 60;

void write_verdict_request(Session session) {
    const Instant cutoff = session.terms.start + Seconds{100'000'000};
    std::cout << abi::encode_request(abi::VerdictAt{std::move(session), Seat::First, cutoff}) << '\n';
}

/// A game, and `count` different illegal Plies in its last slot.
Session flooded_game(int count, Random& random) {
    Session session = random_game(pairing_number(0), usual_half_moves, random);
    Ply ply = session.plies.back();
    for (int number = 0; number < count; ++number) {
        ply.id = random_id(random);
        ply.content = "junk " + std::to_string(number);
        ply.created_at = session.terms.start + Seconds{random.between(0, 200)};
        session.plies.push_back(ply);
    }
    return session;
}

void write_slot(int count, Random& random) { write_verdict_request(flooded_game(count, random)); }

void write_attestations(int count, Random& random) {
    Session session = random_game(pairing_number(0), usual_half_moves, random);
    attest_plies(session, random);
    while (std::ssize(session.attestations) < count) {
        Attestation later = random.pick(session.attestations);
        later.id = random_id(random);
        later.created_at += Seconds{random.between(0, 200)};
        session.attestations.push_back(later);
    }
    write_verdict_request(std::move(session));
}

/// Beside ten times as many Plies, and each at a cutoff of its own.
void write_conclusions(int count, Random& random) {
    abi::SelectConclusion request{flooded_game(10 * count, random), {}};
    const Terms& terms = request.session.terms;
    for (int number = count; number > 0; --number) {
        request.conclusions.push_back({random_id(random), terms.players[Seat::First], terms.id,
                                       Claim::of(Verdict::draw(Status::Agreement)), terms.start + Seconds{number}});
    }
    std::cout << abi::encode_request(std::move(request)) << '\n';
}

/// Periods of a second, and moves so slow that each clock runs through most of them.
void write_periods(int count, Random& random) {
    Session session = random_game(pairing_number(0), usual_half_moves, random);
    session.terms.time_control.assign(count, {Seconds{1}, {}, {}});
    Instant at = session.terms.start;
    for (Ply& ply : session.plies) ply.created_at = at += Seconds{count / 31};
    write_verdict_request(std::move(session));
}

/// Concluded games among 1,000 players, every other one attested, until there are `count` events.
void write_dump(int count, Random& random) {
    std::vector<nostr::Signer> players;
    while (players.size() < 1000) players.push_back(nostr::Signer::from_seed(std::to_string(players.size())));
    for (std::size_t game = 0; count > 0; ++game) {
        Session session = random_game(pairing_number(game), usual_half_moves, random);
        if (game % 2 == 1) attest_plies(session, random);
        nostr::Publisher publisher;
        publisher.cast.players = {{&players[random.below(500)], &players[500 + random.below(500)]}};
        nostr::Publication publication(session, publisher);
        const Instant cutoff = session.plies.back().created_at + Seconds{1};
        publication.conclude(Seat::First, Claim::of(Replay(session).verdict_at(Seat::First, cutoff).value()), cutoff);
        for (const nostr::Event& event : publication.events()) {
            if (count-- > 0) std::cout << to_text(event) << '\n';
        }
    }
}

void write_extreme(int count, Random& /*always the same*/) {
    for (; count > 0; --count) std::cout << extreme_session_request() << '\n';
}

}  // namespace
}  // namespace sanki::bench

int main(int argc, char** argv) {
    using namespace sanki::bench;
    const std::map<std::string_view, void (*)(int, sanki::Random&)> writers{{"slot", write_slot},
                                                                            {"attestations", write_attestations},
                                                                            {"conclusions", write_conclusions},
                                                                            {"periods", write_periods},
                                                                            {"dump", write_dump},
                                                                            {"extreme", write_extreme}};
    int count = 0;
    if (argc == 3) std::istringstream(argv[2]) >> count;
    if (count <= 0 || !writers.contains(argv[1])) {
        std::cerr << "usage: sanki_workload slot|attestations|conclusions|periods|dump|extreme COUNT\n";
        return 2;
    }
    std::ios::sync_with_stdio(false);
    sanki::Random random(1);
    writers.at(argv[1])(count, random);
    return std::cout.flush() ? 0 : 2;
}
