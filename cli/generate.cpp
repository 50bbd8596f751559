#include "suite/run/generate.hpp"

#include <iostream>

#include "cli/shared_options.hpp"
#include "suite/cases/writer.hpp"
#include "suite/systems/registry.hpp"

namespace sanki::cli {

Action define_generate(CLI::App& command) {
    struct Arguments {
        std::uint64_t seed = 0;
        std::uint64_t count = 1000;
        Selection selection;
    };
    const auto given = std::make_shared<Arguments>();
    add_seed(command, given->seed);
    add_natural(command, "--count", given->count, "Cases to write (default: 1000)");
    add_case_filters(command, given->selection);
    return [given] {
        or_throw(generate_cases(registrations(), given->selection, given->seed, given->count, [](const Case& made) {
            return static_cast<bool>(std::cout << to_json_line(made) << '\n');
        }));
        if (!std::cout.flush()) throw std::runtime_error("cannot write to stdout");
        return ExitStatus::Passed;
    };
}

}  // namespace sanki::cli
