#include <fmt/format.h>
#include <fmt/ranges.h>

#include "suite/support/text.hpp"
#include "suite/systems/kernel/explanation/phrases.hpp"
#include "suite/verify/instants.hpp"
#include "suite/verify/wording.hpp"

namespace sanki::nostr {
namespace {

void write_row(std::ostream& out, std::string_view label, std::string_view text) {
    out << fmt::format("  {:<12}{}\n", label, printable(text));
}

void write_rows(std::ostream& out, std::string_view label, const std::vector<std::string>& texts) {
    for (const std::string& text : texts) write_row(out, std::exchange(label, ""), text);
}

void write_remark(std::ostream& out, std::string_view indent, const Remark& remark, const SessionRecord* session) {
    out << indent << printable(subject_of(remark, session)) << '\n'
        << indent << "  " << printable(ground_of(remark)) << '\n';
}

void write_remarks(std::ostream& out, std::string_view heading, const std::vector<Remark>& remarks,
                   const GameReport& report) {
    const Standing standing = report.game->standing;
    for (const Remark& remark : remarks) {
        // That a pending game's events are pending with it goes without saying.
        if (state_of(standing) == State::Pending && (remark.cause == standing || remark.cause == Cause::SessionPending))
            continue;
        if (!heading.empty()) out << "  " << std::exchange(heading, "") << '\n';
        write_remark(out, "    ", remark, report.session);
    }
}

void write_terms(std::ostream& out, const GameReport& report) {
    const SessionRecord& session = *report.session;
    write_row(out, "Pairing",
              fmt::format("{} (first) against {} (second)", session.lineup.variants[Seat::First],
                          session.lineup.variants[Seat::Second]));
    write_row(out, "First", session.lineup.players[Seat::First].hex());
    write_row(out, "Second", session.lineup.players[Seat::Second].hex());
    if (report.proposal != nullptr) write_row(out, "Clock", phrases::of(report.proposal->time_control));
    write_row(out, "Timing", timing_of(session));
    if (report.game->start) write_row(out, "Start", to_utc(*report.game->start));
    if (report.rematch_link_unchecked)
        write_row(out, "Rematch", "its link to the previous game could not be checked (DC-11)");
}

std::string after_moves(const GameReport& report) { return "after " + counted(report.moves.size(), "half-move"); }

std::string obstacle_of(const GameReport& report) {
    return fmt::format("{}: {}", hyphenated(name(report.game->state())), phrases::of(*report.obstacle));
}

void write_state(std::ostream& out, const GameReport& report) {
    if (const auto& outcome = report.game->outcome) {
        write_row(out, "State", "concluded, " + after_moves(report));
        write_row(out, "Verdict", in_words(outcome->verdict));
        write_row(out, "Conclusion", outcome->id.hex());
        write_row(out, "", fmt::format("signed by {}, at {}", name(*report.concluded_by), to_utc(outcome->cutoff)));
    } else if (report.outlook) {
        write_row(out, "State", "open: no right Conclusion has ended it");
        write_row(out, "At", to_utc(report.outlook->at) + ", " + after_moves(report));
        write_rows(out, "", prospects_of(*report.outlook));
    } else {
        write_row(out, "State", obstacle_of(report));
    }
}

/// It shares no label with a verdict, so that neither a reader nor a script takes it for one.
void write_if_accepted(std::ostream& out, const GameReport& report) {
    constexpr std::string_view label = "If accepted";
    if (const auto& outcome = report.game->outcome) {
        write_row(out, label, fmt::format("it would end {}: {}", after_moves(report), in_words(outcome->verdict)));
    } else if (report.outlook) {
        write_row(out, label,
                  fmt::format("it would be open at {}, {}", to_utc(report.outlook->at), after_moves(report)));
        write_rows(out, "", prospects_of(*report.outlook));
    } else {
        write_row(out, label, "it would be " + obstacle_of(report));
    }
    write_row(out, "", no_verdict);
}

void write_game(std::ostream& out, const Verification& verification, const VerifiedGame& game) {
    const GameReport& report = game.report;
    out << "\nGame " << report.id.hex() << '\n';
    if (report.session != nullptr) write_terms(out, report);
    write_state(out, report);
    if (game.if_accepted) write_if_accepted(out, *game.if_accepted);
    write_rows(out, game.if_accepted ? "To settle" : "", advice_on(verification, game));
    write_remarks(out, "Warnings", report.warnings, report);
    if (game.if_accepted) {
        write_remarks(out, "Would not count even then", game.if_accepted->uncounted, *game.if_accepted);
    } else {
        write_remarks(out, "Did not count", report.uncounted, report);
    }
}

void write_intake(std::ostream& out, const Verification& verification) {
    const Dump& dump = verification.dump();
    std::vector<std::string> besides;
    if (const std::size_t copies = dump.valid_texts - dump.bag.size(); copies > 0)
        besides.push_back(counted(copies, "duplicate"));
    if (!dump.bag.others.empty()) besides.push_back(counted(dump.bag.others.size(), "event") + " of other kinds");
    out << "Read " << counted(dump.valid_texts, "event") << " with a valid id and signature";
    out << (besides.empty() ? ".\n" : fmt::format(", and passed over {}.\n", fmt::join(besides, " and ")));
    for (const RelayRead& read : dump.relays)
        out << "  " << with_commas(read.served.size()) << " from " << read.url << '\n';
    for (const std::string& caution : cautions_on(verification)) out << caution << '\n';
    if (!dump.damage.empty()) out << "\nInvalid, and so left out\n";
    for (const Damage& damage : dump.damage) {
        out << fmt::format("  {}:{}: {}\n", printable(dump.files[damage.place.file]), damage.place.line,
                           phrases::of(damage.reason));
        if (!damage.excerpt.empty()) out << "    " << printable(damage.excerpt) << '\n';
    }
    if (const std::size_t rest = dump.damaged_places - dump.damage.size(); rest > 0)
        out << "  and " << with_commas(rest) << " more\n";
}

void write_assumptions(std::ostream& out, const Verification& verification) {
    const std::vector<std::string> lines = assumptions_of(verification);
    if (!lines.empty()) out << "\nTaken on trust\n";
    for (const std::string& line : lines) out << "  " << line << '\n';
}

void write_summary(std::ostream& out, const Verification& verification, std::size_t suspect_games) {
    std::map<GameState, std::size_t> games;
    for (const EventId& id : verification.games()) ++games[verification.judgement().games().at(id).state()];
    std::vector<std::string> tally;
    tally.reserve(games.size());
    for (const auto& [state, count] : games) tally.push_back(with_commas(count) + " " + hyphenated(name(state)));
    out << (games.empty()
                ? "\nNo Sanki game: the input holds no valid Game Session (kind 3422).\n"
                : fmt::format("\n{}: {}.\n", counted(verification.games().size(), "game"), fmt::join(tally, ", ")));
    if (games.contains(GameState::Pending)) out << "A pending game has no verdict.\n";
    if (suspect_games > 0) out << "See the warnings on " << counted(suspect_games, "game") << ".\n";
    const std::size_t invalid = verification.dump().damaged_places;
    if (const std::size_t wrong = verification.non_conforming_conclusions(); invalid + wrong > 0)
        out << fmt::format("Found {} and {}.\n", counted(invalid, "invalid event"),
                           counted(wrong, "non-conforming Conclusion"));
    if (!verification.gaps().empty()) out << "The input is incomplete.\n";
    if (verification.passes()) out << "No invalid event and no non-conforming Conclusion.\n";
}

}  // namespace

void write_text(std::ostream& out, const Verification& verification) {
    write_intake(out, verification);
    std::size_t suspect_games = 0;
    verification.report_games([&](const VerifiedGame& game) {
        write_game(out, verification, game);
        if (!game.report.warnings.empty()) ++suspect_games;
    });
    bool has_heading = false;
    verification.report_strays([&](const Remark& remark) {
        if (!std::exchange(has_heading, true)) out << "\nPart of no game here\n";
        write_remark(out, "  ", remark, nullptr);
    });
    write_assumptions(out, verification);
    write_summary(out, verification, suspect_games);
}

}  // namespace sanki::nostr
