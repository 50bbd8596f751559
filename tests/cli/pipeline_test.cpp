#include <nlohmann/json.hpp>

#include "tests/cli/shell.hpp"

namespace sanki {
namespace {

using testing::HasSubstr;

/// 400 cases, so that most go out together.
class RequestsInFlight : public Shell {
  protected:
    void SetUp() override {
        for (int timing = 1000; timing < 1400; ++timing) write_elapsed_cases({timing});
    }

    /// `loop` is Python that serves `chunks()`, the lists of the timings that each read brings.
    Finished check_with(const std::string& loop, const std::string& options = "") const {
        scratch.write("program.py", R"(import os, time
def chunks():
    unended = b""
    while data := os.read(0, 1 << 20):
        *lines, unended = (unended + data).split(b"\n")
        if len(lines) > 1: open("together", "w")
        yield [int(line.split(b'"timing":')[1].strip(b"}")) for line in lines]
def answer(*timings): os.write(1, b"".join(b'{"elapsed":%d}\n' % timing for timing in timings))
)" + loop + '\n');
        return run("sanki check --only vectors --vectors cases --op elapsed --jobs 1 --json report " + options +
                   " -- python3 -S program.py");
    }

    std::vector<std::string> failed_ids() const {
        std::vector<std::string> ids;
        const auto report = nlohmann::json::parse(scratch.read("report"));
        for (const auto& vector : report.at("vectors")) {
            if (vector.at("outcome") == "failed") ids.push_back(vector.at("id"));
        }
        return ids;
    }
};

TEST_F(RequestsInFlight, AreSentToAProgramThatCopes) {
    EXPECT_THAT(check_with("for chunk in chunks(): answer(*chunk)"), ends(0, "400 passed"));
    EXPECT_TRUE(exists(scratch.path("together")));
}

TEST_F(RequestsInFlight, DoNotFailAProgramThatIsRightOneAtATime) {
    for (const char* loop :
         {"for chunk in chunks(): answer(*reversed(chunk))", "for chunk in chunks(): (timing,) = chunk; answer(timing)",
          "for chunk in chunks(): answer(chunk[0])",
          "for chunk in chunks(): answer(*sorted(chunk, key=lambda timing: timing == 1300))",
          "for chunk in chunks(): time.sleep(0.3 * sum(1300 <= timing < 1310 for timing in chunk)); answer(*chunk)"}) {
        EXPECT_THAT(check_with(loop, "--timeout 2"), ends(0, "400 passed")) << loop;
    }
}

TEST_F(RequestsInFlight, LeaveAFailureWithTheRequestThatCausedIt) {
    for (const std::string misdeed : {"os._exit(3)", "time.sleep(60)", R"(os.write(1, b"log\n"))",
                                      "chunk[chunk.index(1300)] = 0", "chunk.insert(chunk.index(1300), 1300)"}) {
        const std::string loop = "for chunk in chunks():\n    if 1300 in chunk: " + misdeed + "\n    answer(*chunk)";
        EXPECT_THAT(check_with(loop, "--timeout 2"), ends(1, "399 passed")) << misdeed;
        EXPECT_THAT(failed_ids(), testing::ElementsAre("t1300")) << misdeed;
    }
}

TEST_F(RequestsInFlight, DoNotHideABreakdownThatAFreshProcessWouldNotHave) {
    for (const std::string misdeed : {"os._exit(3)", "answer(0)"}) {
        EXPECT_THAT(check_with("seen = set()\nfor chunk in chunks():\n    for timing in chunk:\n"
                               "        if timing == 1300 and 1100 in seen: " +
                               misdeed + "\n        seen.add(timing); answer(timing)"),
                    ends(1, "FAILURE ABI-1"))
            << misdeed;
    }
}

using GeneratedRequests = Shell;

TEST_F(GeneratedRequests, GiveTheSameReportOnAnyNumberOfJobs) {
    const auto report = [&](const std::string& jobs) {
        return run("sanki check --only properties --op select,clock --seed 1 --cases 600 --save /dev/null --jobs " +
                   jobs + " -- sanki serve --fault boundary-is-anterior | sed 's/ in [0-9.]* s//'")
            .out;
    };
    const std::string alone = report("1");
    EXPECT_THAT(alone, HasSubstr("FAILED"));
    EXPECT_EQ(report("3"), alone);
}

}  // namespace
}  // namespace sanki
