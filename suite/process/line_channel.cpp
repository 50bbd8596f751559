#include "suite/process/line_channel.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "engine/abi/kernel.hpp"
#include "suite/support/text.hpp"

namespace sanki {
namespace {

/// Leaves room for the longest response (ABI-5) spelt with spaces and escapes, or in hex.
constexpr std::size_t max_line_bytes = 3 * abi::max_response_bytes;
/// Far more than the right responses to any requests that are sent together.
constexpr std::size_t max_bytes_an_exchange = std::size_t{128} << 20;
/// A program may log as it likes, even the longest request several times over.
constexpr std::size_t max_error_bytes_a_message = std::size_t{256} << 20;
constexpr std::size_t error_tail_bytes = 2048;
constexpr std::size_t excerpt_bytes = 120;
/// Runtimes close their pipes a moment before they exit, and the exit is the better explanation.
constexpr std::chrono::milliseconds exit_after_close{500};
constexpr std::chrono::seconds exit_after_end_of_input{2};

}  // namespace

std::string excerpt(std::string_view output) {
    const bool is_banner = trimmed(output).starts_with("> ") || output.starts_with("yarn run v");
    const std::string quoted = fmt::format("`{}`", printable(output, excerpt_bytes));
    return is_banner ? fmt::format("{} ({})", quoted, banner_phrase) : quoted;
}

LineChannel::LineChannel(std::vector<std::string> command, const Patience& patience)
    : command_(std::move(command)),
      interruption_(patience.interruption),
      start_timeout_(patience.start_timeout.value_or(std::max(6 * patience.timeout, Seconds(30)))),
      program_(command_) {}

/// Once a start has been timed, that bounds the wait, or a program that often hangs would cost all of it each time.
LineChannel::Seconds LineChannel::wait_for(Seconds timeout) const {
    if (!starting_since_) return timeout;
    const Seconds start = longest_start_ ? std::min(start_timeout_, timeout + 3 * *longest_start_) : start_timeout_;
    return std::max(timeout, start);
}

Reply LineChannel::exchange(std::string_view message, std::chrono::duration<double> timeout) {
    return exchange_many(message, 1, timeout, nullptr);
}

Reply LineChannel::exchange_many(std::string_view messages, std::size_t count, Seconds timeout, const LineTaker& take) {
    if (interruption_ != nullptr && interruption_->raised()) return tl::unexpected(abandon("was interrupted"));
    try {
        if (!program_) {
            starting_since_ = std::chrono::steady_clock::now();
            program_.emplace(command_);
        }
    } catch (const CannotStart& error) {
        return tl::unexpected(Breakdown{error.what(), ""});
    }
    read_waiting();
    if (!output_.empty()) return tl::unexpected(abandon_surplus());

    timeout = wait_for(timeout);
    Deadline deadline = std::chrono::steady_clock::now() + timeout;
    error_bytes_ = 0;
    std::string_view unsent = messages;
    std::size_t earlier_bytes = 0;
    std::size_t line_end = std::string::npos;
    while (line_end == std::string::npos || !unsent.empty()) {
        const std::size_t searched = output_.size();
        switch (advance(unsent, deadline)) {
            case Event::Progress: break;
            case Event::InputClosed: return tl::unexpected(abandon_closed("stdin"));
            case Event::OutputClosed: return tl::unexpected(abandon_closed("stdout"));
            case Event::TimedOut: {
                Breakdown silence = abandon_silent(messages.size() - unsent.size(), timeout);
                silence.timed_out = true;
                longest_start_ = longest_start_.value_or(Seconds(0));
                return tl::unexpected(std::move(silence));
            }
            case Event::Interrupted: return tl::unexpected(abandon("was interrupted"));
        }
        if (line_end == std::string::npos) line_end = output_.find('\n', searched);
        std::size_t taken = 0;
        for (; line_end != std::string::npos && count > 1; --count, line_end = output_.find('\n', taken)) {
            if (auto refusal = take(output_.substr(taken, line_end - taken)))
                return tl::unexpected(std::move(*refusal));
            taken = line_end + 1;
        }
        if (taken > 0) {
            output_.erase(0, taken);
            if (line_end != std::string::npos) line_end -= taken;
            earlier_bytes += taken;
            deadline = std::chrono::steady_clock::now() + timeout;
            error_bytes_ = 0;
        }
        if (earlier_bytes > max_bytes_an_exchange) {
            return tl::unexpected(abandon(fmt::format("flooded stdout with {} MiB", max_bytes_an_exchange >> 20)));
        }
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
    if (program_->unread_input() >= messages.size()) {
        return tl::unexpected(
            abandon(fmt::format("wrote a surplus line before it read the request: {}", excerpt(output_))));
    }
    if (const auto since = std::exchange(starting_since_, std::nullopt)) {
        longest_start_ =
            std::max<Seconds>(longest_start_.value_or(Seconds(0)), std::chrono::steady_clock::now() - *since);
    }
    output_.pop_back();
    return std::exchange(output_, {});
}

LineChannel::Event LineChannel::advance(std::string_view& unsent, Deadline deadline) {
    const std::size_t errors_before = error_tail_.size();
    const Event event = program_->advance(unsent, output_, error_tail_, deadline, interruption_);
    error_bytes_ += error_tail_.size() - errors_before;
    if (error_tail_.size() > error_tail_bytes) error_tail_.erase(0, error_tail_.size() - error_tail_bytes);
    return event;
}

void LineChannel::read_waiting() {
    std::string_view nothing;
    advance(nothing, {});
}

std::optional<Breakdown> LineChannel::finish() {
    if (!program_) return std::nullopt;
    program_->close_input();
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
    if (program_) read_waiting();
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
    if (program_->unread_input() >= sent) return abandon(fmt::format("{} {}", late, unread_stdin_phrase));
    if (output_.empty()) return abandon(late + " without answering");
    if (output_.ends_with('\n')) return abandon(late + " without reading the rest of the request");
    return abandon(fmt::format("{} without ending its line: {}", late, excerpt(output_)));
}

Breakdown LineChannel::abandon_surplus() {
    return abandon(fmt::format("wrote a surplus line when no request was waiting: {}", excerpt(output_)));
}

}  // namespace sanki
