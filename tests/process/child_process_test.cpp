#include "suite/process/child_process.hpp"

#include <fcntl.h>
#include <gmock/gmock.h>
#include <poll.h>
#include <sys/stat.h>
#include <sys/wait.h>

#include <csignal>
#include <thread>

#include "engine/abi/kernel.hpp"

namespace sanki {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::ThrowsMessage;

constexpr Patience brief{.timeout = std::chrono::milliseconds(300), .start_timeout = std::chrono::milliseconds(300)};

std::vector<std::string> shell(const std::string& script) { return {"sh", "-c", script}; }

/// Echoes each request, but runs `misbehaviour` on the request `bad`.
std::vector<std::string> echo_except(const std::string& misbehaviour) {
    return shell(R"(while read -r line; do if [ "$line" = bad ]; then )" + misbehaviour +
                 R"(; else printf '%s\n' "$line"; fi; done)");
}

std::string outcome(const Reply& reply) { return reply ? *reply : "breakdown: " + reply.error().cause; }

std::string object_of_size(std::size_t padding) { return R"({"a":")" + std::string(padding, 'x') + R"("})"; }

TEST(ChildProcess, KeepsOneProcessForManyRequests) {
    ChildProcess program(shell(R"(n=0; while read -r line; do n=$((n+1)); echo "{\"n\":$n}"; done)"));
    for (int n = 1; n <= 500; ++n) ASSERT_EQ(outcome(program.ask("{}")), R"({"n":)" + std::to_string(n) + "}");
    EXPECT_FALSE(program.finish());
}

TEST(ChildProcess, ReadsWhileItWritesARequestLargerThanAPipe) {
    const std::string longest = object_of_size(abi::max_response_bytes - 8);
    EXPECT_TRUE(ChildProcess({"cat"}).ask(longest) == longest);
}

TEST(ChildProcess, AcceptsWhatARightProgramMayDo) {
    const std::vector<std::pair<std::string, std::string>> habits{
        {R"(printf '{}\r\n')", "{}"},
        {"echo", ""},
        {"printf '{'; sleep 0.05; echo ' }'", "{ }"},
        {"head -c 20000000 /dev/zero >&2; echo {}", "{}"},
        {"exec 2>&-; echo {}", "{}"},
    };
    for (const auto& [habit, response] : habits) {
        ChildProcess program(echo_except(habit));
        EXPECT_EQ(outcome(program.ask("bad")), response) << habit;
        EXPECT_EQ(outcome(program.ask("{}")), "{}") << habit;
        EXPECT_FALSE(program.finish()) << habit;
    }
}

TEST(ChildProcess, NamesEachBreakdownAndRestarts) {
    const std::vector<std::pair<std::string, std::string>> breakdowns{
        {"exit 3", "exited with status 3 without answering"},
        {"exit 0", "exited with status 0 without answering"},
        {"kill -KILL $$", "killed by signal 9"},
        {"sleep 600 & exit 4", "exited with status 4"},
        {"printf '{\"a\"'; exit 1", "exited with status 1 after writing `{\"a\"`"},
        {"exec sleep 600 >&-", "closed its stdout"},
        {"exec sleep 600 <&-", "closed its stdin"},
        {"yes >&2", "flooded stderr"},
        {"cat /dev/zero", "12 MiB without ending its line"},
        {R"(printf '{}\n{}\n')", "surplus line"},
        {"yes {}", "surplus line"},
        {"echo Listening", "not a JSON object: `Listening`"},
        {"echo 42", "not a JSON object"},
        {"echo \"{'a': 1}\"", "not a JSON object"},
        {R"(printf '{}\0x\n')", "not a JSON object"},
        {R"(printf '\033[2J\377\n')", R"(`\u001b[2J\xff`)"},
    };
    for (const auto& [misbehaviour, cause] : breakdowns) {
        ChildProcess program(echo_except(misbehaviour), {.timeout = std::chrono::seconds(60)});
        EXPECT_THAT(outcome(program.ask("bad")), HasSubstr(cause)) << misbehaviour;
        EXPECT_EQ(outcome(program.ask("{}")), "{}") << misbehaviour;
    }
}

TEST(ChildProcess, SaysHowFarAHungProgramGot) {
    const auto hang = [](const std::string& script, const std::string& request) {
        return outcome(
            ChildProcess(shell(script), {.timeout = std::chrono::seconds(1), .start_timeout = std::chrono::seconds(1)})
                .ask(request));
    };
    EXPECT_THAT(hang("cat | tr a b", "{}"), EndsWith("timed out after 1 s without answering"));
    EXPECT_THAT(hang("read -r line; printf {}; sleep 600", "{}"), EndsWith("without ending its line: `{}`"));
    EXPECT_THAT(outcome(ChildProcess({"sleep", "600"}, brief).ask(object_of_size(1 << 20))),
                EndsWith("without reading its stdin"));
}

TEST(ChildProcess, WaitsLongerForAStartAndForEachRestart) {
    ChildProcess program(shell(R"(sleep 1; while read -r line; do [ $line = bad ] && sleep 600; echo {}; done)"),
                         {.timeout = std::chrono::milliseconds(500)});
    EXPECT_EQ(outcome(program.ask("{}")), "{}");
    EXPECT_THAT(outcome(program.ask("bad")), HasSubstr("timed out after 0.5 s"));
    EXPECT_EQ(outcome(program.ask("{}")), "{}");
}

TEST(ChildProcess, EscapesWhatSomeReadersTakeForTheEndOfALine) {
    ChildProcess program({"cat"});
    EXPECT_EQ(outcome(program.ask("{\"a\":\"\xE2\x80\xA8\xC2\x85\xE2\x80\xA9\xE2\x80\xA8\xC5\x8D\"}")),
              R"({"a":"\u2028\u0085\u2029\u2028ō"})");
    EXPECT_TRUE(program.can_carry("\"\\\\\xE2\x80\xA8\""));
    EXPECT_FALSE(program.can_carry("\"\\\xE2\x80\xA8\"")) << "the escape would make it JSON";
}

TEST(ChildProcess, SurvivesAProgramThatExitsDuringALongRequest) {
    EXPECT_THAT(outcome(ChildProcess(shell("head -c 10 >/dev/null")).ask(object_of_size(1 << 20))),
                HasSubstr("exited with status 0"));
}

TEST(ChildProcess, KeepsOnlyTheTailOfStderr) {
    const Reply reply = ChildProcess(echo_except("seq 100000 >&2; echo last words >&2; exit 1")).ask("bad");
    ASSERT_FALSE(reply);
    EXPECT_THAT(reply.error().stderr_tail, EndsWith("99999\n100000\nlast words\n"));
    EXPECT_EQ(reply.error().stderr_tail.size(), 2048);
}

TEST(ChildProcess, DoesNotTakeALineWrittenBeforeTheRequestWasRead) {
    ChildProcess program(echo_except("echo {}; sleep 0.5; echo {}; sleep 600"));
    // A starved machine may deliver both lines at once.
    const Reply first = program.ask("bad");
    EXPECT_THAT(outcome(first ? program.ask("{}") : first), HasSubstr("surplus line"));
    EXPECT_THAT(outcome(ChildProcess(shell("echo {}; sleep 600")).ask("{}")), HasSubstr("surplus line"));
}

TEST(ChildProcess, FindsAtTheEndASurplusLineThatPassedForAnAnswer) {
    ChildProcess program(shell("read -r line; echo {}; read -r line; echo {}; read -r line; echo {}"));
    EXPECT_EQ(outcome(program.ask("{}")), "{}");
    EXPECT_EQ(outcome(program.ask("{}")), "{}");
    EXPECT_THAT(program.finish().value_or(Breakdown{}).cause, HasSubstr("surplus line"));
}

TEST(ChildProcess, RefusesACommandThatCannotStart) {
    const auto starting = [](const std::string& name) { return [name] { const ChildProcess program({name}); }; };
    EXPECT_THAT(starting("no-such-program"), ThrowsMessage<CannotStart>(HasSubstr("\"no-such-program\": No such")));
    EXPECT_THAT(starting("cat | cat"), ThrowsMessage<CannotStart>(HasSubstr("No such file")));
    EXPECT_THAT(starting(SANKI_SOURCE_DIR "/LICENSE"), ThrowsMessage<CannotStart>(HasSubstr("Permission denied")));
}

TEST(ChildProcess, CarriesOnlyOneLineOfUtf8) {
    const ChildProcess program({"cat"});
    for (const char* request : {"", "{\t}", "\"\xc5\x8dgi\""}) EXPECT_TRUE(program.can_carry(request)) << request;
    for (const char* request : {"{\n}", "{}\r", "\xff", "\xed\xa0\x80"}) EXPECT_FALSE(program.can_carry(request));
}

TEST(ChildProcess, StopsWaitingWhenInterrupted) {
    Interruption interruption;
    ChildProcess program({"sleep", "600"}, {.timeout = std::chrono::hours(1), .interruption = &interruption});
    std::thread user([&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
        interruption.raise();
    });
    EXPECT_THAT(outcome(program.ask("{}")), HasSubstr("interrupted"));
    user.join();
}

TEST(ChildProcess, RestartsOnManyThreadsAtOnce) {
    std::vector<std::thread> threads(4);
    for (std::thread& thread : threads) {
        thread = std::thread([] {
            ChildProcess program(echo_except("exit 3"));
            for (int round = 0; round < 20; ++round) {
                EXPECT_EQ(outcome(program.ask("{}")), "{}");
                EXPECT_THAT(outcome(program.ask("bad")), HasSubstr("status 3"));
            }
        });
    }
    for (std::thread& thread : threads) thread.join();
}

/// Has descendants that ignore signals, leave its process group and lose their parent. They all inherit the write
/// end of a named pipe, which therefore ends only when the last of them does.
class ProgramWithFamily : public testing::Test {
  protected:
    void SetUp() override {
        ASSERT_EQ(mkfifo(path_.c_str(), 0600), 0);
        witness_ = FileDescriptor(open(path_.c_str(), O_RDONLY | O_NONBLOCK));
    }
    void TearDown() override { unlink(path_.c_str()); }

    std::vector<std::string> command() const {
        return {"sh", "-c", R"(exec 3>"$0"; trap '' TERM HUP INT; sleep 600 & (setsid sh -c 'sleep 600 & wait' &)
                               read -r line; echo {}; sleep 600)",
                path_};
    }
    bool family_ends_within(std::chrono::milliseconds patience) const {
        pollfd ended{witness_.number(), POLLIN, 0};
        return poll(&ended, 1, static_cast<int>(patience.count())) == 1;
    }

  private:
    std::string path_ = testing::TempDir() + "sanki-family-" + std::to_string(getpid());
    FileDescriptor witness_;
};

TEST_F(ProgramWithFamily, EndsWithItsObject) {
    {
        ChildProcess program(command());
        ASSERT_EQ(outcome(program.ask("{}")), "{}");
        EXPECT_FALSE(family_ends_within(std::chrono::milliseconds(100)));
    }
    EXPECT_TRUE(family_ends_within({}));
}

TEST_F(ProgramWithFamily, EndsWhenTheRunnerIsKilled) {
    const pid_t runner = fork();
    if (runner == 0) {
        ChildProcess program(command());
        if (program.ask("{}")) raise(SIGKILL);
        _exit(1);
    }
    int status = 0;
    waitpid(runner, &status, 0);
    ASSERT_TRUE(WIFSIGNALED(status));
    EXPECT_TRUE(family_ends_within(std::chrono::seconds(30)));
}

}  // namespace
}  // namespace sanki
