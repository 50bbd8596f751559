#include <fmt/format.h>

#include <algorithm>

#include "suite/report/explanation_text.hpp"
#include "suite/report/extent_text.hpp"
#include "suite/report/facts.hpp"
#include "suite/report/reports.hpp"
#include "suite/run/difference.hpp"
#include "suite/support/text.hpp"

namespace sanki {
namespace {

constexpr std::size_t text_width = 116;
constexpr std::size_t label_width = 12;
constexpr std::size_t text_bytes_shown = 1600;
constexpr std::size_t rule_bytes_in_text = 600;
constexpr std::size_t explanation_lines = 40;
constexpr std::size_t groups_in_full = 5;
constexpr std::size_t groups_in_brief = 10;

std::string wrapped(std::string_view text, std::size_t start, std::size_t indent) {
    std::string lines;
    for (std::size_t room = text_width - start; text.size() > room; room = text_width - indent) {
        const auto space = text.rfind(' ', room);
        if (space == std::string_view::npos) break;
        lines.append(text.substr(0, space)).append("\n").append(indent, ' ');
        text.remove_prefix(space + 1);
    }
    return lines.append(text) + '\n';
}

std::string fact_line(const Fact& fact) {
    const std::string label = fmt::format("  {:<{}}", fact.label + ": ", label_width - 2);
    return label + (fact.is_verbatim ? fact.text + '\n' : wrapped(fact.text, label.size(), label_width));
}

std::string explanation_text(const Failure& failure) {
    const std::string whole = to_text(explanation_of(failure));
    std::string text;
    std::string_view rest = whole;
    for (std::size_t shown = 0; shown < explanation_lines && !rest.empty(); ++shown) {
        const std::string_view line = take_line(rest);
        text += line.empty() ? "\n" : fmt::format("    {}\n", line);
    }
    if (!rest.empty()) text += "    … `sanki explain` shows all of a saved case.\n";
    return text.empty() ? "" : '\n' + text + '\n';
}

class TextReport {
  public:
    TextReport(const RunResults& results, const RuleBook& rules, bool colour)
        : results_(results), rules_(rules), colour_(colour) {}

    std::string write() {
        text_ = "Checked " + printable(results_.subject) + '\n';
        if (const std::string limits = limits_of_pass(results_); !limits.empty()) {
            text_ += wrapped("This pass " + limits + '.', 0, 2);
        }
        add_counts();
        for (const SystemResults& system : results_.systems) add_laws(system);
        for (const SystemResults& system : results_.systems) add_coverage(system);
        const bool has_failures = !results_.groups.empty() && results_.groups.front().outcome == Outcome::Failed;
        add_groups(Outcome::Warned, "WARNING", has_failures ? 0 : 1);
        add_groups(Outcome::Failed, "FAILURE", groups_in_full);
        text_ += '\n';
        for (const std::string& remark : remarks_on(results_)) text_ += wrapped(remark, 0, 2);
        if (results_.options.generates && results_.options.fuzzed.empty())
            text_ += "Repeat with: " + repeat_command(results_) + '\n';
        add_conclusion();
        return std::move(text_);
    }

  private:
    std::string painted(Outcome outcome, std::string_view text) const {
        constexpr std::array<int, outcomes.size()> codes{32, 31, 33, 36, 2};
        return colour_ ? fmt::format("\x1b[{}m{}\x1b[0m", codes[static_cast<std::size_t>(outcome)], text)
                       : std::string(text);
    }

    void add_count(const std::string& label, const Tally& tally) {
        if (tally.checked() + tally[Outcome::Skipped] == 0) return;
        text_ += fmt::format("  {:<26} {}\n", label, painted(tally.worst(), summary_of(tally)));
    }

    void add_counts() {
        add_count("protocol checks", results_.protocol);
        for (const Level level : levels)
            add_count(fmt::format("{} vectors", name(level)), results_.vectors[static_cast<std::size_t>(level)]);
        for (const Level level : levels) {
            add_count(fmt::format("{} generated cases", name(level)),
                      results_.generated[static_cast<std::size_t>(level)]);
        }
    }

