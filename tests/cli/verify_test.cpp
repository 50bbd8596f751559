#include "tests/cli/shell.hpp"

namespace sanki {
namespace {

using testing::HasSubstr;
using testing::Not;

/// `game` is self-timed, and first mates. No command here names a relay to connect to.
class VerifyCommand : public Shell {
  protected:
    void SetUp() override {
        std::filesystem::copy(SANKI_SOURCE_DIR "/tests/verify/dumps", scratch.path());
        std::filesystem::copy(scratch.path("honest.jsonl"), scratch.path("game"));
    }

    const std::string from_relay = " --from-relay wss://relay.example.com";
};

TEST_F(VerifyCommand, TheExampleNeedsNoOption) {
    EXPECT_THAT(run("sanki verify " SANKI_SOURCE_DIR "/examples/game.jsonl"),
                ends(0, "Verdict     second wins by checkmate"));
}

TEST_F(VerifyCommand, ASelfTimedGameFromAFileIsPendingAndSaysHowToSettleIt) {
    const Finished finished = run("sanki verify game");
    EXPECT_THAT(finished, ends(0, "1 pending", "If accepted it would end after 7 half-moves: first wins",
                               "--relay wss://relay.example.com", "--from-relay"));
    EXPECT_THAT(finished.out, Not(HasSubstr("Verdict")));
    EXPECT_THAT(run("sanki verify game --from-relay wss://other.example.com"), ends(0, "1 pending"));
    EXPECT_THAT(run("sanki explain game"), ends(0, "is pending", "This is no verdict"));
}

TEST_F(VerifyCommand, JoinsFilesAndStdinInAnyOrder) {
    EXPECT_THAT(run("head -5 game >start; tail -7 game | tac | sanki verify - start" + from_relay),
                ends(0, "Verdict     first wins by checkmate", "2 duplicates", "as --from-relay says"));
}

TEST_F(VerifyCommand, ReportsADamagedLineAndGoesOn) {
    const Finished finished =
        run("cp game forged; sed -n '$s/checkmate/stalemate/p' game >>forged; sanki verify forged" + from_relay);
    EXPECT_THAT(finished, ends(1, "forged:11: its id is not the hash", "first wins by checkmate"));
    EXPECT_THAT(finished.err, HasSubstr("forged:11"));
    EXPECT_THAT(run("yes junk | head -5000 | sanki verify -"), ends(1, "stdin:100:", "and 4,900 more"));
}

TEST_F(VerifyCommand, FailsOnANonConformingConclusionAndOnIncompleteInput) {
    EXPECT_THAT(run("sed 9d game | sanki verify - --json" + from_relay), ends(1, R"("passed":false)", "C3425-8"));
    EXPECT_THAT(run("sanki verify cut-short.jsonl"), ends(1, "incomplete: cut-short.jsonl:7", "rate-limited"));
}

TEST_F(VerifyCommand, ShowsAGameAtAGivenTime) {
    EXPECT_THAT(run("sanki verify game --at 2026-09-21T14:15:00Z" + from_relay),
                ends(0, "first is on move, and has until"));
    EXPECT_THAT(run("head -4 game | sanki verify - --at 1800001000" + from_relay),
                ends(0, "if first concludes: second wins on time"));
    EXPECT_THAT(run("sanki explain game --at 1790000120" + from_relay),
                ends(0, "At 1790000120 the game is ongoing after 2 Plies"));
}

TEST_F(VerifyCommand, PicksOneGame) {
    EXPECT_THAT(run("sanki verify game backup.js" + from_relay), ends(0, "2 games"));
    EXPECT_THAT(
        run("sanki verify game backup.js --game $(sed -n 3p game | grep -oP '\"id\": ?\"\\K\\w+')" + from_relay),
        ends(0, "1 game: 1 concluded"));
    EXPECT_THAT(run("sanki verify game --game " + std::string(64, 'a')), cannot_run("no Sanki game with event aaaa"));
}

TEST_F(VerifyCommand, TakesWhatItMustBeTold) {
    EXPECT_THAT(run("grep -oP '\"id\": ?\"\\K\\w+' game | sed 's/$/\\r/' >ids; sanki verify backdated-agreement.jsonl "
                    "--accepted ids"),
                ends(0, "Verdict     first wins", "STAMP-1", "the 10 events of --accepted"));
    EXPECT_THAT(run("sanki verify game --accepted all"), ends(0, "1 concluded"));
    EXPECT_THAT(run("sanki verify game --rules " + std::string(64, 'a') + from_relay),
                ends(0, "1 unverified", "pass --rules 000006e9"));
    EXPECT_THAT(run("sanki verify game --matchmaker " + std::string(64, 'b')), ends(0, "Matchmaker bbbb"));
}

TEST_F(VerifyCommand, NamesWhatStopsItFromRunning) {
    EXPECT_THAT(run("sanki verify game missing"), cannot_run("missing"));
    EXPECT_THAT(run("sanki verify -"), cannot_run("no event"));
    EXPECT_THAT(run("gzip <game | sanki verify -"), cannot_run("compressed"));
    EXPECT_THAT(run("sanki verify game --at yesterday"), cannot_run("--at"));
    EXPECT_THAT(run("sanki verify game --rules abc"), cannot_run("64 hex digits"));
    EXPECT_THAT(run("sanki verify game --accepted game"), cannot_run("game:1"));
    EXPECT_THAT(run("sanki verify game --from-relay relay"), cannot_run("--from-relay: expected the url"));
    EXPECT_THAT(run("sanki verify game --accepted all" + from_relay), cannot_run("excludes"));
    EXPECT_THAT(run("sanki verify game" + from_relay + from_relay), cannot_run("--from-relay"));
    EXPECT_THAT(run("sanki fetch game"), cannot_run("expected a game"));
}

}  // namespace
}  // namespace sanki
