#include <fmt/format.h>

#include "suite/support/text.hpp"
#include "suite/systems/kernel/explanation/phrases.hpp"
#include "suite/verify/instants.hpp"
#include "suite/verify/verification.hpp"

namespace sanki::nostr {
namespace {

std::string in_words(const Verdict& verdict) {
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

std::string with_scores(const Verdict& verdict) {
    return fmt::format("{} ({}/{})", in_words(verdict), verdict.scores()[Seat::First], verdict.scores()[Seat::Second]);
}

void write_row(std::ostream& out, std::string_view label, std::string_view text) {
    out << fmt::format("  {:<12}{}\n", label, printable(text));
}

void write_remark(std::ostream& out, std::string_view indent, const Remark& remark, const SessionRecord* session) {
    out << indent << printable(subject_of(remark, session)) << '\n'
        << indent << "  " << printable(ground_of(remark)) << '\n';
}

void write_terms(std::ostream& out, const GameReport& report) {
    const SessionRecord& session = *report.session;
    write_row(out, "Pairing",
              fmt::format("{} (first) against {} (second)", session.lineup.variants[Seat::First],
                          session.lineup.variants[Seat::Second]));
    write_row(out, "First", session.lineup.players[Seat::First].hex());
    write_row(out, "Second", session.lineup.players[Seat::Second].hex());
    if (report.proposal != nullptr) write_row(out, "Clock", phrases::of(report.proposal->time_control));
    const auto* timestamper = std::get_if<PublicKey>(&session.terms.designation);
    write_row(out, "Timing",
              timestamper != nullptr
                  ? "attested by " + timestamper->hex()
                  : "self-timed, on " + printable(std::get<RelayUrl>(session.terms.designation), 200));
    if (report.game->start) write_row(out, "Start", to_utc(*report.game->start));
    if (report.rematch_link_unchecked)
        write_row(out, "Rematch", "its link to the previous game could not be checked (DC-10)");
}

void write_outlook(std::ostream& out, const GameReport& report) {
    const Outlook& outlook = *report.outlook;
    write_row(out, "State", "open: no right Conclusion has ended it");
    if (!outlook.verdicts)
        return write_row(out, "At", to_utc(outlook.at) + ", it has not started, so nobody can conclude");
    write_row(out, "At", fmt::format("{}, after {}", to_utc(outlook.at), counted(report.half_moves, "half-move")));
    if (outlook.on_move) {
        write_row(out, "",
                  fmt::format("{} is on move, and {} {}", name(*outlook.on_move),
                              outlook.at > outlook.deadline ? "ran out of time after" : "has until",
                              to_utc(outlook.deadline)));
    }
    for (const Seat seat : seats)
        write_row(out, "", fmt::format("if {} concludes: {}", name(seat), with_scores((*outlook.verdicts)[seat])));
}

void write_obstacle(std::ostream& out, const GameReport& report) {
    const Game& game = *report.game;
    write_row(out, "State", fmt::format("{}: {}", hyphenated(name(game.state())), phrases::of(*report.obstacle)));
    if (game.superseded_by != nullptr) write_row(out, "", "see game " + game.superseded_by->hex());
    if (game.standing == Cause::RulesNotHeld) {
        write_row(out, "", "if that is Sanki, pass --rules " + report.session->terms.rules.hex());
    }
    if (game.standing == Cause::FoundingAbsent) write_row(out, "", "fetch event " + report.session->founding.hex());
}

void write_game(std::ostream& out, const GameReport& report) {
    out << "\nGame " << report.id.hex() << '\n';
    if (report.session != nullptr) write_terms(out, report);
    if (const auto& outcome = report.game->outcome) {
        write_row(out, "State", "concluded, after " + counted(report.half_moves, "half-move"));
        write_row(out, "Verdict", with_scores(outcome->verdict));
        write_row(out, "Conclusion", outcome->id.hex());
        write_row(out, "", fmt::format("signed by {}, at {}", name(*report.concluded_by), to_utc(outcome->cutoff)));
    } else if (report.outlook) {
        write_outlook(out, report);
    } else {
        write_obstacle(out, report);
    }
    if (!report.uncounted.empty()) out << "  Did not count\n";
    for (const Remark& remark : report.uncounted) write_remark(out, "    ", remark, report.session);
    if (!report.warnings.empty()) out << "  Warnings\n";
    for (const Remark& remark : report.warnings) write_remark(out, "    ", remark, report.session);
}

void write_intake(std::ostream& out, const Dump& dump) {
    std::vector<std::string> besides;
    if (const std::size_t copies = dump.valid_texts - dump.bag.size(); copies > 0)
        besides.push_back(counted(copies, "duplicate"));
    if (!dump.bag.others.empty()) besides.push_back(counted(dump.bag.others.size(), "event") + " of other kinds");
    out << "Read " << counted(dump.valid_texts, "event") << " with a valid id and signature";
    out << (besides.empty() ? ".\n" : fmt::format(", and passed over {}.\n", fmt::join(besides, " and ")));
    if (!dump.damage.empty()) out << "\nInvalid, and so left out\n";
    for (const Damage& damage : dump.damage) {
        out << fmt::format("  {}:{}: {}\n", printable(dump.files[damage.file]), damage.line,
                           phrases::of(damage.reason));
        if (!damage.excerpt.empty()) out << "    " << printable(damage.excerpt) << '\n';
    }
}

void write_assumptions(std::ostream& out, const Told& told) {
    out << "\nTaken on trust\n";
    if (told.accepted) {
        out << "  In a self-timed game only the " << counted(told.accepted->size(), "event")
            << " of --accepted count as accepted by its relay (TOLD-1).\n";
    } else {
        out << "  In a self-timed game every event is assumed to have been accepted by its relay. Signatures cannot "
               "show\n"
               "  that, and without it a player can backdate a move. To list the accepted ones, use --accepted "
               "(TOLD-1).\n";
    }
    if (told.rules != Told{}.rules) {
        for (const EventId& rules : told.rules) out << "  Rule System " << rules.hex() << " is Sanki (TOLD-2).\n";
    }
    for (const PublicKey& key : told.matchmakers) out << "  Matchmaker " << key.hex() << " is honest (TOLD-3).\n";
    out << "  The input is complete. One missing move can change a verdict (TOLD-4).\n";
}

void write_summary(std::ostream& out, const Verification& verification) {
    std::map<GameState, std::size_t> games;
    for (const auto& [id, game] : verification.judgement.games()) ++games[game.state()];
    std::vector<std::string> tally;
    tally.reserve(games.size());
    for (const auto& [state, count] : games) tally.push_back(with_commas(count) + " " + hyphenated(name(state)));
    out << (games.empty() ? "\nNo Sanki game: the input holds no valid Game Session (kind 3422).\n"
                          : fmt::format("\n{}: {}.\n", counted(verification.judgement.games().size(), "game"),
                                        fmt::join(tally, ", ")));
    out << (verification.passes()
                ? "No invalid event and no non-conforming Conclusion.\n"
                : fmt::format("Found {} and {}.\n", counted(verification.dump.damage.size(), "invalid event"),
                              counted(verification.non_conforming_conclusions(), "non-conforming Conclusion")));
}

}  // namespace

std::size_t Verification::non_conforming_conclusions() const {
    return static_cast<std::size_t>(std::ranges::count_if(judgement.conclusions(), [](const auto& conclusion) {
        return state_of(conclusion.second.standing) == State::NonConforming;
    }));
}

void write_text(std::ostream& out, const Verification& verification) {
    const Judgement& judgement = verification.judgement;
    write_intake(out, verification.dump);
    verification.report_games([&](const GameReport& report) { write_game(out, report); });
    bool has_heading = false;
    report_strays(judgement, [&](const Remark& remark) {
        if (!std::exchange(has_heading, true)) out << "\nPart of no game here\n";
        write_remark(out, "  ", remark, nullptr);
    });
    write_assumptions(out, judgement.told());
    write_summary(out, verification);
}

}  // namespace sanki::nostr
