#include <nlohmann/json.hpp>

#include "tests/cli/shell.hpp"

namespace sanki {
namespace {

using Serve = Shell;
using Check = Shell;
using Generate = Shell;
using Faults = Shell;
using Perft = Shell;

const std::string boundary_fault = "boundary-is-anterior";
const std::string faulty_program = " -- sanki serve --fault " + boundary_fault;

TEST_F(Serve, AnswersEveryLineHoweverBadOrLong) {
    const Finished finished = run(
        R"({ printf '\n\xff\0{\n'; head -c 40000000 /dev/zero; printf '\n{"op":"elapsed","anchor":1,"timing":3}\r\n{"op":"no"}'; } |
sanki serve | cut -d, -f1)");
    EXPECT_EQ(finished.out, R"({"error":{"code":"malformed"
{"error":{"code":"malformed"
{"error":{"code":"oversized"
{"elapsed":2}
{"error":{"code":"unsupported_op"
)");
}

TEST_F(Serve, RefusesAnUnknownFault) { EXPECT_THAT(run("sanki serve --fault none"), cannot_run("none")); }

TEST_F(Check, PassesTheReferenceAndPrintsItsLawsAndSeed) {
    const Finished finished = run("sanki check --seed 7 --cases 300 --strict --require '*' --coverage; ls");
    EXPECT_THAT(finished, ends(0, "required vectors", "passed  agreement", "Coverage", "seed 7\n"));
    EXPECT_THAT(finished.out, testing::EndsWith("seed 7\n")) << "a run that passes leaves no file";
    EXPECT_THAT(finished.out, testing::Not(testing::HasSubstr("covers"))) << "it is all of Sanki";
    EXPECT_EQ(finished.err, "");
}

TEST_F(Check, PassesARightProgram) {
    EXPECT_THAT(run("sanki check --seed 7 --cases 200 --shard 1/4 --strict -- sanki serve"), ends(0, "PASSED"));
}

TEST_F(Check, PrintsCommandsThatRepeatAFailure) {
    const Finished found = run(
        "sanki check --only properties --op natural_state --seed 1 --fail-fast --junit j --html h" + faulty_program);
    ASSERT_THAT(found, ends(1, "FAILURE SEL-1", "shrunk", "differs:", "a  b  c"));
    EXPECT_THAT(scratch.read("j"), testing::HasSubstr("<failure"));
    EXPECT_THAT(scratch.read("h"), testing::HasSubstr(R"(class="timeline")"));
    for (const char* label : {"rerun:", "replay:"}) {
        EXPECT_THAT(run(after(label, found.out)), ends(1, "1 case checked", after("request:", found.out))) << label;
    }
    EXPECT_THAT(run("sanki check --only vectors --vectors sanki-failures.jsonl"), ends(0, "1 passed"));
}

TEST_F(Check, WritesKnownFailuresThatPassUntilTheBugIsFixed) {
    const std::string check = "sanki check --op select --cases 60 --known-failures known --seed ";
    EXPECT_THAT(run(check + "1" + faulty_program), cannot_run("cannot read known"));
    EXPECT_THAT(run(check + "1 --write-known-failures" + faulty_program), ends(0, "Wrote "));
    EXPECT_THAT(run(check + "1 --write-known-failures copy" + faulty_program + " && grep ^SEL-1:generated copy"),
                ends(0));
    EXPECT_THAT(run(check + "2" + faulty_program), ends(0, "known failure"));
    EXPECT_THAT(run(check + "2"), ends(1, "take them off the list"));
}

TEST_F(Check, NeverSendsAProgramWhatALineCannotCarry) {
    write_elapsed_cases({1});
    EXPECT_THAT(run(R"(echo '{"id":"lf","request_text":"{\n","response":{"error":{"code":"malformed"}}}' >>cases
sanki check --only vectors --vectors cases -- sanki serve)"),
                ends(0, "1 passed, 1 skipped", "cannot carry"));
}

TEST_F(Check, RefusesBadArgumentsAndFiles) {
    scratch.write("bad", "{\"id\":\n");
    const std::vector<std::pair<std::string, std::string>> refusals{
        {"--seed -1", "--seed"},
        {"--jobs 0", "--jobs"},
        {"--time nan", "--time"},
        {"--shard 3/2", "--shard"},
        {"--rule NO-1", "NO-1"},
        {"--pairing go/go", "chess/chess"},
        {"--require nothing", "nothing"},
        {"--vectors absent", "absent"},
        {"--vectors bad", "bad:2"},
        {"--write-known-failures", "needs a FILE"},
        {"--only properties --cases 1 --json bad/report", "cannot write"}};
    for (const auto& [arguments, message] : refusals)
        EXPECT_THAT(run("sanki check " + arguments), cannot_run(message)) << arguments;
}

TEST_F(Generate, WritesTheSameCasesForASeedAndTheyPass) {
    EXPECT_THAT(
        run("sanki generate --seed 3 --count 200 >a; sanki generate --seed 3 --count 200 | cmp - a && wc -l <a &&"
            "sanki check --only vectors --strict --vectors - <a"),
        ends(0, "200\n", "200 cases checked"));
    EXPECT_EQ(run("sanki generate --seed 4 --count 200 | cmp -s - a").status, 1);
}

TEST_F(Faults, ShowsWhatCatchesAFaultAndFailsIfNothingDoes) {
    EXPECT_THAT(run("sanki faults --seed 1 " + boundary_fault),
                ends(0, "agreement after", "shrunk:", "Vectors caught 1 of 1"));
    EXPECT_THAT(run("sanki faults --only properties --cases 0 " + boundary_fault), ends(1, "MISSED"));
    EXPECT_THAT(run("sanki faults no-such-fault"), cannot_run("no-such-fault"));
}

TEST_F(Perft, TakesAPositionThatStartsWithADash) {
    EXPECT_EQ(run("sanki perft '-rnbqk^bn-r/+p+p+p+p+p+p+p+p/8/8/8/8/+P+P+P+P+P+P+P+P/-RNBQK^BN-R / W/w' 2").out,
              "400\n");
}

}  // namespace
}  // namespace sanki
