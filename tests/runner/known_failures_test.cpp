#include <gmock/gmock.h>

#include "suite/report/facts.hpp"
#include "suite/report/reports.hpp"
#include "suite/run/acceptance.hpp"
#include "suite/run/list_file.hpp"
#include "tests/runner/toy.hpp"
#include "tests/scratch.hpp"

namespace sanki {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::MatchesRegex;

/// Right, but for one request.
class Crashing final : public Implementation {
  public:
    explicit Crashing(std::string fatal) : fatal_(std::move(fatal)) {}

    Reply ask(std::string_view request) override {
        if (request.find(fatal_) != std::string_view::npos) return tl::unexpected(Breakdown{"it exited", ""});
        return toy::with_faults()(request);
    }

  private:
    std::string fatal_;
};

RunResults run_crashing_on(const std::string& fatal, const RunOptions& options) {
    Interruption interruption;
    return run_check(toy::systems(), {"crashing", {}, [&] { return std::make_unique<Crashing>(fatal); }}, options,
                     interruption);
}

class Known : public testing::Test {
  protected:
    RunOptions vectors_with(KnownFailures known) const {
        return {.vector_paths = {file}, .generates = false, .known = std::move(known)};
    }

    const Scratch scratch;
    const std::filesystem::path file =
        scratch.write("cases", toy::vector_line("sum/one", toy::request("sum", {13, 7})) +
                                   toy::vector_line("sum/two", toy::request("sum", {2, 5})) +
                                   toy::vector_line("largest/one", toy::request("largest", {1})));
};

TEST_F(Known, AListedVectorIsExcusedUntilItPasses) {
    EXPECT_TRUE(toy::run(toy::with_faults({"skips-13"}), vectors_with({{"sum/one"}, {}})).passed());
    for (const char* entry : {"sum/one", "sum/one@0123abcd"}) {
        const RunResults fixed = toy::run(toy::with_faults(), vectors_with({{entry}, {}}));
        EXPECT_FALSE(fixed.passed());
        EXPECT_THAT(fixed.stale_ids, ElementsAre(entry));
    }
}

TEST_F(Known, AListedVectorThatFailsInAnotherWayIsNewEvenUnderAListedRule) {
    KnownFailures known = toy::run(toy::with_faults({"skips-13"}), vectors_with({})).to_accept;
    known.rules.insert("TOY-1");
    EXPECT_TRUE(toy::run(toy::with_faults({"skips-13"}), vectors_with(known)).passed());
    const Answerer respelt = [](std::string_view request) { return ' ' + toy::with_faults({"skips-13"})(request); };
    EXPECT_TRUE(toy::run(respelt, vectors_with(known)).passed());

    const Rerun rerun = [](const RunOptions& options) { return toy::run(toy::with_faults({"skips-7"}), options); };
    const RunResults changed = rerun(vectors_with(known));
    EXPECT_FALSE(changed.passed());
    EXPECT_THAT(text_report(changed, {}, false), HasSubstr("with another wrong answer"));
    const KnownFailures rewritten = or_throw(accept_failures(changed, rerun));
    EXPECT_EQ(rewritten.ids.size(), 1U);
    EXPECT_TRUE(rerun(vectors_with(rewritten)).passed());
}

TEST_F(Known, AListedRuleExcusesItsBugOnEverySeedAndHidesNoOther) {
    for (std::uint64_t seed = 1; seed <= 3; ++seed) {
        const RunOptions options{.seed = seed, .cases = 150, .known = {{}, {"TOY-1"}}};
        const RunResults accepted = toy::run(toy::with_faults({"skips-7"}), options);
        EXPECT_TRUE(accepted.passed());
        EXPECT_THAT(text_report(accepted, {}, false),
                    HasSubstr(std::to_string(accepted.total()[Outcome::Known]) + " cases by TOY-1"));
        const RunResults regressed = toy::run(toy::with_faults({"skips-7", "skips-third"}), options);
        ASSERT_EQ(regressed.groups.size(), 1U);
        EXPECT_EQ(regressed.groups.front().rule, "TOY-2");
    }
}

TEST_F(Known, AnAcceptedWrongAnswerDoesNotHideTheNextInItsCase) {
    const Answerer no_sums = [](std::string_view request) {
        return request.find("sum") != std::string_view::npos ? R"({"value":-1})"
                                                             : toy::with_faults({"skips-third"})(request);
    };
    const RunResults results = toy::run(no_sums, {.cases = 100, .known = {{}, {"TOY-1"}}});
    ASSERT_EQ(results.groups.size(), 1U);
    EXPECT_EQ(results.groups.front().rule, "TOY-2");
}

TEST_F(Known, ARuleForGeneratedCasesExcusesNoVector) {
    EXPECT_TRUE(toy::run(toy::with_faults({"skips-13"}), vectors_with({{}, {"TOY-1"}})).passed());
    EXPECT_FALSE(toy::run(toy::with_faults({"skips-13"}), vectors_with({{}, {"TOY-1:generated"}})).passed());
}

TEST_F(Known, TheWrittenListIsTheNarrowestUnderWhichTheRunPasses) {
    const Answerer faulty = toy::with_faults({"skips-13", "skips-third"});
    const Rerun rerun = [&](const RunOptions& options) { return toy::run(faulty, options); };
    RunOptions options{.vector_paths = {file}, .cases = 100, .known = {{"largest/one", "not/run"}, {"TOY-2", "TOY-9"}}};
    options.known = or_throw(accept_failures(rerun(options), rerun));
    EXPECT_THAT(options.known.ids, ElementsAre("not/run", MatchesRegex("sum/one@[0-9a-f]{8}")));
    EXPECT_THAT(options.known.rules, ElementsAre("TOY-1:generated", "TOY-2"));
    EXPECT_THAT(rerun(options).objections(), IsEmpty());

    const ListFile list(scratch.write("list", "# Ours\nTOY-2 # see the tracker\nlargest/one\n"), false);
    ASSERT_TRUE(list.write(options.known, options));
    EXPECT_THAT(scratch.read("list"),
                MatchesRegex("# Ours\nTOY-2 # see the tracker\nTOY-1:generated\nnot/run\nsum/one@.{8}\n"));
    EXPECT_EQ(or_throw(read_known_failures(list.path())).rules, options.known.rules);
}

TEST_F(Known, ARuleStaysListedWhileAVectorShowsItsBug) {
    const Rerun rerun = [](const RunOptions& options) { return toy::run(toy::with_faults({"skips-13"}), options); };
    RunOptions options{.vector_paths = {file}, .cases = 1};
    for (int round = 0; round < 2; ++round) {
        const RunResults results = rerun(options);
        ASSERT_EQ(sum(results.generated)[Outcome::Passed], 1U);
        options.known = or_throw(accept_failures(results, rerun));
        EXPECT_THAT(options.known.rules, ElementsAre("TOY-1:generated"));
    }
}

TEST_F(Known, ABreakdownIsExcusedByItsCaseAlone) {
    EXPECT_FALSE(run_crashing_on("[13,7]", vectors_with({{}, {"ABI-1", "TOY-1"}})).passed());

    const Rerun rerun = [](const RunOptions& options) { return run_crashing_on("[13,7", options); };
    RunOptions options{.vector_paths = {file}, .cases = 3000};
    options.known = or_throw(accept_failures(rerun(options), rerun));
    EXPECT_THAT(options.known.rules, IsEmpty());
    EXPECT_THAT(options.known.ids, Contains("sum/one@breakdown"));
    EXPECT_THAT(options.known.ids, Contains(MatchesRegex("generated/1/[0-9]+@breakdown")));
    EXPECT_TRUE(rerun(options).passed());
    EXPECT_FALSE(run_crashing_on("sum", vectors_with(options.known)).passed());
    EXPECT_FALSE(toy::run(toy::with_faults({"skips-13"}), vectors_with(options.known)).passed());
}

TEST_F(Known, ARequiredOperationThatIsMissingIsAcceptedByItsIdAlone) {
    RunOptions options{.vector_paths = {file}, .cases = 10, .required_operations = {"largest"}};
    const RunResults results = toy::run(toy::without("largest"), options);
    EXPECT_EQ(sum(results.vectors)[Outcome::Failed], 1U);
    options.known = results.to_accept;
    EXPECT_THAT(options.known.ids, ElementsAre(MatchesRegex("support/largest@.*")));
    EXPECT_THAT(options.known.rules, IsEmpty());
    EXPECT_TRUE(toy::run(toy::without("largest"), options).passed());
}

TEST_F(Known, AnEntryThatNamesNoCaseIsPointedOut) {
    const RunResults results = toy::run(toy::with_faults({"skips-13"}), vectors_with({{"sum/*", "sum/one"}, {}}));
    EXPECT_THAT(remarks_on(results), Contains("Listed ids that excused nothing in this run: sum/*."));
}

TEST_F(Known, AListInUtf16IsRefusedAsSuch) {
    using namespace std::string_view_literals;
    for (const std::string_view text : {"\xFF\xFE#\0\n\0x\0"sv, "x\0\n\0"sv})
        EXPECT_THAT(parse_known_failures(text, "list").error(), HasSubstr("UTF-16"));
}

TEST_F(Known, ARunInWhichNoRequiredCasePassedFails) {
    const Answerer wrong = [](std::string_view /*request*/) { return R"({"value":-1})"; };
    EXPECT_THAT(toy::run(wrong, vectors_with({{}, {"TOY-1", "TOY-2"}})).objections(),
                ElementsAre("no required case passed"));
}

}  // namespace
}  // namespace sanki
