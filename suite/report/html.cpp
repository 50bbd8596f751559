#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "suite/report/drawing.hpp"
#include "suite/report/facts.hpp"
#include "suite/report/markup.hpp"
#include "suite/report/reports.hpp"
#include "suite/report/style_sheet.hpp"
#include "suite/run/difference.hpp"
#include "suite/run/saving.hpp"
#include "suite/support/text.hpp"

namespace sanki {
namespace {

constexpr std::size_t page_bytes_shown = 8000;

std::string html_of(const Fact& fact) {
    if (fact.label == "rule") return html_of_markdown(fact.text);
    const bool is_command = fact.label == "rerun" || fact.label == "replay" || fact.label == "repeat";
    const std::string html = is_command ? html_text(fact.text) : html_with_short_ids(fact.text);
    return fact.is_verbatim ? "<code>" + html + "</code>" : html;
}

std::string fact_list(std::span<const Fact> facts) {
    std::string html = "<dl>";
    for (const Fact& fact : facts) {
        html += fmt::format(R"(<dt>{0}</dt><dd class="{0}">{1}</dd>)", fact.label, html_of(fact));
    }
    return html + "</dl>\n";
}

std::string outcome_cell(Outcome outcome, std::string_view text) {
    return fmt::format(R"(<td class="{}">{}</td>)", name(outcome), html_text(text));
}

std::string tally_cell(const Tally& tally) { return outcome_cell(tally.worst(), summary_of(tally)); }

std::string table_head(std::initializer_list<std::string_view> titles) {
    return fmt::format(R"(<table class="tally"><tr><th>{}</th></tr>)", fmt::join(std::span(titles), "</th><th>"));
}

struct RuleRow {
    Tally vectors{};
    Tally law_cases{};
    std::optional<std::size_t> group{};
    Tally all{};
};

std::map<std::string, RuleRow> rows_by_rule(const RunResults& results) {
    std::map<std::string, RuleRow> rows;
    for (const auto& [rule, tally] : results.vectors_by_rule) rows[rule].vectors = tally;
    for (const SystemResults& system : results.systems) {
        for (const LawResult& law : system.laws) {
            for (const std::string& rule : law.rules) rows[rule].law_cases += law.cases;
        }
    }
    for (std::size_t place = 0; place < results.groups.size(); ++place) {
        const FailureGroup& group = results.groups[place];
        if (group.rule.empty()) continue;
        RuleRow& row = rows[group.rule];
        row.group = row.group.value_or(place);
        row.all.add(group.outcome);
    }
    for (auto& [rule, row] : rows) (row.all += row.vectors) += row.law_cases;
    return rows;
}

class HtmlReport {
  public:
    HtmlReport(const RunResults& results, const RuleBook& rules) : results_(results), rules_(rules) {}

    std::string write() {
        html_ = fmt::format(R"(<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>sanki {2}: {0}</title><style>{1}</style></head><body>
<h1>sanki {2}: <span class="{0}">{0}</span></h1>
)",
                            status_of(results_), style_sheet, results_.command.name);
        add_summary();
        add_groups();
        add_rules();
        add_laws();
        add_coverage();
        return html_ + "</body></html>\n";
    }

  private:
    void add_summary() {
        std::vector<Fact> facts{{"subject", results_.subject, true},
                                {"result", conclusion_of(results_)},
                                {"repeat", repeat_command(results_), true}};
        for (std::string& remark : remarks_on(results_)) facts.push_back({"note", std::move(remark)});
        html_ += fact_list(facts) + table_head({"Level", "Vectors", "Generated cases"});
        for (const Level level : levels) {
            const auto place = static_cast<std::size_t>(level);
            html_ += fmt::format("<tr><td>{}</td>{}{}</tr>", name(level), tally_cell(results_.vectors[place]),
                                 tally_cell(results_.generated[place]));
        }
        html_ += "</table>\n";
    }

