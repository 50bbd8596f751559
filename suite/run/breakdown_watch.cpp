#include "suite/run/breakdown_watch.hpp"

#include "suite/process/line_channel.hpp"

namespace sanki {
namespace {

// Timeouts weigh more than restarts: a run ends at 5 restarts or 3 timeouts in a row, and at 100 or 10 in all.
constexpr unsigned most_in_a_row = 5;
constexpr unsigned timeout_in_a_row = 2;
constexpr unsigned most_in_all = 100;
constexpr unsigned timeout_in_all = 10;
constexpr unsigned most_harmless = 30;

}  // namespace

void BreakdownWatch::saw_answer() {
    in_a_row_ = 0;
    has_answered_ = true;
}

void BreakdownWatch::saw_breakdown(const Breakdown& breakdown) {
    last_ = breakdown;
    // The long wait for a first answer is not worth repeating.
    if (breakdown.timed_out && !has_answered_) in_a_row_ = most_in_a_row;
    in_a_row_ += breakdown.timed_out ? timeout_in_a_row : 1;
    in_all_ += breakdown.timed_out ? timeout_in_all : 1;
}

void BreakdownWatch::saw_harmless_breakdown(const Breakdown& breakdown, Level level) {
    harmless_[static_cast<std::size_t>(level)] += breakdown.timed_out ? timeout_in_all : 1;
}

bool BreakdownWatch::has_given_up() const { return in_a_row_ >= most_in_a_row || in_all_ >= most_in_all; }

bool BreakdownWatch::has_given_up_on(Level level) const {
    return harmless_[static_cast<std::size_t>(level)] >= most_harmless;
}

std::string BreakdownWatch::advice() const {
    const auto mentions = [&](std::string_view phrase) { return last_.cause.find(phrase) != std::string::npos; };
    if (mentions(banner_phrase)) {
        return "`npm run` and `npm start` print a banner on stdout, where only responses belong. Use "
               "`npm run --silent`, which pnpm and yarn take too, or start the program directly.";
    }
    if (!has_answered_ && mentions(unread_stdin_phrase)) {
        return "The program never read its first request. If it was still starting, raise --start-timeout.";
    }
    if (last_.timed_out) {
        return std::string(
                   "A missing flush is the usual cause: end each response with a line feed, and flush stdout "
                   "at once. Read one line at a time, not to the end of input. If the program is only slow, raise ") +
               (has_answered_ ? "--timeout." : "--start-timeout.");
    }
    return "The program must read one request a line until its input ends, write exactly one line of JSON for each "
           "and flush it. Logs belong on stderr. Catch exceptions and answer with an error; for an operation that "
           "you lack, answer {\"error\":{\"code\":\"unsupported_op\"}}.";
}

}  // namespace sanki
