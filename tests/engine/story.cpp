#include "tests/engine/story.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <sstream>

#include "engine/position/feen.hpp"

namespace sanki::testing {
namespace {

EventId numbered_id(std::uint32_t number) { return EventId::parse(fmt::format("{:064x}", number)).value(); }

std::string content_for(const std::string& move, int at) {
    if (move.starts_with("junk")) return move == "junk" ? fmt::format("junk{}", at) : move;
    if (const std::size_t star = move.find('*'); star != std::string::npos) {
        return fmt::format(R"([null,"{}","{}"])", move.substr(star + 1), move.substr(0, star));
    }
    return fmt::format(R"(["{}","{}",null])", move.substr(0, 2), move.substr(2));
}

std::string spelled(const Verdict& verdict) {
    return fmt::format("{} {}/{}", name(verdict.status), verdict.scores()[Seat::First], verdict.scores()[Seat::Second]);
}

}  // namespace

Story::Story(std::string_view plies, std::string_view position) {
    session.terms = {EventId::filled(0x55),
                     {{PublicKey::filled(0x0a), PublicKey::filled(0x14)}},
                     std::nullopt,
                     {{Seconds{600}, std::nullopt, std::nullopt}},
                     parse_feen(position).value(),
                     instant(0)};
    add(plies);
}

Story& Story::add(std::string_view plies) {
    std::istringstream words{std::string(plies)};
    for (std::string slot, ply; words >> slot >> ply;) {
        const PublicKey& signer = session.terms.players[slot[0] == 'F' ? Seat::First : Seat::Second];
        const int from = std::stoi(ply.substr(ply.find('@') + 1));
        const int to = ply.find("..") == std::string::npos ? from : std::stoi(ply.substr(ply.find("..") + 2));
        for (int at = from; at <= to; ++at) {
            session.plies.push_back({numbered_id(++events), signer, session.terms.id, std::stoi(slot.substr(1)),
                                     ply.find("+draw") != std::string::npos,
                                     content_for(ply.substr(0, ply.find('@')), at), instant(at)});
        }
    }
    return *this;
}

Story& Story::conclude(Seat signer, std::string_view claim, int at) {
    const std::size_t space = claim.find(' ');
    const int first = std::stoi(std::string(claim.substr(space)));
    conclusions.push_back({numbered_id(++events),
                           session.terms.players[signer],
                           session.terms.id,
                           {std::string(claim.substr(0, space)), {{first, 100 - first}}},
                           instant(at)});
    return *this;
}

Story& Story::attest(int at) {
    session.terms.timestamper = PublicKey::filled(0x63);
    const EventId id = EventId::filled(static_cast<std::uint8_t>(session.attestations.size() + 1));
    session.attestations.push_back({id, *session.terms.timestamper, numbered_id(events), instant(at)});
    return *this;
}

std::string Story::chain(int cutoff) const {
    const Replay replay(session);
    const NaturalState state = replay.state_at(instant(cutoff)).value();
    std::vector<std::string> moves;
    for (const Link& link : state.chain)
        moves.push_back((link.move.from ? name(*link.move.from) : "*") + name(link.move.to));
    return fmt::to_string(fmt::join(moves, " "));
}

std::string Story::end(int cutoff) const {
    const Replay replay(session);
    const NaturalState state = replay.state_at(instant(cutoff)).value();
    const auto* ended = std::get_if<Terminal>(&state.end);
    return ended == nullptr ? "ongoing" : fmt::format("{} at {}", spelled(ended->verdict), unix_seconds(ended->at));
}

std::string Story::verdict(Seat invoker, int cutoff) const {
    const auto verdict = Replay(session).verdict_at(invoker, instant(cutoff));
    return verdict ? spelled(*verdict) : std::string(name(verdict.error()));
}

std::string Story::outcome() const {
    const auto canonical = select_conclusion(Replay(session), conclusions);
    if (!canonical) return std::string(name(canonical.error()));
    return *canonical ? fmt::format("{} at {}", spelled((*canonical)->verdict), unix_seconds((*canonical)->cutoff))
                      : "none";
}

}  // namespace sanki::testing
