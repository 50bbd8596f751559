#include <numeric>
#include <set>

#include "suite/support/base64.hpp"
#include "suite/support/file.hpp"
#include "tests/cli/shell.hpp"

namespace sanki {
namespace {

/// The files `session` and `bag` hold the stored corpus, as those targets would feed it.
class FuzzedCheck : public Shell {
  protected:
    void SetUp() override {
        for (const std::string target : {"session", "bag"}) {
            std::set<std::string> lines;
            for (const auto& file : std::filesystem::directory_iterator(SANKI_SOURCE_DIR "/corpus/" + target))
                lines.insert(target + ' ' + to_base64(read_file(file.path()).value()) + '\n');
            scratch.write(target, std::accumulate(lines.begin(), lines.end(), std::string()));
        }
    }

    const std::string check = "sanki check --jobs 1 --timeout 60 --fail-fast ";
    const std::string faulty = " -- sanki serve --fault own-offer-accepted";
};

TEST_F(FuzzedCheck, ARightProgramPassesSessionsAndBags) {
    EXPECT_THAT(run(check + "--strict --fuzzed session --fuzzed bag -- sanki serve"),
                ends(0, "judge_events", "verdict_at"));
}

TEST_F(FuzzedCheck, AFindingIsShrunkAndSavedAsACaseThatFailsAgain) {
    EXPECT_THAT(run(check + "--fuzzed session --save found" + faulty),
                ends(1, "VERDICT-3", "shrunk", "--vectors found"));
    EXPECT_THAT(run(check + "--only vectors --vectors found" + faulty), ends(1, "VERDICT-3"));
    EXPECT_THAT(run(check + "--only vectors --vectors found"), ends(0));
    EXPECT_THAT(run(check + "--fuzzed bag --strict -- sanki serve --fault draw-tag-with-value"),
                ends(1, "judge_events", "shrunk"));
}

TEST_F(FuzzedCheck, FiltersAndKnownFailuresApply) {
    EXPECT_THAT(run("echo VERDICT-3 >known; " + check + "--fuzzed session --known-failures known" + faulty),
                ends(0, "known"));
    EXPECT_THAT(run(check + "--fuzzed session --fuzzed bag --op natural_state" + faulty), ends(0));
    EXPECT_THAT(run(check + "--fuzzed session --pairing chess/chess -- sh -c 'tee asked | sanki serve'"), ends(0));
    EXPECT_THAT(run(R"(grep -oP ' [WJC]/[wjc]"' asked | sort -u | tr -d '\n')").out, " W/w\"");
}

TEST_F(FuzzedCheck, AMalformedLineIsNamed) {
    EXPECT_THAT(run("echo 'session ?' >bad; " + check + "--fuzzed bad"), cannot_run("bad:1: expected"));
    EXPECT_THAT(run(check + "--fuzzed session --cases 1"), cannot_run("excludes"));
}

}  // namespace
}  // namespace sanki
