#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <iostream>
#include <map>

#include "cli/command.hpp"

namespace sanki::cli {
namespace {

/// Every initial FEEN starts with a dash, and would be taken for an option.
std::vector<const char*> with_feen_as_positional(std::vector<const char*> arguments) {
    const bool has_feen = arguments.size() > 2 && std::string_view(arguments[1]) == "perft" &&
                          std::string_view(arguments[2]).find('/') != std::string_view::npos;
    if (has_feen) arguments.insert(arguments.begin() + 2, "--");
    return arguments;
}

/// The one option whose value may be left out is declared with a value, and gets an empty one here.
std::vector<const char*> with_list_file_given(std::vector<const char*> arguments) {
    const auto option = std::find(arguments.begin(), arguments.end(), std::string_view("--write-known-failures"));
    if (option != arguments.end() && (option + 1 == arguments.end() || *option[1] == '-'))
        arguments.insert(option + 1, "");
    return arguments;
}

/// A command that has a positional named COMMAND gets the words after `--` as they are: the parser would split
/// `[a,b]`, drop `[]`, and take no words at all for no COMMAND. Gives the arguments that are left to parse.
std::vector<const char*> with_command_handed_over(CLI::App& app, std::vector<const char*> arguments) {
    const auto dashes = std::find(arguments.begin(), arguments.end(), std::string_view("--"));
    if (dashes == arguments.end()) return arguments;
    for (CLI::App* command : app.get_subcommands([&](CLI::App* one) { return one->check_name(arguments[1]); })) {
        CLI::Option* words = command->get_option_no_throw("COMMAND");
        if (words == nullptr) continue;
        if (dashes + 1 == arguments.end() || *dashes[1] == '\0')
            throw std::runtime_error("there is no command after --");
        words->allow_extra_args(false)->add_result(std::vector<std::string>(dashes + 1, arguments.end()));
        return {arguments.begin(), dashes};
    }
    return arguments;
}

/// Otherwise the first file to be opened would take a closed stream's place, and receive what is written to it.
void occupy_closed_streams() {
    int descriptor = 0;
    do {
        descriptor = open("/dev/null", O_RDONLY);
    } while (descriptor >= 0 && descriptor <= STDERR_FILENO);
    close(descriptor);
}

ExitStatus run_program(int argc, char** argv) {
    CLI::App app("The conformance suite for Sanki.", "sanki");
    app.set_version_flag("--version", SANKI_VERSION);
    app.require_subcommand(1);
    std::map<const CLI::App*, Action> actions;
    const auto add = [&](const char* name, const char* summary, Action (*define)(CLI::App&)) {
        CLI::App* command = app.add_subcommand(name, summary);
        actions[command] = define(*command);
    };
    add("check", "Test an implementation: vectors, then generated cases", define_check);
    add("live", "Test a running client, as its relay and its opponent", define_live);
    add("serve", "Answer one request a line, on stdin and stdout", define_serve);
    add("generate", "Write fresh cases with the right answers, as JSON Lines", define_generate);
    add("verify", "Judge signed games, from their relay or from a dump", define_verify);
    add("fetch", "Save signed games from a relay as a dump", define_fetch);
    add("explain", "Show the board, the timeline, and why each event counted or did not", define_explain);
    add("faults", "Show which laws and vectors catch each planted fault", define_faults);
    add("vectors", "List, write or pack the golden vectors", define_vectors);
    add("perft", "Count the leaves of the legal move tree", define_perft);

    try {
        const auto arguments =
            with_list_file_given(with_feen_as_positional(with_command_handed_over(app, {argv, argv + argc})));
        app.parse(static_cast<int>(arguments.size()), arguments.data());
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? ExitStatus::Passed : ExitStatus::CouldNotRun;
    }
    return actions.at(app.get_subcommands().front())();
}

}  // namespace
}  // namespace sanki::cli

int main(int argc, char** argv) {
    try {
        sanki::cli::occupy_closed_streams();
        const sanki::cli::ExitStatus status = sanki::cli::run_program(argc, argv);
        if (!std::cout.flush()) throw std::runtime_error("cannot write to stdout");
        return static_cast<int>(status);
    } catch (const std::exception& error) {
        std::cerr << "sanki: " << error.what() << '\n';
        return static_cast<int>(sanki::cli::ExitStatus::CouldNotRun);
    }
}
