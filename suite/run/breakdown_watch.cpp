#include "suite/run/breakdown_watch.hpp"

namespace sanki {
namespace {

// Timeouts weigh more than restarts: a run ends at 5 restarts or 3 timeouts in a row, and at 100 or 10 in all.
constexpr unsigned most_in_a_row = 5;
constexpr unsigned timeout_in_a_row = 2;
constexpr unsigned most_in_all = 100;
constexpr unsigned timeout_in_all = 10;
constexpr unsigned most_harmless = 30;

}  // namespace

void BreakdownWatch::saw_breakdown(const Breakdown& breakdown) {
    last_timed_out_ = breakdown.timed_out;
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
    if (last_timed_out_) {
        return "A missing flush is the usual cause: end each response with a line feed, and flush stdout at once. "
               "Read one line at a time, not to the end of input. If the program is only slow, raise --timeout.";
    }
    return "The program must read one request a line until its input ends, write exactly one line of JSON for each "
           "and flush it. Logs belong on stderr. Catch exceptions and answer with an error; for an operation that "
           "you lack, answer {\"error\":{\"code\":\"unsupported_op\"}}.";
}

}  // namespace sanki
