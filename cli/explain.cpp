#include "suite/explain/explain.hpp"

#include <iostream>

#include "cli/command.hpp"
#include "cli/told_options.hpp"

namespace sanki::cli {

Action define_explain(CLI::App& command) {
    const auto* subject =
        command
            .add_option("ID-OR-FILE",
                        "A vector's id or a pattern of ids, or a file of cases, requests or signed events; - is stdin")
            ->required();
    const auto told = std::make_shared<ToldOptions>();
    told->add_to(command);
    return [=] {
        or_throw(explain(subject->as<std::string>(), std::cout, told->resolve()));
        return ExitStatus::Passed;
    };
}

}  // namespace sanki::cli
