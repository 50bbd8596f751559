#include "suite/report/drawing.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <span>

#include "suite/report/markup.hpp"
#include "suite/support/text.hpp"

namespace sanki {
namespace {

constexpr std::size_t instants_drawn = 40;
constexpr std::size_t moments_an_instant = 24;
constexpr std::size_t account_lines = 40;
constexpr std::size_t caption_bytes = 300;

std::string caption_text(std::string_view bytes) { return html_with_short_ids(printable(bytes, caption_bytes)); }

std::string draw_board(const Diagram& diagram) {
    std::string html = R"(<figure><table class="board">)";
    auto cell = diagram.cells.begin();
    for (int rank = diagram.ranks; rank > 0; --rank) {
        html += fmt::format("<tr><th>{}</th>", rank);
        for (int file = 0; file < diagram.files && cell != diagram.cells.end(); ++file, ++cell) {
            html += (rank + file) % 2 == 1 ? R"(<td class="dark">)" : "<td>";
            if (!cell->piece.empty())
                html += fmt::format(R"(<span class="piece owner{}">{}</span>)", cell->owner, html_text(cell->piece));
            html += "</td>";
        }
        html += "</tr>";
    }
    html += "<tr><th></th>";
    for (int file = 0; file < diagram.files; ++file) html += fmt::format("<th>{}</th>", static_cast<char>('a' + file));
    return html + fmt::format("</tr></table><figcaption>{}</figcaption></figure>\n", caption_text(diagram.caption));
}

std::string draw_moment(const Moment& moment) {
    constexpr std::array<std::string_view, 5> kinds{"counted", "passed-over", "boundary", "deadline", "cutoff"};
    return fmt::format(R"(<div class="moment {}">{}</div>)", kinds[static_cast<std::size_t>(moment.kind)],
                       caption_text(moment.label));
}

/// What concerns everyone runs across the lanes. An event at a boundary is past it, and one at a deadline or at the
/// cutoff is in time, so those lines go above and below the events.
std::string draw_instant(std::int64_t at, std::span<const Moment* const> moments,
                         const std::vector<std::string>& lanes) {
    std::map<std::string_view, std::string> by_lane;
    std::string above;
    std::string below;
    std::size_t events = 0;
    for (const Moment* moment : moments) {
        if (moment->lane.empty()) {
            (moment->kind == Moment::Kind::Boundary ? above : below) += draw_moment(*moment);
        } else if (++events <= moments_an_instant) {
            by_lane[moment->lane] += draw_moment(*moment);
        }
    }
    if (events > moments_an_instant) below.insert(0, fmt::format("and {} more", events - moments_an_instant));

    std::vector<std::string> rows;
    const auto add_across = [&](const std::string& html) {
        if (!html.empty())
            rows.push_back(fmt::format(R"(<td colspan="{}">{}</td>)", std::max<std::size_t>(lanes.size(), 1), html));
    };
    add_across(above);
    if (events > 0) {
        rows.emplace_back();
        for (const std::string& lane : lanes) rows.back() += "<td>" + by_lane[lane] + "</td>";
    }
    add_across(below);
    return fmt::format("<tbody><tr><th rowspan=\"{}\">{}</th>{}</tr></tbody>\n", rows.size(), at,
                       fmt::join(rows, "</tr><tr>"));
}

/// Time runs down, a row an instant, since the gaps between instants range from a second to years.
std::string draw_timeline(const std::vector<Moment>& timeline) {
    std::map<std::int64_t, std::vector<const Moment*>> instants;
    for (const Moment& moment : timeline) instants[moment.at].push_back(&moment);
    const std::size_t omitted = instants.size() - std::min(instants.size(), instants_drawn);
    instants.erase(instants.begin(), std::next(instants.begin(), static_cast<std::ptrdiff_t>(omitted)));
    std::vector<std::string> lanes;
    for (const Moment& moment : timeline) {
        if (moment.lane.empty() || !instants.contains(moment.at)) continue;
        if (std::ranges::find(lanes, moment.lane) == lanes.end()) lanes.push_back(moment.lane);
    }

    std::string html = R"(<table class="timeline">)";
    if (omitted > 0) html += fmt::format("<caption>After {}</caption>", counted(omitted, "earlier instant"));
    html += "<thead><tr><th>time</th>";
    for (const std::string& lane : lanes) html += "<th>" + caption_text(lane) + "</th>";
    html += "</tr></thead>\n";
    for (const auto& [at, moments] : instants) html += draw_instant(at, moments, lanes);
    return html + "</table>\n";
}

}  // namespace

std::string html_text(std::string_view bytes) {
    std::string html;
    for (const char character : printable(bytes)) {
        switch (character) {
            case '&': html += "&amp;"; break;
            case '<': html += "&lt;"; break;
            case '>': html += "&gt;"; break;
            case '"': html += "&quot;"; break;
            default: html += character;
        }
    }
    return html;
}

std::string draw_explanation(const Explanation& explanation) {
    std::string html;
    if (explanation.diagram) html += draw_board(*explanation.diagram);
    if (!explanation.timeline.empty()) html += draw_timeline(explanation.timeline);
    if (!explanation.lines.empty()) {
        html += R"(<ul class="account">)";
        const std::size_t omitted = explanation.lines.size() - std::min(explanation.lines.size(), account_lines);
        if (omitted > 0) html += fmt::format("<li>After {}:</li>", counted(omitted, "earlier line"));
        for (const std::string& line : std::span(explanation.lines).subspan(omitted))
            html += "<li>" + caption_text(line) + "</li>";
        html += "</ul>";
    }
    return html.empty() ? "" : R"(<div class="explanation">)" + html + "</div>\n";
}

}  // namespace sanki
