#pragma once

namespace sanki {

/// The far ends of the runner's channels to one program.
struct SupervisorEnds {
    int input;
    int output;
    int errors;
    int lifeline;     ///< Ends when the runner lets go or dies; carries the program's wait status back.
    int start_error;  ///< Carries an errno if the program cannot start, and otherwise just ends.
};

/// Turns a freshly forked process into the supervisor of one program: it starts the program and, when either the
/// program or the lifeline ends, kills everything that the program started. A runner that is killed cannot do that
/// itself. The fork may come from a threaded process, so this only makes system calls.
[[noreturn]] void supervise(char* const* argv, const SupervisorEnds& ends);

}  // namespace sanki
