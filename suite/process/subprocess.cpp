#include "suite/process/subprocess.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cmath>
#include <csignal>
#include <cstring>
#include <system_error>

#include "suite/process/file_descriptor.hpp"
#include "suite/process/interruption.hpp"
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

/// Appends what is waiting in a pipe, and closes the pipe at its end.
void read_waiting(FileDescriptor& pipe, std::string& into) {
    std::array<char, 65536> chunk;
    const ssize_t size = read(pipe.number(), chunk.data(), chunk.size());
    if (size == 0) pipe.close();
    if (size > 0) into.append(chunk.data(), static_cast<std::size_t>(size));
}

/// Writes what fits. A pipe without a reader is left for `poll` to report, and raises no SIGPIPE.
void write_what_fits(const FileDescriptor& pipe, std::string_view& unsent) {
    sigset_t broken_pipe;
    sigset_t before;
    sigemptyset(&broken_pipe);
    sigaddset(&broken_pipe, SIGPIPE);
    pthread_sigmask(SIG_BLOCK, &broken_pipe, &before);
    const ssize_t size = write(pipe.number(), unsent.data(), unsent.size());
    if (size > 0) unsent.remove_prefix(static_cast<std::size_t>(size));
    // A write that is cut short raises the signal too.
    const timespec at_once{};
    if (!unsent.empty()) sigtimedwait(&broken_pipe, nullptr, &at_once);
    pthread_sigmask(SIG_SETMASK, &before, nullptr);
}

}  // namespace

struct Subprocess::Handles {
    FileDescriptor input;
    FileDescriptor output;
    FileDescriptor errors;
    FileDescriptor lifeline;
    pid_t supervisor = 0;

    void stop() const {
        shutdown(lifeline.number(), SHUT_WR);
        TEMP_FAILURE_RETRY(waitpid(supervisor, nullptr, 0));
    }
};

Subprocess::Subprocess(std::vector<std::string> command) : handles_(std::make_unique<Handles>()) {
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
    handles_->lifeline = FileDescriptor(line[0]);
    const FileDescriptor supervisors_line(line[1]);

    handles_->supervisor = fork();
    if (handles_->supervisor < 0) refuse_start(program, errno);
    if (handles_->supervisor == 0) {
        supervise(argv.data(), {.input = in.reader.number(),
                                .output = out.writer.number(),
                                .errors = err.writer.number(),
                                .lifeline = supervisors_line.number(),
                                .start_error = start_error.writer.number()});
    }
    start_error.writer.close();
    if (const auto error = read_report(start_error.reader)) {
        handles_->stop();
        refuse_start(program, *error);
    }
    handles_->input = non_blocking(std::move(in.writer));
    handles_->output = non_blocking(std::move(out.reader));
    handles_->errors = non_blocking(std::move(err.reader));
}

Subprocess::~Subprocess() { handles_->stop(); }

Subprocess::Event Subprocess::advance(std::string_view& unsent, std::string& output, std::string& errors,
                                      Deadline deadline, const Interruption* interruption) {
    Handles& pipes = *handles_;
    if (!pipes.output.is_open()) {
        // It may run on, and must not block on its log.
        if (pipes.errors.is_open()) read_waiting(pipes.errors, errors);
        return Event::OutputClosed;
    }
    if (!unsent.empty()) write_what_fits(pipes.input, unsent);
    std::array<pollfd, 4> watched{{
        {pipes.output.number(), POLLIN, 0},
        {pipes.errors.number(), POLLIN, 0},
        {pipes.input.number(), static_cast<short>(unsent.empty() ? 0 : POLLOUT), 0},
        {interruption != nullptr ? interruption->descriptor() : -1, POLLIN, 0},
    }};
    const auto& [on_output, on_errors, on_input, on_interruption] = watched;
    const std::chrono::duration<double, std::milli> left = deadline - std::chrono::steady_clock::now();
    poll(watched.data(), watched.size(), static_cast<int>(std::ceil(std::clamp(left.count(), 0.0, 60'000.0))));

    if (on_errors.revents != 0) read_waiting(pipes.errors, errors);
    if (on_interruption.revents != 0) return Event::Interrupted;
    // A suspended or starved runner may have slept through the deadline.
    if (on_output.revents != 0) {
        read_waiting(pipes.output, output);
        return Event::Progress;
    }
    if ((on_input.revents & POLLERR) != 0) return Event::InputClosed;
    return left.count() > 0 ? Event::Progress : Event::TimedOut;
}

std::optional<std::size_t> Subprocess::unread_input() const {
    int size = 0;
    if (ioctl(handles_->input.number(), FIONREAD, &size) != 0) return std::nullopt;
    return static_cast<std::size_t>(size);
}

void Subprocess::close_input() { handles_->input.close(); }

std::optional<std::string> Subprocess::ending(std::chrono::milliseconds patience) const {
    pollfd report{handles_->lifeline.number(), POLLIN, 0};
    if (TEMP_FAILURE_RETRY(poll(&report, 1, static_cast<int>(patience.count()))) <= 0) return std::nullopt;
    const auto status = read_report(handles_->lifeline);
    if (!status) return "was killed";
    if (WIFEXITED(*status)) return fmt::format("exited with status {}", WEXITSTATUS(*status));
    return fmt::format("was killed by signal {} ({})", WTERMSIG(*status), strsignal(WTERMSIG(*status)));
}

}  // namespace sanki
