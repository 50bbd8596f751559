// Plays the contents given as arguments in a game of chess against ōgi, and prints each position.
#include "engine/position/play.hpp"

#include <iostream>

#include "engine/position/feen.hpp"

int main(int argc, char** argv) {
    sanki::Position position = sanki::initial_position({sanki::Variant::Chess, sanki::Variant::Ogi});
    for (int index = 1; index < argc; ++index) {
        const auto applied = sanki::apply_content(position, argv[index]);
        if (!applied) {
            std::cerr << argv[index] << ": " << "refused by " << reason_for(applied.error()).rule << '\n';
            return 1;
        }
        position = applied->position;
        std::cout << sanki::to_feen(position) << '\n';
    }
}
