#include "suite/explain/game_page.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "engine/nostr/crypto.hpp"
#include "suite/explain/game_page_assets.hpp"
#include "suite/explain/game_steps.hpp"
#include "suite/report/drawing.hpp"
#include "suite/report/style_sheet.hpp"
#include "suite/support/base64.hpp"
#include "suite/support/text.hpp"
#include "suite/systems/kernel/explanation/phrases.hpp"
#include "suite/systems/kernel/explanation/position.hpp"
#include "suite/verify/instants.hpp"
#include "suite/verify/wording.hpp"

namespace sanki {
namespace {

std::string paragraphs(const std::vector<std::string>& texts) {
    std::string html;
    for (const std::string& text : texts) html += "<p>" + html_text(text) + "</p>";
    return html;
}

/// A player needs the pieces, not their markers or the FEEN.
std::string draw_position(const Position& position) {
    Diagram diagram = diagram_of(position);
    diagram.caption.clear();
    for (Diagram::Cell& cell : diagram.cells)
        std::erase_if(cell.piece,
                      [](char mark) { return std::string_view("+-^'").find(mark) != std::string_view::npos; });
    return draw_explanation({std::move(diagram), {}, {}});
}

std::string draw_player(const GameStep& step, Seat seat) {
    std::string hand;
    for (const Token token : step.position.hands[seat]) hand += " " + name(token);
    return fmt::format(
        R"(<div class="player{}"><span>{} ({}) <span class="hand">{}</span></span><span class="clock">{}</span></div>)",
        step.on_move == seat ? " on-move" : "", name(seat), name(step.position.pairing[seat]),
        hand.empty() ? "" : html_text("holds" + hand), html_text(step.clocks[seat]));
}

std::string draw_step(const GameStep& step, std::size_t place) {
    const auto cell_of = [](Square square) { return ((7 - rank_of(square)) * 8) + file_of(square); };
    std::vector<int> moved;
    if (step.move && step.move->from) moved.push_back(cell_of(*step.move->from));
    if (step.move) moved.push_back(cell_of(step.move->to));
    std::string losses;
    for (const GameStep::Loss& loss : step.losses)
        losses +=
            fmt::format(R"(<li>{}<br><span class="why">{}</span></li>)", html_text(loss.event), html_text(loss.why));
    return fmt::format(R"(<section class="step" id="step-{}" data-moved="[{}]"><div class="table">{}{}{}</div>)"
                       R"(<div class="story">{}<h2>{}</h2><p class="when">{}</p>{}{}</div></section>)"
                       "\n",
                       place, fmt::join(moved, ","), draw_player(step, Seat::Second), draw_position(step.position),
                       draw_player(step, Seat::First),
                       step.decides ? R"(<p class="deciding">The deciding moment</p>)" : "", html_text(step.title),
                       nostr::to_utc(step.at), paragraphs(step.notes),
                       losses.empty() ? "" : "<h3>Did not count</h3><ul>" + losses + "</ul>");
}

std::string draw_link(const GameStep& step, std::size_t place, bool is_move) {
    const std::string number = is_move && place % 2 == 1 ? fmt::format("<span>{}.</span>", (place + 1) / 2) : "";
    const std::string losses =
        step.losses.empty() ? "" : fmt::format(R"( <small title="did not count">+{}</small>)", step.losses.size());
    return fmt::format(R"({}<a href="#step-{}" class="{}{}">{}{}</a>)", number, place, is_move ? "move" : "wide",
                       step.decides ? " deciding" : "", html_text(step.label), losses);
}

std::string draw_steps(const std::vector<GameStep>& steps) {
    std::string sections;
    std::string links;
    for (std::size_t place = 0; place < steps.size(); ++place) {
        sections += draw_step(steps[place], place);
        links += draw_link(steps[place], place, place > 0 && place + 1 < steps.size());
    }
    return fmt::format(R"(<main><div id="stage"><div id="controls" hidden>
<button id="Home">Start</button><button id="ArrowLeft">← Back</button><button id="ArrowRight">Next →</button>
<button id="End">End</button><button id="deciding">Deciding moment</button>
<input type="range" aria-label="Step" min="0" max="{}"></div>
{}</div><nav aria-label="Moves">{}</nav></main>
<script>{}</script>
)",
                       steps.size() - 1, sections, links, game_page_script);
}

std::string headline_of(const nostr::GameReport& report) {
    if (const auto& outcome = report.game->outcome) return nostr::in_words(outcome->verdict);
    return nostr::hyphenated(name(report.game->state())) + ", with no verdict";
}

/// All that a reader must know before believing what follows.
std::string draw_cautions(const nostr::Verification& verification, const nostr::VerifiedGame& game) {
    const nostr::GameReport& report = game.report;
    std::vector<std::string> lines = cautions_on(verification);
    if (report.obstacle) lines.push_back("The game has no verdict: " + phrases::of(*report.obstacle) + ".");
    if (game.if_accepted && game.if_accepted->obstacle) {
        lines.push_back("Nor would it if its relay accepted these events: " + phrases::of(*game.if_accepted->obstacle) +
                        ".");
    } else if (game.if_accepted) {
        lines.push_back("What follows holds only if its relay accepted these events. " +
                        std::string(nostr::no_verdict));
    }
    std::ranges::move(advice_on(verification, game), std::back_inserter(lines));
    for (const nostr::Remark& warning : report.warnings)
        lines.push_back(subject_of(warning, report.session) + ": " + ground_of(warning) + ".");
    if (const std::size_t invalid = verification.dump().damaged_places; invalid > 0)
        lines.push_back("This leaves out " + counted(invalid, "invalid event") + ".");
    return lines.empty() ? "" : R"(<div class="caution">)" + paragraphs(lines) + "</div>\n";
}

std::string draw_terms(const nostr::Verification& verification, const nostr::GameReport& report) {
    std::string html;
    const auto add = [&](std::string_view label, const std::string& text) {
        html += fmt::format("<dt>{}</dt><dd>{}</dd>", label, html_text(text));
    };
    add("game", report.id.hex());
    if (report.session != nullptr) {
        for (const Seat seat : seats) add(name(seat), report.session->lineup.players[seat].hex());
        add("timing", timing_of(*report.session));
    }
    if (report.proposal != nullptr) add("clock", phrases::of(report.proposal->time_control));
    add("as of", nostr::to_utc(verification.inquiry().horizon()));
    return "<dl>" + html + "<dt>on trust</dt><dd>" + paragraphs(assumptions_of(verification)) + "</dd></dl>\n";
}

}  // namespace

Result<std::string> game_page(const nostr::Verification& verification) {
    const std::vector<EventId>& games = verification.games();
    if (games.size() != 1) {
        return tl::unexpected(
            fmt::format("a page shows one game, and there are {}: choose one with --game; `sanki verify` lists them",
                        games.size()));
    }
    const nostr::VerifiedGame game = verification.verify_game(games.front());
    const nostr::GameReport& shown = game.if_accepted ? *game.if_accepted : game.report;
    const nostr::Judgement& judgement = game.if_accepted ? verification.if_accepted() : verification.judgement();
    const nostr::Digest script_hash = nostr::sha256(game_page_script);
    return fmt::format(R"(<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'sha256-{0}'">
<title>sanki game: {1}</title><style>{2}{3}</style></head><body>
<h1>Sanki game: {1}</h1>
{4}{5}{6}</body></html>
)",
                       to_base64(std::string(script_hash.begin(), script_hash.end())),
                       html_text(headline_of(game.report)), style_sheet, game_page_style,
                       draw_cautions(verification, game),
                       shown.game->is_canonical() ? draw_steps(steps_of(judgement, shown)) : "",
                       draw_terms(verification, game.report));
}

}  // namespace sanki
