#include "suite/verify/wording.hpp"

#include <fmt/format.h>

#include "suite/relay/url.hpp"
#include "suite/support/text.hpp"
#include "suite/verify/instants.hpp"

namespace sanki::nostr {
namespace {

std::string outcome_of(const Verdict& verdict) {
    if (!verdict.loser) {
        switch (verdict.status) {
            case Status::NoMove: return "a draw, as no move is left";
            case Status::Insufficient: return "a draw by insufficient material";
            case Status::MoveLimit: return "a draw by the move limit";
            case Status::MoveCap: return "a draw by the cap on a game's length";
            default: return fmt::format("a draw by {}", name(verdict.status));
        }
    }
    const std::string_view winner = name(opponent(*verdict.loser));
    if (verdict.status == Status::Resignation)
        return fmt::format("{} resigns, so {} wins", name(*verdict.loser), winner);
    return fmt::format("{} wins {}", winner, verdict.status == Status::Timeout ? "on time" : "by checkmate");
}

std::vector<std::string> ways_to_settle(const Dump& dump, const GameReport& report) {
    const Designation& designation = report.session->terms.designation;
    // The url is a player's text, so it enters a command only if it is a url and nothing else.
    const auto url = relay::parse_url(std::get<RelayUrl>(designation));
    if (!url) return {"its timing relay has no usable url; only --accepted can say what was accepted"};
    const std::string word = shell_word(url->name);
    const RelayRead* read = dump.read_of(designation);
    if (read == nullptr) {
        std::vector<std::string> ways{fmt::format("ask its relay: sanki verify {} --relay {}", report.id.hex(), word)};
        if (!dump.files.empty())
            ways.push_back("or, if you read these events from it yourself, add --from-relay " + word);
        return ways;
    }
    const EventId& untimed = report.game->standing == Cause::PairingPending ? report.session->founding : report.id;
    if (!read->served.contains(untimed)) return {"its relay was read, and does not hold event " + untimed.hex()};
    return {"its relay holds it, but does not promise to refuse false dates on such events (RELAY-4)",
            "if you know that it does, add --from-relay " + word};
}

}  // namespace

std::string in_words(const Verdict& verdict) {
    return fmt::format("{} ({}/{})", outcome_of(verdict), verdict.scores()[Seat::First],
                       verdict.scores()[Seat::Second]);
}

std::string timing_of(const SessionRecord& session) {
    constexpr std::size_t url_bytes_shown = 200;
    if (const auto* timestamper = std::get_if<PublicKey>(&session.terms.designation))
        return "attested by " + timestamper->hex();
    return "self-timed, on " + printable(std::get<RelayUrl>(session.terms.designation), url_bytes_shown);
}

std::vector<std::string> prospects_of(const Outlook& outlook) {
    if (!outlook.verdicts) return {"it has not started, so nobody can conclude"};
    std::vector<std::string> lines;
    if (outlook.on_move) {
        lines.push_back(fmt::format("{} is on move, and {} {}", name(*outlook.on_move),
                                    outlook.at > outlook.deadline ? "ran out of time after" : "has until",
                                    to_utc(outlook.deadline)));
    }
    for (const Seat seat : seats)
        lines.push_back(fmt::format("if {} concludes: {}", name(seat), in_words((*outlook.verdicts)[seat])));
    return lines;
}

std::vector<std::string> advice_on(const Verification& verification, const VerifiedGame& game) {
    std::vector<std::string> advice;
    if (game.if_accepted) advice = ways_to_settle(verification.dump(), game.report);
    const GameReport& report = game.if_accepted ? *game.if_accepted : game.report;
    const Standing standing = report.game->standing;
    if (report.game->superseded_by != nullptr) advice.push_back("see game " + report.game->superseded_by->hex());
    if (standing == Cause::RulesNotHeld)
        advice.push_back("if that is Sanki, pass --rules " + report.session->terms.rules.hex());
    if (standing == Cause::FoundingAbsent) advice.push_back("fetch event " + report.session->founding.hex());
    if (standing == Cause::NotYet)
        advice.push_back(fmt::format("this report is as of {}; --at chooses another instant",
                                     to_utc(verification.inquiry().horizon())));
    return advice;
}

std::string in_words(const Gap& gap) {
    return fmt::format("{}{}: {} (RELAY-3)", printable(gap.source), gap.line ? fmt::format(":{}", *gap.line) : "",
                       gap.reason);
}

std::vector<std::string> cautions_on(const Verification& verification) {
    std::vector<std::string> lines;
    for (const Gap& gap : verification.gaps()) lines.push_back("The input is incomplete: " + in_words(gap) + ".");
    for (const RelayRead& read : verification.dump().relays) {
        if (read.failure.empty() && !read.information.why_no_clock.empty())
            lines.push_back(
                fmt::format("{} cannot serve as a clock: {} (RELAY-4).", read.url, read.information.why_no_clock));
    }
    return lines;
}

std::vector<std::string> assumptions_of(const Verification& verification) {
    const Inquiry& inquiry = verification.inquiry();
    const Told& told = inquiry.told;
    std::vector<std::string> lines;
    if (!told.accepted) {
        lines.emplace_back("Every event was accepted by its game's relay, as --accepted says (TOLD-1).");
    } else if (!told.accepted->empty()) {
        lines.push_back(fmt::format("Their relay accepted the {} of --accepted (TOLD-1).",
                                    counted(told.accepted->size(), "event")));
    }
    if (inquiry.from_relay)
        lines.push_back(fmt::format(
            "The input was read from {}, as --from-relay says, and that relay refuses false dates (TOLD-1).",
            *inquiry.from_relay));
    for (const RelayRead& read : verification.dump().relays) {
        if (read.failure.empty() && read.information.why_no_clock.empty())
            lines.push_back(read.url + " refuses false dates, as its NIP-11 document says (RELAY-4).");
    }
    if (told.rules != Told{}.rules) {
        for (const EventId& rules : told.rules) lines.push_back("Rule System " + rules.hex() + " is Sanki (TOLD-2).");
    }
    for (const PublicKey& key : told.matchmakers) lines.push_back("Matchmaker " + key.hex() + " is honest (TOLD-3).");
    if (verification.gaps().empty())
        lines.emplace_back("No event is withheld. One missing move can change a verdict (TOLD-4).");
    return lines;
}

}  // namespace sanki::nostr
