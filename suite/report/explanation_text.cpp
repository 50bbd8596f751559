#include "suite/report/explanation_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "suite/support/text.hpp"

namespace sanki {
namespace {

void append_line(std::string& text, std::string_view line) {
    text.append(printable(line.substr(0, line.find_last_not_of(' ') + 1))).push_back('\n');
}

std::string diagram_text(const Diagram& diagram) {
    std::size_t width = 2;
    for (const Diagram::Cell& cell : diagram.cells) width = std::max(width, cell.piece.size());
    // Letters stay in line with each other whether or not a marker comes before them.
    const auto column = [&](std::string_view piece) {
        const bool marked = piece.starts_with('+') || piece.starts_with('-');
        return fmt::format("{:<{}}", fmt::format("{}{}", marked ? "" : " ", piece), width + 1);
    };
    std::string text;
    auto cell = diagram.cells.begin();
    for (int rank = diagram.ranks; rank >= 1; --rank) {
        std::string line = fmt::format("{:>2} ", rank);
        for (int file = 0; file < diagram.files; ++file, ++cell)
            line += column(cell->piece.empty() ? "." : cell->piece);
        append_line(text, line);
    }
    std::string files = "   ";
    for (int file = 0; file < diagram.files; ++file) files += column(std::string(1, static_cast<char>('a' + file)));
    append_line(text, files);
    if (!diagram.caption.empty()) append_line(text, diagram.caption);
    return text;
}

char sign_of(Moment::Kind kind) {
    if (kind == Moment::Kind::Counted) return '*';
    return kind == Moment::Kind::PassedOver ? 'x' : '|';
}

std::string timeline_text(const std::vector<Moment>& timeline) {
    if (timeline.empty()) return {};
    std::multimap<std::int64_t, const Moment*> in_order;
    std::size_t time_width = 0;
    std::size_t lane_width = 0;
    for (const Moment& moment : timeline) {
        in_order.emplace(moment.at, &moment);
        time_width = std::max(time_width, std::to_string(moment.at).size());
        lane_width = std::max(lane_width, moment.lane.size());
    }
    std::string text = "Timeline (* counted, x did not)\n";
    for (const auto& [at, moment] : in_order) {
        append_line(text, fmt::format("  {:>{}} {} {:<{}} {}", at, time_width, sign_of(moment->kind), moment->lane,
                                      lane_width, moment->label));
    }
    return text;
}

}  // namespace

std::string to_text(const Explanation& explanation) {
    std::string account;
    for (const std::string& line : explanation.lines) append_line(account, line);
    std::string text;
    for (const std::string& part : {explanation.diagram ? diagram_text(*explanation.diagram) : "",
                                    timeline_text(explanation.timeline), account}) {
        if (!part.empty()) text.append(text.empty() ? "" : "\n").append(part);
    }
    return text;
}

}  // namespace sanki
