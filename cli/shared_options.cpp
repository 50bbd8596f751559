#include "cli/shared_options.hpp"

#include <random>
#include <thread>

#include "suite/support/location.hpp"
#include "suite/support/text.hpp"

namespace sanki::cli {

CLI::Option* add_natural(CLI::App& command, const std::string& flag, std::uint64_t& number, const std::string& help) {
    const auto store = [&number, flag](const std::string& text) {
        const auto parsed = parse_natural(text);
        if (!parsed) throw CLI::ValidationError(flag, "expected a whole number below 2^64, not " + printable(text));
        number = *parsed;
    };
    return command.add_option_function<std::string>(flag, store, help)->type_name("N");
}

CLI::Option* add_list(CLI::App& command, const std::string& flag, std::vector<std::string>& list,
                      const std::string& help) {
    return command.add_option(flag, list, help)->allow_extra_args(false)->delimiter(',');
}

void add_seed(CLI::App& command, std::uint64_t& seed) {
    seed = std::random_device()();
    add_natural(command, "--seed", seed, "What the generated cases depend on (default: fresh)");
}

void add_jobs(CLI::App& command, unsigned& jobs) {
    jobs = std::max(1U, std::thread::hardware_concurrency());
    command.add_option("-j,--jobs", jobs, "Cases at a time (default: the cores)")
        ->type_name("N")
        ->check(CLI::Range(1, 1024).description(""));
}

void add_case_filters(CLI::App& command, Selection& selection) {
    add_list(command, "--level", selection.levels, "Only these levels: required, abi, advisory")->type_name("LEVEL");
    add_list(command, "--op", selection.operations, "Only these operations")->type_name("GLOB");
    add_list(command, "--pairing", selection.pairings, "Only these pairings, such as chess/chess")->type_name("GLOB");
}

void Sources::add_to(CLI::App& command) {
    command.add_option("--only", only, "Run one half")->type_name("")->check(CLI::IsMember({"vectors", "properties"}));
    command.add_option("--vectors", vectors, "A file or folder of cases, in place of the built-in ones; - is stdin")
        ->allow_extra_args(false)
        ->type_name("PATH");
}

std::vector<std::filesystem::path> Sources::vector_paths() const {
    if (only == "properties" && !vectors.empty()) throw std::runtime_error("--only properties excludes --vectors");
    if (only == "properties") return {};
    if (vectors.empty()) return {or_throw(find_data("vectors"))};
    return {vectors.begin(), vectors.end()};
}

}  // namespace sanki::cli
