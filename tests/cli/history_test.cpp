#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "tests/cli/shell.hpp"

namespace sanki {
namespace {

using testing::HasSubstr;
using testing::Not;

class EarlierRequests : public Shell {
  protected:
    /// A program for `elapsed` alone. `mistake` is a line of Python that may change `answer`, given `seen`, the
    /// timings of the earlier requests.
    Finished check_with(const std::string& mistake, const std::string& options) const {
        scratch.write("program.py", R"(import json, os, sys
seen = []
for line in sys.stdin:
    request = json.loads(line)
    timing = request["timing"]
    answer = max(0, timing - request["anchor"])
    )" + mistake + R"(
    seen.append(timing)
    print('{"elapsed":%d}' % answer, flush=True)
)");
        return run("sanki check --op elapsed --level required " + options + " -- python3 -S program.py");
    }

    std::string saved_history() const {
        return nlohmann::json::parse(scratch.read("sanki-failures.jsonl")).at("history").dump();
    }

    void write_many_cases() const {
        for (int timing = 1000; timing < 1300; ++timing) write_elapsed_cases({timing});
    }

    const std::string on_cases = "--only vectors --vectors cases --jobs 1";
};

TEST_F(EarlierRequests, ThatAnAnswerDependsOnAreShrunkSavedAndRerun) {
    // So few that the tries which are always made suffice, however slow the machine.
    write_elapsed_cases({1007, 1100, 1150, 1290, 1291});
    for (const std::string options : {"", " --fail-fast"}) {
        std::filesystem::remove(scratch.path("sanki-failures.jsonl"));
        const Finished found =
            check_with("if timing == 1290 and 1007 in seen and 1150 in seen: answer = 0", on_cases + options);
        ASSERT_THAT(found,
                    ends(1, "depends on earlier requests", R"(earlier:  {"op":"elapsed","anchor":0,"timing":1007})"));
        EXPECT_EQ(saved_history(),
                  R"([{"anchor":0,"op":"elapsed","timing":1007},{"anchor":0,"op":"elapsed","timing":1150}])");
        const std::string rerun = after("rerun:    sanki check", found.out);
        for (const std::string jobs : {"1", "4"}) {
            EXPECT_THAT(run(fmt::format("sanki check --op elapsed --jobs {}{}", jobs, rerun)),
                        ends(1, "1 failed", "1007"))
                << rerun;
        }
    }
    EXPECT_THAT(run("sanki check --only vectors --vectors sanki-failures.jsonl -- sanki serve"), ends(0));
}

TEST_F(EarlierRequests, AreFoundForAGeneratedCaseOnAnyProcess) {
    const Finished found = check_with("if len(seen) > 1 and timing < seen[-1] and answer: answer += 1",
                                      "--only properties --seed 1 --cases 200 --jobs 3");
    ASSERT_THAT(found, ends(1, "depends on earlier requests"));
    EXPECT_THAT(run("sanki check --op elapsed" + after("rerun:    sanki check", found.out)), ends(1, "1 failed"));
}

TEST_F(EarlierRequests, AreFoundForACrash) {
    write_many_cases();
    EXPECT_THAT(check_with("if timing == 1200 and 1100 in seen: sys.exit(3)", on_cases), ends(1, "status 3"));
    EXPECT_THAT(saved_history(), HasSubstr(R"("timing":1100})"));
}

TEST_F(EarlierRequests, AreNotBlamedForAFailureThatStandsAlone) {
    write_elapsed_cases({1, 2});
    EXPECT_THAT(check_with("if timing == 2: answer = 0", on_cases).out, Not(HasSubstr("earlier")));
    EXPECT_FALSE(exists(scratch.path("sanki-failures.jsonl")));
}

TEST_F(EarlierRequests, AreNotInventedForAFailureThatDoesNotComeBack) {
    write_elapsed_cases({1, 2});
    EXPECT_THAT(check_with("if timing == 2 and not os.path.exists('once'): open('once', 'w'); answer = 0", on_cases),
                ends(1, "on time or on chance"));
}

TEST_F(EarlierRequests, OfACaseGoToAProcessThatHasSeenNothingElse) {
    write_elapsed_cases({1, 2});
    std::ofstream(scratch.path("cases"), std::ios::app)
        << R"({"id":"s","history":[{"op":"elapsed","anchor":0,"timing":7,"a":["],\"{"]}, "{\"anchor\":0, \"timing\":8}"],)"
        << R"("request":{"op":"elapsed","anchor":0,"timing":9},"response":{"elapsed":9}})";
    EXPECT_THAT(check_with("if timing == 9 and seen != [7, 8]: answer = 0", on_cases), ends(0, "3 passed"));
}

}  // namespace
}  // namespace sanki