    void add_laws(const SystemResults& system) {
        // After an early stop, most laws have met no case.
        const auto is_shown = [&](const LawResult& law) {
            return law.cases.checked() > 0 || results_.ending == Ending::Completed;
        };
        if (std::ranges::none_of(system.laws, is_shown)) return;
        std::size_t width = 0;
        for (const LawResult& law : system.laws) width = std::max(width, law.id.size());
        text_ += fmt::format("\nLaws ({})\n", system.system->name);
        for (const LawResult& law : system.laws) {
            const Outcome worst = law.cases.worst();
            if (!is_shown(law)) continue;
            const std::size_t cases = law.cases.checked();
            std::string count = fmt::format("{:>7} case{}", with_commas(cases), cases == 1 ? "" : "s");
            if (worst != Outcome::Passed) count += fmt::format(", {} {}", with_commas(law.cases[worst]), name(worst));
            text_ += fmt::format("  {} {:<{}}  {}\n", painted(worst, fmt::format("{:<7}", name(worst))), law.id, width,
                                 worst == Outcome::Skipped ? law.skipped_because : count);
        }
    }

    void add_coverage(const SystemResults& system) {
        if (system.coverage.empty()) return;
        const auto missed = static_cast<std::size_t>(std::ranges::count(system.coverage, 0U, &ClassCount::cases));
        text_ += fmt::format("\nCoverage ({}): {} of {} classes reached\n", system.system->name,
                             with_commas(system.coverage.size() - missed), with_commas(system.coverage.size()));
        for (const ClassCount& count : system.coverage) {
            const std::string cases = fmt::format("{:>9}", count.cases == 0 ? "never" : with_commas(count.cases));
            text_ += fmt::format("{}  {}: {}\n", count.cases == 0 ? painted(Outcome::Warned, cases) : cases,
                                 count.family, count.name);
        }
    }

    void add_groups(Outcome outcome, std::string_view word, std::size_t in_full) {
        std::size_t seen = 0;
        for (const FailureGroup& group : results_.groups) {
            if (group.outcome != outcome || ++seen > in_full + groups_in_brief) continue;
            if (seen <= in_full + 1) text_ += '\n';
            text_ += painted(outcome, fmt::format("{} {}", word, heading_of(group)));
            if (seen <= in_full) {
                text_ += '\n' + text_of(group, results_, rules_);
            } else {
                const Failure& smallest = group.examples.front();
                text_ += fmt::format(", such as {}: {}\n", printable(smallest.id, text_width),
                                     printable(summary_of(smallest), text_width));
            }
        }
        if (seen > in_full + groups_in_brief) {
            text_ += fmt::format("… and {} more; --html shows them all.\n",
                                 counted(seen - in_full - groups_in_brief, "rule"));
        }
    }

    void add_conclusion() {
        const std::string_view status = status_of(results_);
        std::string word(status);
        for (char& letter : word) letter = static_cast<char>(letter - 'a' + 'A');
        text_ += fmt::format("{}: {}\n", painted(status == "passed" ? Outcome::Passed : Outcome::Failed, word),
                             conclusion_of(results_));
    }

    const RunResults& results_;
    const RuleBook& rules_;
    bool colour_;
    std::string text_;
};

}  // namespace

std::string text_of(const FailureGroup& group, const RunResults& results, const RuleBook& rules) {
    const Failure& smallest = group.examples.front();
    std::string text;
    for (const Fact& fact : facts_of(group, rules, rule_bytes_in_text)) text += fact_line(fact);
    for (const Fact& fact : facts_of(smallest, results, text_bytes_shown)) {
        if (fact.label == "request") text += explanation_text(smallest);
        text += fact_line(fact);
    }
    return text;
}

std::string text_report(const RunResults& results, const RuleBook& rules, bool colour) {
    return TextReport(results, rules, colour).write();
}

std::string progress_line(const Progress& progress) {
    constexpr std::size_t width = 20;
    const auto filled = static_cast<std::size_t>(std::clamp(progress.fraction.value_or(0), 0.0, 1.0) * width);
    return fmt::format("[{:<{}}] {}, {} generated, {} failed", std::string(filled, '#'), width,
                       counted(progress.vectors, "vector"), with_commas(progress.generated),
                       with_commas(progress.failures));
}

}  // namespace sanki