    void add_index() {
        html_ += "<h2>Failures and warnings</h2>\n<nav>" + table_head({"Rule", "Cases", "Smallest case"});
        for (std::size_t place = 0; place < results_.groups.size(); ++place) {
            const FailureGroup& group = results_.groups[place];
            html_ += fmt::format(
                R"(<tr><td><a href="#group-{}">{}</a></td>{}<td class="prose"><code>{}</code></td></tr>)", place,
                group.rule.empty() ? "No rule" : html_text(group.rule),
                outcome_cell(group.outcome, fmt::format("{} {}", with_commas(group.cases), name(group.outcome))),
                html_with_short_ids(summary_of(group.examples.front())));
        }
        html_ += "</table></nav>\n";
    }

    void add_groups() {
        if (!results_.groups.empty()) add_index();
        for (std::size_t place = 0; place < results_.groups.size(); ++place) {
            const FailureGroup& group = results_.groups[place];
            html_ += fmt::format(R"(<section class="group" id="group-{0}"><h3 class="{1}">{2} {1}</h3>)", place,
                                 name(group.outcome), html_text(heading_of(group)));
            html_ += fact_list(facts_of(group, rules_, page_bytes_shown));
            for (const Failure& failure : leading_examples(group))
                add_example(failure, &failure == group.examples.data());
            html_ += "</section>\n";
        }
    }

    void add_example(const Failure& failure, bool is_open) {
        const std::vector<Fact> facts = facts_of(failure, results_, page_bytes_shown);
        const auto request = std::ranges::find(facts, "request", &Fact::label);
        html_ += fmt::format("<details{}><summary><code>{}</code></summary>{}{}{}</details>\n", is_open ? " open" : "",
                             html_text(facts.front().text), fact_list({facts.begin() + 1, request}),
                             draw_explanation(explanation_of(failure)), fact_list({request, facts.end()}));
    }

    void add_rules() {
        auto rows = rows_by_rule(results_);
        html_ += "<h2>Rules</h2>" + table_head({"Rule", "Result", "Vectors", "Cases of its laws", "Text"});
        for (const Rule& rule : rules_.rules()) {
            if (const auto row = rows.extract(rule.id)) add_rule(rule.id, row.mapped(), rule.text);
        }
        for (const auto& [id, row] : rows) add_rule(id, row, "");
        html_ += "</table>\n";
    }

    void add_rule(const std::string& id, const RuleRow& row, std::string_view text) {
        std::string label = html_text(id);
        if (row.group) label = fmt::format(R"(<a href="#group-{}">{}</a>)", *row.group, label);
        html_ += fmt::format("<tr><td>{}</td>{}{}{}<td class=\"prose\"><p class=\"clipped\">{}</p></td></tr>\n", label,
                             outcome_cell(row.all.worst(), name(row.all.worst())), tally_cell(row.vectors),
                             tally_cell(row.law_cases), html_of_markdown(text));
    }

    void add_laws() {
        for (const SystemResults& system : results_.systems) {
            if (system.laws.empty()) continue;
            html_ +=
                "<h2>Laws (" + html_text(system.system->name) + ")</h2>" + table_head({"Law", "Cases", "Statement"});
            for (const LawResult& law : system.laws) {
                const std::string cases = law.cases.checked() > 0
                                              ? tally_cell(law.cases)
                                              : outcome_cell(Outcome::Skipped, "skipped: " + law.skipped_because);
                html_ += fmt::format("<tr><td>{}</td>{}<td class=\"prose\">{}</td></tr>\n", html_text(law.id), cases,
                                     html_text(law.statement));
            }
            html_ += "</table>\n";
        }
    }

    void add_coverage() {
        for (const SystemResults& system : results_.systems) {
            if (system.coverage.empty()) continue;
            html_ +=
                "<h2>Coverage (" + html_text(system.system->name) + ")</h2>" + table_head({"Family", "Class", "Cases"});
            for (const ClassCount& count : system.coverage) {
                html_ += fmt::format(
                    "<tr><td>{}</td><td>{}</td>{}</tr>\n", html_text(count.family), html_text(count.name),
                    outcome_cell(count.cases == 0 ? Outcome::Warned : Outcome::Passed, with_commas(count.cases)));
            }
            html_ += "</table>\n";
        }
    }

    const RunResults& results_;
    const RuleBook& rules_;
    std::string html_;
};

}  // namespace

std::string html_report(const RunResults& results, const RuleBook& rules) { return HtmlReport(results, rules).write(); }

}  // namespace sanki
