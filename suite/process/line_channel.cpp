#include "suite/process/line_channel.hpp"

#include <fmt/format.h>
#include <poll.h>
#include <sys/ioctl.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cmath>
#include <csignal>

#include "engine/abi/kernel.hpp"
#include "suite/support/text.hpp"

namespace sanki {
namespace {

/// Leaves room for the longest response (ABI-5) spelt with spaces and escapes, or in hex.
constexpr std::size_t max_line_bytes = 3 * abi::max_response_bytes;
/// A program may log as it likes, even the longest request several times over.
constexpr std::size_t max_error_bytes_a_message = std::size_t{256} << 20;
constexpr std::size_t error_tail_bytes = 2048;
constexpr std::size_t excerpt_bytes = 120;
/// Runtimes close their pipes a moment before they exit, and the exit is the better explanation.
constexpr std::chrono::milliseconds exit_after_close{500};
constexpr std::chrono::seconds exit_after_end_of_input{2};

/// Appends what is waiting in a pipe, and closes the pipe at its end. Gives the number of bytes.
std::size_t read_waiting(FileDescriptor& pipe, std::string& into) {
    std::array<char, 65536> chunk;
    const ssize_t size = read(pipe.number(), chunk.data(), chunk.size());
    if (size == 0) pipe.close();
    if (size <= 0) return 0;
    into.append(chunk.data(), static_cast<std::size_t>(size));
    return static_cast<std::size_t>(size);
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

std::string excerpt(std::string_view output) { return fmt::format("`{}`", printable(output, excerpt_bytes)); }

LineChannel::LineChannel(std::vector<std::string> command, const Interruption* interruption)
    : command_(std::move(command)), interruption_(interruption), program_(command_) {}

Reply LineChannel::exchange(std::string_view message, std::chrono::duration<double> timeout) {
    if (interruption_ != nullptr && interruption_->raised()) return tl::unexpected(abandon("was interrupted"));
    try {
        if (!program_) program_.emplace(command_);
    } catch (const CannotStart& error) {
        return tl::unexpected(Breakdown{error.what(), ""});
    }
    if (read_waiting(program_->output, output_) > 0) return tl::unexpected(abandon_surplus());

    const Deadline deadline = std::chrono::steady_clock::now() + timeout;
    error_bytes_ = 0;
    std::string_view unsent = message;
    write_what_fits(program_->input, unsent);
    std::size_t line_end = std::string::npos;
    while (line_end == std::string::npos || !unsent.empty()) {
        const std::size_t searched = output_.size();
        switch (advance(unsent, deadline)) {
            case Event::Progress: break;
            case Event::InputClosed: return tl::unexpected(abandon_closed("stdin"));
            case Event::OutputClosed: return tl::unexpected(abandon_closed("stdout"));
            case Event::TimedOut: {
                Breakdown silence = abandon_silent(message.size() - unsent.size(), timeout);
                silence.timed_out = true;
                return tl::unexpected(std::move(silence));
            }
            case Event::Interrupted: return tl::unexpected(abandon("was interrupted"));
        }
        if (line_end == std::string::npos) line_end = output_.find('\n', searched);
        if (line_end != std::string::npos && line_end + 1 < output_.size()) {
            return tl::unexpected(abandon(fmt::format("wrote a surplus line: one request got {}", excerpt(output_))));
        }
        if (output_.size() > max_line_bytes) {
            return tl::unexpected(abandon(
                fmt::format("wrote {} MiB without ending its line: {}", max_line_bytes >> 20, excerpt(output_))));
        }
        if (error_bytes_ > max_error_bytes_a_message) {
            return tl::unexpected(
                abandon(fmt::format("flooded stderr with {} MiB and did not answer", max_error_bytes_a_message >> 20)));
        }
    }
    // A line written before the message was read cannot be its answer, however well it would pass for one.
    if (unread_input() >= message.size()) {
        return tl::unexpected(
            abandon(fmt::format("wrote a surplus line before it read the request: {}", excerpt(output_))));
    }
    output_.pop_back();
    return std::exchange(output_, {});
}

LineChannel::Event LineChannel::advance(std::string_view& unsent, Deadline deadline) {
    if (!program_->output.is_open()) return Event::OutputClosed;
    std::array<pollfd, 4> watched{{
        {program_->output.number(), POLLIN, 0},
        {program_->errors.number(), POLLIN, 0},
        {program_->input.number(), static_cast<short>(unsent.empty() ? 0 : POLLOUT), 0},
        {interruption_ != nullptr ? interruption_->descriptor() : -1, POLLIN, 0},
    }};
    const auto& [output, errors, input, interruption] = watched;
    const std::chrono::duration<double, std::milli> left = deadline - std::chrono::steady_clock::now();
    poll(watched.data(), watched.size(), static_cast<int>(std::ceil(std::clamp(left.count(), 0.0, 60'000.0))));

    if (interruption.revents != 0) return Event::Interrupted;
    if (errors.revents != 0) read_errors();
    if ((input.revents & POLLOUT) != 0) write_what_fits(program_->input, unsent);
    // Waiting output is read even past the deadline, which a suspended or starved runner may have slept through.
    if (output.revents != 0) {
        read_waiting(program_->output, output_);
        return Event::Progress;
    }
    if ((input.revents & POLLERR) != 0) return Event::InputClosed;
    return left.count() > 0 ? Event::Progress : Event::TimedOut;
}

void LineChannel::read_errors() {
    error_bytes_ += read_waiting(program_->errors, error_tail_);
    if (error_tail_.size() > error_tail_bytes) error_tail_.erase(0, error_tail_.size() - error_tail_bytes);
}

std::size_t LineChannel::unread_input() const {
    int size = 0;
    ioctl(program_->input.number(), FIONREAD, &size);
    return static_cast<std::size_t>(size);
}

std::optional<Breakdown> LineChannel::finish() {
    if (!program_) return std::nullopt;
    program_->input.close();
    const Deadline deadline = std::chrono::steady_clock::now() + exit_after_end_of_input;
    std::string_view nothing;
    Event event = Event::Progress;
    while (event == Event::Progress && output_.empty()) event = advance(nothing, deadline);
    if (!output_.empty()) return abandon_surplus();
    if (event == Event::OutputClosed) program_->ending(exit_after_close);
    program_.reset();
    error_tail_.clear();
    return std::nullopt;
}

Breakdown LineChannel::abandon(std::string_view what) {
    if (program_) read_errors();
    program_.reset();
    output_.clear();
    return {fmt::format("the program {}", what), std::exchange(error_tail_, {})};
}

Breakdown LineChannel::abandon_closed(std::string_view pipe) {
    const std::string what = program_->ending(exit_after_close).value_or(fmt::format("closed its {}", pipe));
    if (output_.empty()) return abandon(what + " without answering");
    return abandon(fmt::format("{} after writing {}", what, excerpt(output_)));
}

Breakdown LineChannel::abandon_silent(std::size_t sent, std::chrono::duration<double> timeout) {
    const std::string late = fmt::format("timed out after {:g} s", timeout.count());
    if (unread_input() >= sent) return abandon(late + " without reading its stdin");
    if (output_.empty()) return abandon(late + " without answering");
    if (output_.ends_with('\n')) return abandon(late + " without reading the rest of the request");
    return abandon(fmt::format("{} without ending its line: {}", late, excerpt(output_)));
}

Breakdown LineChannel::abandon_surplus() {
    return abandon(fmt::format("wrote a surplus line when no request was waiting: {}", excerpt(output_)));
}

}  // namespace sanki
