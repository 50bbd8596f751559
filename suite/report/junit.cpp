#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>
#include <map>
#include <pugixml.hpp>
#include <sstream>

#include "suite/report/extent_text.hpp"
#include "suite/report/facts.hpp"
#include "suite/report/reports.hpp"
#include "suite/support/text.hpp"

namespace sanki {
namespace {

struct JunitCounts {
    std::size_t tests = 0;
    std::size_t failures = 0;
    std::size_t skipped = 0;
};

void set_counts(pugi::xml_node node, const JunitCounts& counts) {
    node.append_attribute("tests") = counts.tests;
    node.append_attribute("failures") = counts.failures;
    node.append_attribute("errors") = 0;
}

void set_time(pugi::xml_node node, Duration time) {
    node.append_attribute("time") = fmt::format("{:.3f}", time.count()).c_str();
}

class JunitReport {
  public:
    JunitReport(const RunResults& results, const RuleBook& rules)
        : results_(results), rules_(rules), root_(document_.append_child("testsuites")) {}

    std::string write() {
        root_.append_attribute("name") = ("sanki " + results_.command.name).c_str();
        set_time(root_, results_.duration);
        // Cases run side by side and laws share theirs, so all of the time goes to the run as a whole.
        add_suite("vectors", {}, [&] {
            add_limits_of_pass();
            add_vectors();
        });
        add_suite("laws", {}, [&] { add_laws(); });
        add_suite("run", results_.duration, [&] { add_run(); });
        set_counts(root_, in_all_);
        std::ostringstream text;
        document_.save(text, "  ");
        return std::move(text).str();
    }

  private:
    void add_suite(const char* title, Duration time, const std::function<void()>& fill) {
        suite_ = root_.append_child("testsuite");
        suite_.append_attribute("name") = title;
        in_suite_ = {};
        fill();
        set_counts(suite_, in_suite_);
        suite_.append_attribute("skipped") = in_suite_.skipped;
        set_time(suite_, time);
    }

    /// JUnit has no warnings and no known failures. They must neither pass nor fail, so they count as skipped.
    void add_case(std::string_view group, std::string_view title, Outcome outcome, std::string_view message,
                  const std::string& detail, Duration time = {}) {
        pugi::xml_node test = suite_.append_child("testcase");
        test.append_attribute("classname") = printable(group).c_str();
        test.append_attribute("name") = printable(title).c_str();
        set_time(test, time);
        const bool failed = outcome == Outcome::Failed;
        for (JunitCounts* counts : {&in_suite_, &in_all_}) {
            ++counts->tests;
            if (outcome != Outcome::Passed) ++(failed ? counts->failures : counts->skipped);
        }
        if (outcome == Outcome::Passed) return;
        pugi::xml_node verdict = test.append_child(failed ? "failure" : "skipped");
        const std::string prefix = failed || outcome == Outcome::Skipped ? "" : std::string(name(outcome)) + ": ";
        verdict.append_attribute("message") = (prefix + printable(message)).c_str();
        // Some tools show only the body of a failure, and some refuse one that has none.
        if (failed || !detail.empty()) verdict.text() = (detail.empty() ? printable(message) : detail).c_str();
    }

    void add_limits_of_pass() {
        const std::string limits = limits_of_pass(results_);
        if (limits.empty()) return;
        pugi::xml_node property = suite_.append_child("properties").append_child("property");
        property.append_attribute("name") = "pass";
        property.append_attribute("value") = limits.c_str();
    }

    void add_vectors() {
        std::map<std::string_view, std::string> details;
        for (const FailureGroup& group : results_.groups) {
            for (const Failure& example : group.examples) {
                if (example.origin == Origin::Vector || example.origin == Origin::Protocol)
                    details[example.id] = detail_of(group, example);
            }
        }
        for (const VectorResult& vector : results_.vector_results) {
            const auto detail = details.find(vector.id);
            const auto slash = vector.id.find('/');
            add_case(slash == std::string::npos ? "vectors" : "vectors." + vector.id.substr(0, slash), vector.id,
                     vector.outcome, vector.remark, detail == details.end() ? "" : detail->second);
        }
    }

    std::string detail_of(const FailureGroup& group, const Failure& example) const {
        return text_of({group.rule, group.outcome, group.behaves_like, example.cases, {example}}, results_, rules_);
    }

    /// The smallest counterexample to a law in each of the first few groups that have one.
    std::string counterexamples_to(const std::string& law, const RuleSystem* system) const {
        constexpr std::size_t enough_bytes = 20'000;
        const auto breaks_it = [&](const Failure& failure) {
            if (failure.registration->system != system || !failure.is_generated()) return false;
            return law == agreement_law ||
                   std::ranges::any_of(failure.laws, [&](const BrokenLaw& broken) { return broken.law->id == law; });
        };
        std::string text;
        for (const FailureGroup& group : results_.groups) {
            const auto example = std::ranges::find_if(group.examples, breaks_it);
            if (example == group.examples.end() || text.size() > enough_bytes) continue;
            text += heading_of(group) + '\n' + detail_of(group, *example);
        }
        return text;
    }

    void add_laws() {
        for (const SystemResults& system : results_.systems) {
            for (const LawResult& law : system.laws) {
                const Outcome worst = law.cases.worst();
                const bool is_broken = worst == Outcome::Failed || worst == Outcome::Warned;
                add_case("laws." + system.system->name, "law/" + law.id, worst,
                         worst == Outcome::Skipped ? law.skipped_because : summary_of(law.cases),
                         is_broken ? counterexamples_to(law.id, system.system) : "");
            }
        }
    }

    /// Holds what no one case does, so that the file fails whenever the run does.
    void add_run() {
        const std::string remarks =
            fmt::format("{}\n{}", fmt::join(remarks_on(results_), "\n"), repeat_command(results_));
        add_case("run", "the run as a whole", results_.passed() ? Outcome::Passed : Outcome::Failed,
                 fmt::format("{}: {}", status_of(results_), conclusion_of(results_)), "", results_.duration);
        suite_.append_child("system-out").text() = remarks.c_str();
    }

    const RunResults& results_;
    const RuleBook& rules_;
    pugi::xml_document document_;
    pugi::xml_node root_;
    pugi::xml_node suite_;
    JunitCounts in_suite_;
    JunitCounts in_all_;
};

}  // namespace

std::string junit_report(const RunResults& results, const RuleBook& rules) {
    return JunitReport(results, rules).write();
}

}  // namespace sanki
