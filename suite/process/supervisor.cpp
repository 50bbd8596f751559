#include "suite/process/supervisor.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/signalfd.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <charconv>
#include <csignal>

namespace sanki {
namespace {

constexpr int lifeline_number = 3;
constexpr int start_error_number = 4;
constexpr int kept_descriptors = 5;

[[noreturn]] void report_and_exit(int descriptor, int value) {
    _exit(write(descriptor, &value, sizeof value) < 0 ? 1 : 0);
}

/// Numbers the ends from 0 and closes the rest, among them the pipes of other threads' programs.
void keep_only(const SupervisorEnds& ends) {
    std::array<int, kept_descriptors> sources{ends.input, ends.output, ends.errors, ends.lifeline, ends.start_error};
    for (int& source : sources) source = fcntl(source, F_DUPFD, kept_descriptors);
    for (int target = 0; target < kept_descriptors; ++target) {
        if (dup3(sources[target], target, target < lifeline_number ? 0 : O_CLOEXEC) < 0) {
            report_and_exit(ends.start_error, EMFILE);
        }
    }
    closefrom(kept_descriptors);
}

[[noreturn]] void become_program(char* const* argv) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    std::signal(SIGPIPE, SIG_DFL);
    sigset_t none;
    sigemptyset(&none);
    sigprocmask(SIG_SETMASK, &none, nullptr);
    execvp(argv[0], argv);
    report_and_exit(start_error_number, errno);
}

/// Leaves the program unreaped, so that its id cannot pass to another process before its group is killed.
bool has_ended(pid_t program) {
    for (;;) {
        siginfo_t ended{};
        if (waitid(P_ALL, 0, &ended, WEXITED | WNOHANG | WNOWAIT) < 0 || ended.si_pid == program) return true;
        if (ended.si_pid == 0) return false;
        waitpid(ended.si_pid, nullptr, 0);
    }
}

void wait_for_program_or_runner(pid_t program) {
    sigset_t child_signal;
    sigemptyset(&child_signal);
    sigaddset(&child_signal, SIGCHLD);
    const int children = signalfd(-1, &child_signal, 0);
    while (!has_ended(program)) {
        std::array<pollfd, 2> watched{{{lifeline_number, POLLIN, 0}, {children, POLLIN, 0}}};
        if (poll(watched.data(), watched.size(), -1) < 0) continue;
        signalfd_siginfo signal;
        if (watched[0].revents != 0 || read(children, &signal, sizeof signal) < 0) return;
    }
}

/// The id of one child of this process, or 0.
pid_t any_child() {
    const int list = open("/proc/thread-self/children", O_RDONLY);
    std::array<char, 16> text{};
    const ssize_t size = read(list, text.data(), text.size());
    close(list);
    pid_t child = 0;
    if (size > 0) std::from_chars(text.data(), text.data() + size, child);
    return child;
}

/// Descendants that left the program's group become the supervisor's children as their parents die.
int kill_family(pid_t program) {
    kill(-program, SIGKILL);
    kill(program, SIGKILL);
    int status = 0;
    waitpid(program, &status, 0);
    for (pid_t orphan = any_child(); orphan > 0 && kill(orphan, SIGKILL) == 0; orphan = any_child()) {
        waitpid(orphan, nullptr, 0);
    }
    return status;
}

}  // namespace

void supervise(char* const* argv, const SupervisorEnds& ends) {
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_SETMASK, &all, nullptr);
    std::signal(SIGCHLD, SIG_DFL);
    // A session and a name of its own keep it out of reach of signals meant for the runner.
    setsid();
    prctl(PR_SET_NAME, "supervisor");
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    keep_only(ends);

    const pid_t program = _Fork();
    if (program < 0) report_and_exit(start_error_number, errno);
    if (program == 0) become_program(argv);
    for (const int end : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO, start_error_number}) close(end);

    wait_for_program_or_runner(program);
    report_and_exit(lifeline_number, kill_family(program));
}

}  // namespace sanki
