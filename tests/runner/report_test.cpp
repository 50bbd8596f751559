#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <pugixml.hpp>

#include "suite/report/markup.hpp"
#include "suite/report/reports.hpp"
#include "suite/run/difference.hpp"
#include "suite/support/text.hpp"
#include "tests/runner/toy.hpp"
#include "tests/scratch.hpp"

namespace sanki {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

RuleBook toy_rule_book() {
    const Scratch scratch;
    scratch.write("toy.md", "**TOY-1** A sum counts\nevery number.\n\n**TOY-2** The largest is the largest.\n");
    return or_throw(RuleBook::read(scratch.path()));
}

std::vector<std::string> differences_between(std::string expected, std::string actual) {
    return differences({.id = "", .evidence = {"", std::move(expected), std::move(actual)}});
}

TEST(Difference, NamesTheField) {
    EXPECT_THAT(differences_between(R"({"a":{"b":1,"c":2}})", R"({"a":{"b":3,"d":2}})"),
                ElementsAre("a.b: expected 1, got 3", "a.c: missing; expected 2", "a.d: not expected; got 2"));
    EXPECT_THAT(differences_between(R"({"m":["x","y"]})", R"({"m":["y","z"]})"),
                ElementsAre("m: lacks x", "m: should not have z"));
    EXPECT_THAT(differences_between(R"({"m":["x","y"]})", R"({"m":["y","x"]})"), ElementsAre(HasSubstr("wrong order")));
    EXPECT_THAT(differences_between(R"({"m":[{"at":1}]})", R"({"m":[{"at":2}]})"),
                ElementsAre("m[0].at: expected 1, got 2"));
    EXPECT_THAT(differences_between(R"({"error":{"code":"illegal"}})", ""),
                ElementsAre("expected the error illegal, got no answer"));
    EXPECT_THAT(differences_between(R"({"a":1})", R"({"a": 1})"), ElementsAre(HasSubstr("at byte 6")));
}

TEST(TextReport, ExplainsAFailure) {
    const RunResults results = toy::run(toy::with_faults({"skips-13"}), {.seed = 4, .cases = 100});
    EXPECT_THAT(
        text_report(results, toy_rule_book(), false),
        AllOf(HasSubstr("FAILURE TOY-1"), HasSubstr("A sum counts every number."),
              HasSubstr("behaves like: 13 is left out"), HasSubstr("one square"),
              HasSubstr("value: expected 13, got 0"), HasSubstr("sanki check --only properties --id generated/4/"),
              HasSubstr("seed 4"), Not(HasSubstr("\x1b"))));
}

TEST(TextReport, StaysShortHoweverManyCasesFail) {
    std::string cases;
    for (int number = 0; number < 1000; ++number) {
        std::string line = toy::vector_line(std::to_string(number), toy::request("sum", {number}));
        cases += line.replace(line.find("TOY-1"), 5, "TOY-" + std::to_string(number));
    }
    const Scratch scratch;
    const RunResults results = toy::run([](std::string_view /*request*/) { return "{}"; },
                                        {.vector_paths = {scratch.write("cases", cases)}, .cases = 100});
    EXPECT_EQ(results.total()[Outcome::Failed], 1100U);
    EXPECT_LT(std::ranges::count(text_report(results, {}, false), '\n'), 100);
}

TEST(Reports, KeepAnImplementationsOutputAsText) {
    const Answerer unruly = [](std::string_view /*request*/) {
        return "</code><script>alert(1)</script>]]>&\x1b[2J\xff\x01\n";
    };
    const Scratch scratch;
    const auto file = scratch.write("cases", toy::vector_line("<b>\"\x1b", toy::request("sum", {1})));
    const RunResults results = toy::run(unruly, {.vector_paths = {file}, .cases = 3, .lists_every_vector = true});
    const std::string html = html_report(results, {});
    const std::string junit = junit_report(results, {});
    const std::string json = json_report(results, {});
    for (const std::string& report : {text_report(results, {}, false), html, junit, json}) {
        EXPECT_TRUE(is_utf8(report));
        EXPECT_EQ(report.find_first_of("\x1b\x01"), std::string::npos);
        EXPECT_THAT(report, HasSubstr("alert(1)"));
    }
    EXPECT_THAT(html, Not(testing::AnyOf(HasSubstr("<script"), HasSubstr("<b>"), HasSubstr("<i>"))));
    pugi::xml_document document;
    ASSERT_TRUE(document.load_string(junit.c_str()));
    EXPECT_THAT(document.select_node("//failure").node().text().get(), HasSubstr("<script>alert(1)</script>]]>&"));
    EXPECT_EQ(Json::parse(json).at("status"), "failed");
}

TEST(Reports, JunitCountsItsCasesAndFailsWheneverTheRunDoes) {
    const Scratch scratch;
    const auto file = scratch.write("cases", toy::vector_line("sum/one", toy::request("sum", {1})) +
                                                 toy::vector_line("largest/one", toy::request("largest", {1})));
    const RunResults stale =
        toy::run(toy::without("largest"),
                 {.vector_paths = {file}, .cases = 5, .known = {{"sum/one"}, {}}, .lists_every_vector = true});
    pugi::xml_document document;
    ASSERT_TRUE(document.load_string(junit_report(stale, {}).c_str()));
    for (const auto& [count, path, expected] :
         {std::tuple("tests", "//testcase", 5U), {"failures", "//failure", 1U}, {"skipped", "//skipped", 2U}}) {
        const pugi::xpath_query sum(("sum(//testsuite/@" + std::string(count) + ')').c_str());
        EXPECT_EQ(sum.evaluate_number(document), expected) << count;
        EXPECT_EQ(document.select_nodes(path).size(), expected) << path;
    }
    EXPECT_EQ(document.child("testsuites").attribute("tests").as_uint(), 5U);
    for (const char* refused : {"/testsuites[@skipped]", "//testsuite[not(@time)]", "//testcase[not(@time)]",
                                "//failure[not(normalize-space())]"}) {
        EXPECT_FALSE(document.select_node(refused)) << refused;
    }
}

TEST(Reports, MentionAnUnsupportedSystemOnce) {
    const Scratch scratch;
    const auto file = scratch.write("cases", toy::vector_line("mirror/a", toy::request("reflect", {1})) +
                                                 toy::vector_line("mirror/b", toy::request("reflect", {2})));
    const RunResults results =
        toy::run(toy::without("reflect"),
                 {.vector_paths = {file}, .cases = 5, .counts_coverage = true, .lists_every_vector = true});
    for (const std::string& report :
         {text_report(results, {}, false), html_report(results, {}), junit_report(results, {})}) {
        EXPECT_THAT(report, AllOf(HasSubstr("reflect"), Not(HasSubstr("mirror"))));
        EXPECT_EQ(report.find("reflect"), report.rfind("reflect"));
    }
}

TEST(HtmlReport, RendersARulesMarkdownAndNothingElse) {
    EXPECT_EQ(html_of_markdown("A *twin* of `<a>*`, see [this](x.md) | | [spec] 2 * 3 <b>"),
              "A <em>twin</em> of <code>&lt;a&gt;*</code>, see this  · [spec] 2 * 3 &lt;b&gt;");
}

TEST(HtmlReport, ShortensIdsAndKeepsThemWhole) {
    const std::string middle(54, '7');
    EXPECT_EQ(html_with_short_ids("<abcdef" + middle + "1234 cafe"),
              "&lt;abcdef<span class=\"elided\">" + middle + "</span>1234 cafe");
}

TEST(HtmlReport, HasTheRuleTableTheBoardAndTheTimeline) {
    const std::string html = html_report(toy::run(toy::with_faults({"skips-13"}), {.cases = 100}), toy_rule_book());
    EXPECT_THAT(html,
                AllOf(HasSubstr(R"(<a href="#group-0">TOY-1</a></td><td class="failed">)"), HasSubstr(R"(<nav><table)"),
                      HasSubstr(R"(<td>TOY-2</td><td class="passed">)"), HasSubstr(R"(<table class="board">)"),
                      HasSubstr(R"(<div class="moment counted">a number)")));
}

}  // namespace
}  // namespace sanki
