#include <unistd.h>

#include "cli/command.hpp"
#include "properties/kernel/model/model.hpp"
#include "suite/process/line_server.hpp"
#include "suite/support/text.hpp"
#include "suite/systems/registry.hpp"

namespace sanki::cli {

Action define_serve(CLI::App& command) {
    auto* fault = command.add_option("--fault", "Answer with this planted fault; `sanki faults --list` names them")
                      ->type_name("NAME");
    const auto* plain = command.add_flag("--model")
                            ->description("Answer the thirteen kernel operations with the second implementation")
                            ->excludes(fault);
    return [=] {
        const auto name = fault->as<std::string>();
        const Answerer right = plain->empty() ? reference_answer : model::answer;
        const Answerer answer = fault->empty() ? right : faulty_answerer(name);
        if (!answer) {
            throw std::runtime_error("no planted fault is named " + printable(name) + "; see `sanki faults --list`");
        }
        serve_lines(answer, STDIN_FILENO, STDOUT_FILENO);
        return ExitStatus::Passed;
    };
}

}  // namespace sanki::cli
