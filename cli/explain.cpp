#include "suite/explain/explain.hpp"

#include <iostream>

#include "cli/command.hpp"
#include "cli/told_options.hpp"
#include "suite/fuzzing/targets.hpp"

namespace sanki::cli {

Action define_explain(CLI::App& command) {
    const auto* subject =
        command
            .add_option("ID-OR-FILE",
                        "A vector's id or a pattern of ids, or a file of cases, requests or signed events; - is stdin")
            ->required();
    const auto* target =
        command.add_option("--target", "Read the file as an input of this fuzz target, if its path does not show that")
            ->check(CLI::IsMember(std::vector<std::string>(fuzz::target_names.begin(), fuzz::target_names.end())));
    const auto told = std::make_shared<ToldOptions>();
    told->add_to(command);
    return [=] {
        const auto name = subject->as<std::string>();
        or_throw(*target ? explain_fuzz_input(name, target->as<std::string>(), std::cout)
                         : explain(name, std::cout, told->resolve()));
        return ExitStatus::Passed;
    };
}

}  // namespace sanki::cli
