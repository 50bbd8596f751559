#include "fuzz/outside.hpp"

#include <cstdio>
#include <cstdlib>
#include <nlohmann/json.hpp>
#include <set>

#include "engine/abi/kernel.hpp"
#include "fuzz/oracle.hpp"
#include "properties/harness/json.hpp"
#include "properties/kernel/generators/session/events.hpp"
#include "suite/fuzzing/inputs.hpp"
#include "suite/process/child_process.hpp"
#include "suite/support/text.hpp"

namespace sanki::fuzz {
namespace {

class OutsideProgram {
  public:
    /// Settles which operations it supports, on a session of one invocation and one Conclusion.
    explicit OutsideProgram(const char* command) : program_({"sh", "-c", command}) {
        const SessionCase simple = build_session({choice::Invocation{}, choice::Conclusion{}});
        for (std::size_t index = 0; index < count_session_requests(simple); ++index) {
            const abi::Request request = session_request(simple, index);
            const Reply reply = program_.ask(abi::encode_request(request));
            if (!reply) give_up(account_of(reply.error()));
            if (error_code(parse_json(*reply)) != "unsupported_op") supported_.insert(request.index());
        }
        if (supported_.empty()) give_up("the program supports none of the operations on sessions");
    }

    void expect_agrees(const abi::Request& request) {
        const std::string text = abi::encode_request(request);
        if (!supported_.contains(request.index()) || !program_.can_carry(text)) return;
        const Reply reply = program_.ask(text);
        if (!reply) throw Discrepancy(account_of(reply.error()) + "\nrequest: " + printable(text));
        expect_agreement(text, abi::answer(text).value_or(""), *reply);
    }

  private:
    static std::string account_of(const Breakdown& breakdown) {
        return breakdown.cause +
               (breakdown.stderr_tail.empty() ? "" : "\nits stderr: " + printable(breakdown.stderr_tail));
    }

    /// No input is to blame, so none is saved.
    [[noreturn]] static void give_up(const std::string& cause) {
        std::fprintf(stderr, "SANKI_FUZZ_COMMAND: %s\n", cause.c_str());
        std::_Exit(2);
    }

    ChildProcess program_;
    std::set<std::size_t> supported_;
};

}  // namespace

void expect_outside_program_agrees(const SessionCase& built) {
    static const char* const command = std::getenv("SANKI_FUZZ_COMMAND");
    if (command == nullptr || *command == '\0') return;
    static OutsideProgram program(command);
    for (std::size_t index = 0; index < count_session_requests(built); ++index) {
        program.expect_agrees(session_request(built, index));
    }
}

}  // namespace sanki::fuzz
