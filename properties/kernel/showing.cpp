#include <fmt/format.h>

#include <ostream>

#include "engine/position/feen.hpp"
#include "engine/position/move.hpp"
#include "properties/kernel/arbitrary.hpp"

// How RapidCheck prints a value: a line for each thing that a reader looks for, and then the whole as a request.
namespace sanki {
namespace {

std::string signer_name(const Terms& terms, const PublicKey& signer) {
    const auto seat = terms.seat_of(signer);
    if (seat) return std::string(name(*seat));
    return signer == terms.timestamper ? "the timestamper" : "a stranger";
}

template <class Event>
std::string event_line(const Terms& terms, const Event& event, std::string_view what) {
    return fmt::format("  {} by {}, created at {}{}\n", what, signer_name(terms, event.signer),
                       unix_seconds(event.created_at), event.session == terms.id ? "" : ", in another session");
}

std::string session_lines(const Session& session) {
    const Terms& terms = session.terms;
    std::string text = fmt::format("{} from {}, {}\n", to_feen(terms.position), unix_seconds(terms.start),
                                   terms.timestamper ? "attested" : "self-timed");
    for (const Ply& ply : session.plies) {
        // The request has the exact bytes of a content, which may be any.
        const auto move = parse_move(ply.content);
        text += event_line(terms, ply,
                           fmt::format("step {}: {}{}", ply.step, move ? to_content(*move) : "no move",
                                       ply.draw ? " with a draw offer" : ""));
    }
    return text;
}

void show_request(std::string_view lines, const abi::Request& request, std::ostream& out) {
    out << lines << "  request: " << abi::encode_request(request);
}

}  // namespace

void showValue(const Position& position, std::ostream& out) {
    show_request(to_feen(position) + '\n', abi::Classify{position}, out);
}

void showValue(const Session& session, std::ostream& out) {
    show_request(session_lines(session), abi::StateAt{session, instant(time_limit - 1)}, out);
}

void abi::showValue(const TriedMove& tried, std::ostream& out) {
    show_request(to_feen(tried.position) + '\n', tried, out);
}

void abi::showValue(const Cutoff& asked, std::ostream& out) {
    const std::string invocation = fmt::format("  {} invokes at {}\n", name(asked.invoker), unix_seconds(asked.cutoff));
    show_request(session_lines(asked.session) + invocation, asked, out);
}

void abi::showValue(const ConclusionRace& race, std::ostream& out) {
    std::string lines = session_lines(race.session);
    for (const Conclusion& conclusion : race.conclusions) {
        const auto& [status, scores] = conclusion.claim;
        lines += event_line(race.session.terms, conclusion,
                            fmt::format("Conclusion: {} {}-{}", status, scores[Seat::First], scores[Seat::Second]));
    }
    show_request(lines, race, out);
}

}  // namespace sanki
