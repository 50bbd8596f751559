#include "suite/process/subprocess.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <system_error>

#include "suite/process/supervisor.hpp"

namespace sanki {
namespace {

[[noreturn]] void refuse_start(const std::string& program, int error) {
    throw CannotStart(fmt::format("cannot start {:?}: {}", program, std::generic_category().message(error)));
}

struct Pipe {
    FileDescriptor reader;
    FileDescriptor writer;
};

Pipe open_pipe(const std::string& program) {
    std::array<int, 2> ends{};
    if (pipe2(ends.data(), O_CLOEXEC) < 0) refuse_start(program, errno);
    return {FileDescriptor(ends[0]), FileDescriptor(ends[1])};
}

FileDescriptor non_blocking(FileDescriptor end) {
    fcntl(end.number(), F_SETFL, O_NONBLOCK);
    return end;
}

std::optional<int> read_report(const FileDescriptor& from) {
    int value = 0;
    if (TEMP_FAILURE_RETRY(read(from.number(), &value, sizeof value)) != sizeof value) return std::nullopt;
    return value;
}

}  // namespace

Subprocess::Subprocess(std::vector<std::string> command) {
    if (command.empty()) throw CannotStart("there is no command to start");
    const std::string& program = command.front();
    std::vector<char*> argv;
    argv.reserve(command.size() + 1);
    for (std::string& word : command) argv.push_back(word.data());
    argv.push_back(nullptr);

    Pipe in = open_pipe(program);
    Pipe out = open_pipe(program);
    Pipe err = open_pipe(program);
    Pipe start_error = open_pipe(program);
    std::array<int, 2> line{};
    if (socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, line.data()) < 0) refuse_start(program, errno);
    lifeline_ = FileDescriptor(line[0]);
    const FileDescriptor keepers_line(line[1]);

    supervisor_ = fork();
    if (supervisor_ < 0) refuse_start(program, errno);
    if (supervisor_ == 0) {
        supervise(argv.data(), {.input = in.reader.number(),
                                .output = out.writer.number(),
                                .errors = err.writer.number(),
                                .lifeline = keepers_line.number(),
                                .start_error = start_error.writer.number()});
    }
    start_error.writer.close();
    if (const auto error = read_report(start_error.reader)) {
        stop();
        refuse_start(program, *error);
    }
    input = non_blocking(std::move(in.writer));
    output = non_blocking(std::move(out.reader));
    errors = non_blocking(std::move(err.reader));
}

Subprocess::~Subprocess() { stop(); }

void Subprocess::stop() {
    shutdown(lifeline_.number(), SHUT_WR);
    TEMP_FAILURE_RETRY(waitpid(supervisor_, nullptr, 0));
}

std::optional<std::string> Subprocess::ending(std::chrono::milliseconds patience) const {
    pollfd report{lifeline_.number(), POLLIN, 0};
    if (TEMP_FAILURE_RETRY(poll(&report, 1, static_cast<int>(patience.count()))) <= 0) return std::nullopt;
    const auto status = read_report(lifeline_);
    if (!status) return "was killed";
    if (WIFEXITED(*status)) return fmt::format("exited with status {}", WEXITSTATUS(*status));
    return fmt::format("was killed by signal {} ({})", WTERMSIG(*status), strsignal(WTERMSIG(*status)));
}

}  // namespace sanki
