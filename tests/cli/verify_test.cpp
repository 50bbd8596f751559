#include "tests/cli/shell.hpp"

namespace sanki {
namespace {

class VerifyCommand : public Shell {
  protected:
    void SetUp() override { std::filesystem::copy(SANKI_SOURCE_DIR "/examples/game.jsonl", scratch.path("game")); }
};

TEST_F(VerifyCommand, JoinsFilesAndStdinInAnyOrder) {
    EXPECT_THAT(run("head -5 game >start; tail -6 game | tac | sanki verify - start"),
                ends(0, "second wins by checkmate", "2 duplicates", "assumed to have been accepted"));
}

TEST_F(VerifyCommand, ReportsADamagedLineAndGoesOn) {
    const Finished finished = run("sed '9s/checkmate/stalemate/' game >forged; sanki verify forged");
    EXPECT_THAT(finished, ends(1, "forged:9: its id is not the hash", "second wins by checkmate"));
    EXPECT_THAT(finished.err, testing::HasSubstr("forged:9"));
}

TEST_F(VerifyCommand, FailsOnANonConformingConclusion) {
    EXPECT_THAT(run("sed 7d game | sanki verify - --json"), ends(1, R"("passed":false)", "C3425-8"));
}

TEST_F(VerifyCommand, ShowsAnOpenGameAtAGivenTime) {
    EXPECT_THAT(run("head -4 game | sanki verify - --at 2027-01-15T08:01:00Z"),
                ends(0, "first is on move, and has until"));
    EXPECT_THAT(run("head -4 game | sanki verify - --at 1800001000"),
                ends(0, "if first concludes: second wins on time"));
}

TEST_F(VerifyCommand, TakesWhatItMustBeTold) {
    EXPECT_THAT(run("sed 8d game | cut -c8-71 | sed 's/$/\\r/' >ids; sanki verify game --accepted ids"),
                ends(0, "signed by first", "STAMP-1", "only the 8 events"));
    EXPECT_THAT(run("sanki verify game --rules " + std::string(64, 'a')),
                ends(0, "1 unverified", "pass --rules 000006e9"));
    EXPECT_THAT(run("sanki verify game --matchmaker " + std::string(64, 'b')), ends(0, "Matchmaker bbbb"));
}

TEST_F(VerifyCommand, NamesWhatStopsItFromRunning) {
    EXPECT_THAT(run("sanki verify game missing"), cannot_run("missing"));
    EXPECT_THAT(run("sanki verify -"), cannot_run("no event"));
    EXPECT_THAT(run("gzip <game | sanki verify -"), cannot_run("compressed"));
    EXPECT_THAT(run("sanki verify game --at yesterday"), cannot_run("--at"));
    EXPECT_THAT(run("sanki verify game --rules abc"), cannot_run("64 lower-case hex"));
    EXPECT_THAT(run("sanki verify game --accepted game"), cannot_run("game:1"));
}

}  // namespace
}  // namespace sanki
