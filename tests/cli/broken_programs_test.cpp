#include <nlohmann/json.hpp>

#include "tests/cli/shell.hpp"

namespace sanki {
namespace {

class BrokenProgram : public Shell {
  protected:
    /// A right program, except that it does `misdeed` when a timing starts with 77.
    Finished check_with(const std::string& misdeed, const std::string& options = "") const {
        scratch.write("program", "while IFS= read -r line; do case $line in\n*'\"timing\":77'*) " + misdeed +
                                     " ;;\n*) printf '%s\\n' \"$line\" | sanki serve ;;\nesac; done\n");
        return run("sanki check --only vectors --vectors cases --op elapsed --jobs 1 " + options + " -- bash program");
    }

    void expect_one_lost_case(const std::string& misdeed, const std::string& cause,
                              const std::string& options = "") const {
        write_elapsed_cases({1, 77, 2});
        EXPECT_THAT(check_with("echo last words >&2; " + misdeed, options),
                    ends(1, "2 passed, 1 failed", "t77", cause));
    }

    /// Waits up to five seconds for the process whose id is in the file `pid` to end.
    const std::string await_its_end =
        "for i in {1..100}; do kill -0 $(cat pid) 2>/dev/null || exit $status; sleep 0.05; done; exit 99";
};

TEST_F(BrokenProgram, ThatExitsCostsOneCaseAndShowsItsStderr) {
    expect_one_lost_case("exit 3", "stderr:   last words");
}
TEST_F(BrokenProgram, ThatIsKilledCostsOneCase) { expect_one_lost_case("kill -KILL $$", "signal"); }
TEST_F(BrokenProgram, ThatHangsCostsOneCase) { expect_one_lost_case("sleep 60", "timed out", "--timeout 2"); }
TEST_F(BrokenProgram, ThatClosesItsPipeCostsOneCase) {
    expect_one_lost_case("exec >&-; sleep 60", "closed its stdout");
}
TEST_F(BrokenProgram, ThatFloodsStderrCostsOneCase) {
    expect_one_lost_case("cat /dev/zero >&2", "flooded stderr", "--timeout 60");
}
TEST_F(BrokenProgram, ThatNeverEndsItsLineCostsOneCase) {
    expect_one_lost_case("cat /dev/zero", "without ending its line");
}
TEST_F(BrokenProgram, ThatPrintsGarbageCostsOneCase) { expect_one_lost_case("echo Starting up", "not a JSON object"); }
TEST_F(BrokenProgram, ThatGivesNoAnswerCostsOneCase) { expect_one_lost_case("echo", "got no answer"); }

TEST_F(BrokenProgram, ThatWritesASurplusLineFailsEvenAtTheVeryEnd) {
    write_elapsed_cases({77});
    EXPECT_THAT(check_with(R"(echo '{"elapsed":77}'; sleep 0.2; echo '{}')"), ends(1, "surplus line"));
}

TEST_F(BrokenProgram, ThatKeepsBreakingDownStopsTheRun) {
    write_elapsed_cases({770, 771, 772, 773, 774, 775, 776, 1});
    EXPECT_THAT(check_with("exit 3"), ends(1, "5 failed", "Stopped after repeated breakdowns"));
}

TEST_F(BrokenProgram, ThatBreaksDownOnlyBelowTheRequiredLevelStillPasses) {
    for (int timing = 7700; timing < 7740; ++timing) write_elapsed_cases({timing}, "abi");
    write_elapsed_cases({1});
    EXPECT_THAT(check_with("exit 3"), ends(0, "30 warned, 10 skipped", "kept breaking down at the abi level"));
}

TEST_F(BrokenProgram, ThatDoesNotFlushIsToldSo) {
    EXPECT_THAT(run("sanki check --only properties --timeout 0.2 --start-timeout 2 -- sh -c 'sanki serve | sort'"),
                ends(1, "missing flush"));
}

TEST_F(BrokenProgram, ThatAnswersNothingOrAnythingNeverPasses) {
    write_elapsed_cases({1});
    for (const std::string program :
         {"true", "cat", "yes '{}'", R"(sed -u 's/.*/{"error":{"code":"unsupported_op"}}/')"}) {
        EXPECT_THAT(run("sanki check --only vectors --vectors cases --op elapsed -- " + program), ends(1, "FAILED"))
            << program;
    }
}

TEST_F(BrokenProgram, ThatCannotStartIsNotAFailure) {
    EXPECT_THAT(run("sanki check --only properties -- ./absent"), cannot_run("./absent"));
}

TEST_F(BrokenProgram, DoesNotOutliveAnInterruptedRunWhichStillReports) {
    write_elapsed_cases({1, 77});
    scratch.write("program", R"(while read -r line; do case $line in
*:77*) echo $$ >pid; sleep 1; kill -INT $(cat runner); exec sleep 60 ;;
*) echo "$line" | sanki serve ;; esac; done)");
    const Finished finished =
        run("sh -c 'echo $$ >runner; exec sanki check --vectors cases --op elapsed --jobs 1 --json report -- bash "
            "program'\nstatus=$?\n" +
            await_its_end);
    EXPECT_THAT(finished, ends(2, "INTERRUPTED", "1 passed"));
    EXPECT_EQ(nlohmann::json::parse(scratch.read("report")).at("status"), "interrupted");
}

TEST_F(BrokenProgram, DoesNotOutliveAKilledRun) {
    scratch.write("program", "echo $$ >pid; kill -KILL $(cat runner); exec sleep 60");
    EXPECT_THAT(
        run("sh -c 'echo $$ >runner; exec sanki check --only properties --jobs 1 -- bash program'\nstatus=$?\n" +
            await_its_end),
        ends(137));
}

}  // namespace
}  // namespace sanki
