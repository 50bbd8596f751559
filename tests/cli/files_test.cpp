#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "tests/cli/shell.hpp"

namespace sanki {
namespace {

using testing::HasSubstr;
using testing::Not;

const std::string wrong_program = R"( -- sed -u 's/.*/{"elapsed":1}/')";

class UsersFiles : public Shell {
  protected:
    void SetUp() override { write_elapsed_cases({1, 2}); }

    const std::string check = "sanki check --only vectors --vectors cases --op elapsed --jobs 1 ";
};

TEST_F(UsersFiles, OfAnotherKindAreRefusedBeforeAnyWork) {
    for (const std::string flag : {"--json", "--junit", "--html", "--save", "--write-known-failures"}) {
        for (const std::string text :
             {"import sys\n", "precious\n", "# Notes\n\nSee docs/check.md for more.\n", R"({"name":"my-client"})",
              "<!doctype html><title>Mine</title>", R"(<?xml version="1.0"?><testsuites name="pytest"/>)",
              R"({"format":1,"topic":"mine","vectors":[]})", "\177ELF\x02"}) {
            scratch.write("mine", text);
            EXPECT_THAT(run(check + flag + " mine -- touch started"), cannot_run("mine is not")) << flag << ' ' << text;
            EXPECT_EQ(scratch.read("mine"), text);
        }
    }
    EXPECT_FALSE(exists(scratch.path("started")));
}

TEST_F(UsersFiles, ThatCannotBeWrittenAreRefusedBeforeAnyWork) {
    for (const std::string path : {".", "cases/report", "new/"}) {
        EXPECT_THAT(run(check + "--html " + path + " -- touch started"), cannot_run("cannot write")) << path;
    }
    EXPECT_FALSE(exists(scratch.path("started")));
}

TEST_F(UsersFiles, OfTheKindBeingWrittenAreReplacedAndKeepTheirModeAndLinks) {
    for (const std::string flag : {"--json", "--junit", "--html", "--save", "--write-known-failures"}) {
        const std::string write = fmt::format("{}{} link{} >/dev/null; [ $? -lt 2 ] && ", check, flag, wrong_program);
        EXPECT_EQ(
            run(fmt::format("rm -f file link; : >file; chmod 640 file; ln -s file link; "
                            "{0}grep -c t2 file >/dev/null && {0}[ -L link ] && stat -c %a file; ls -A | grep sanki-",
                            write))
                .out,
            "640\n")
            << flag;
    }
}

TEST_F(UsersFiles, AreNotBothReadAndReplacedOrWrittenTwice) {
    scratch.write("empty", "");
    for (const std::string options : {"--json cases", "--known-failures empty --json ./empty", "--json r --html r",
                                      "--save k --write-known-failures k"}) {
        EXPECT_THAT(run(check + options), cannot_run("both name")) << options;
    }
    EXPECT_THAT(run(check + "--save cases" + wrong_program), ends(1, "saved in cases"));
}

TEST_F(UsersFiles, SurviveTheVectorsCommands) {
    for (const std::string name :
         {"README.md", "LICENSE", "manifest.json", "schema.json", "rules.json", "clocks.json"}) {
        const Finished finished = run("rm -rf d; mkdir d; echo '{\"mine\":1}' >d/" + name +
                                      "; sanki vectors write d; status=$?; cat d/*; exit $status");
        EXPECT_THAT(finished, cannot_run(name + " is not"));
        EXPECT_EQ(finished.out, "{\"mine\":1}\n");
    }
    EXPECT_THAT(run("echo mine >notes.txt; sanki vectors pack notes.txt"), cannot_run("notes.txt is not"));
    EXPECT_THAT(run("tar -czf mine.tar.gz cases; sanki vectors pack mine.tar.gz"), cannot_run("mine.tar.gz is not"));
    EXPECT_THAT(run("echo mine >a.sha256; sanki vectors pack a"), cannot_run("a.sha256 is not"));
    EXPECT_EQ(scratch.read("notes.txt"), "mine\n");
}

TEST_F(UsersFiles, GetEveryShardsKnownFailuresAndSavedCases) {
    for (int timing = 3; timing <= 24; ++timing) write_elapsed_cases({timing});
    for (const char* separator : {" &", ";"}) {
        const auto shards = [&](const std::string& options) {
            return run(fmt::format(
                           "for i in {{1..8}}; do {}--shard $i/8 {}{} >/dev/null{} done; wait; grep -c '^t' list",
                           check, options, wrong_program, separator))
                .out;
        };
        scratch.write("list", "# Known failures\nt1\n");
        scratch.write("saved", "");
        EXPECT_EQ(shards("--write-known-failures list --save saved"), "23\n") << "t1 passes; " << separator;
        EXPECT_EQ(run("wc -l <saved").out, "23\n") << separator;
        scratch.write("old", "t2\n");
        scratch.write("list", "");
        EXPECT_EQ(shards("--known-failures old --write-known-failures list"), "23\n") << separator;
    }
}

TEST_F(UsersFiles, OnStdoutHaveItToThemselves) {
    for (const std::string name : {"-", "/dev/stdout", "/dev/fd/1"}) {
        const Finished finished =
            run(fmt::format("{}--json {} --write-known-failures list{}", check, name, wrong_program));
        EXPECT_TRUE(nlohmann::json::accept(finished.out)) << finished;
        EXPECT_THAT(finished.err, HasSubstr("Wrote"));
    }
    EXPECT_THAT(run(check + "--json - --junit /dev/stdout"), cannot_run("both go to stdout"));
    EXPECT_THAT(run(check + "--junit >(cat >&2) && wait $!").err, HasSubstr("</testsuites>"));
}

TEST_F(UsersFiles, OnStdoutThatCannotBeWrittenEndEveryCommandWithStatus2) {
    for (const std::string& command :
         {check, check + "--json -", std::string("sanki explain cases"), std::string("sanki faults --list"),
          std::string("sanki generate --count 1"), std::string("sanki perft '4k^3/8/8/8/8/8/8/4K^3 / W/w' 1"),
          std::string("sanki --version"), std::string("sanki check --help"), std::string("sanki serve <cases")}) {
        for (const char* stdout_is : {" >/dev/full", " >&-"}) {
            EXPECT_THAT(run(command + stdout_is), cannot_run("cannot write")) << command << stdout_is;
        }
    }
}

TEST_F(UsersFiles, InAFolderAreEachReadOrNamed) {
    const Finished finished = run(R"(mkdir d elsewhere; one=$(head -1 cases)
echo "$one" | tee d/a.jsonl d/B.JSONL d/c.ndjson d/cases.txt >elsewhere/e.jsonl
echo "{\"cases\":[$one]}" >d/f.json; echo "{\"tests\":[$one]}" >d/g.json
ln -s ../elsewhere d/linked; ln -s . d/loop
sanki check --only vectors --vectors d)");
    EXPECT_THAT(finished, ends(0, "5 passed", "d/cases.txt", "d/g.json"));
    const std::string check_folder = "; sanki check --only vectors --vectors d";
    EXPECT_THAT(run("gzip -c cases >d/h.jsonl.gz" + check_folder), cannot_run("d/h.jsonl.gz is compressed"));
    EXPECT_THAT(run("rm d/h*; { echo '{\"about\":1}'; cat cases; } >d/i.json" + check_folder),
                cannot_run("d/i.json:1"));
    EXPECT_THAT(run(R"(rm d/i*; echo '{"suite_version":"1","files":{"lost.json":{"topic":"lost"}}}' >d/manifest.json)" +
                    check_folder),
                cannot_run("lost.json, which is missing"));
    EXPECT_THAT(run("sanki check --only vectors --op elapsed").out, Not(HasSubstr("Not read")));
}

}  // namespace
}  // namespace sanki
