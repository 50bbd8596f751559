#include "engine/position/perft.hpp"

#include <iostream>

#include "cli/command.hpp"
#include "engine/position/feen.hpp"

namespace sanki::cli {

Action define_perft(CLI::App& command) {
    const auto* feen = command.add_option("FEEN", "The position, in quotes")->required();
    const auto* depth = command.add_option("DEPTH", "Half-moves to look ahead")->required()->check(CLI::Range(0, 32));
    return [=] {
        const auto position = parse_feen(feen->as<std::string>());
        if (!position) throw std::runtime_error(describe(position.error()));
        std::cout << perft(*position, depth->as<unsigned>()) << '\n';
        return ExitStatus::Passed;
    };
}

}  // namespace sanki::cli
