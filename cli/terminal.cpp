#include "cli/terminal.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <csignal>
#include <cstdlib>
#include <iostream>

#include "suite/report/reports.hpp"

namespace sanki::cli {
namespace {

constexpr std::string_view clear_line = "\r\x1b[K";
constexpr std::array trapped_signals{SIGINT, SIGTERM, SIGHUP};

std::atomic<Interruption*> trapped_interruption = nullptr;

std::string_view environment(const char* variable) {
    const char* value = std::getenv(variable);
    return value == nullptr ? "" : value;
}

bool is_terminal(int descriptor) { return isatty(descriptor) == 1 && environment("TERM") != "dumb"; }

void interrupt_run(int /*signal*/) {
    if (Interruption* interruption = trapped_interruption) interruption->raise();
    // A read of cases from stdin starts again after the signal, and must then find the end.
    const int nothing = open("/dev/null", O_RDONLY | O_CLOEXEC);
    dup2(nothing, STDIN_FILENO);
    close(nothing);
}

}  // namespace

bool wants_colour() { return is_terminal(STDOUT_FILENO) && environment("NO_COLOR").empty(); }

ProgressBar::~ProgressBar() {
    if (is_terminal(STDERR_FILENO)) std::cerr << clear_line;
}

std::function<void(const Progress&)> ProgressBar::observer() {
    if (!is_terminal(STDERR_FILENO)) return {};
    return [this](const Progress& progress) { show([&] { return progress_line(progress); }); };
}

void ProgressBar::show(const std::function<std::string()>& describe) {
    const auto now = std::chrono::steady_clock::now();
    if (now - last_drawn_ < std::chrono::milliseconds(100)) return;
    last_drawn_ = now;
    if (is_terminal(STDERR_FILENO)) std::cerr << std::string(clear_line) + describe();
}

SignalTrap::SignalTrap(Interruption& interruption) {
    trapped_interruption = &interruption;
    for (const int number : trapped_signals) {
        // Under nohup, a hangup is meant to pass unnoticed.
        if (std::signal(number, interrupt_run) == SIG_IGN && number == SIGHUP) std::signal(number, SIG_IGN);
    }
}

// The handlers stay, so that a second Ctrl-C does not cut short the writing of the reports.
SignalTrap::~SignalTrap() { trapped_interruption = nullptr; }

}  // namespace sanki::cli
