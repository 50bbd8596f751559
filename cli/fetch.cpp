#include <iostream>

#include "cli/game_options.hpp"
#include "suite/support/text.hpp"
#include "suite/verify/saved_dump.hpp"
#include "suite/verify/wording.hpp"

namespace sanki::cli {
namespace {

struct FetchArguments {
    std::vector<std::string> subjects;
    RelayOptions relays;
    std::string output = "-";
};

ExitStatus fetch(const FetchArguments& given) {
    const nostr::Sources sources = or_throw(nostr::sort_sources(given.subjects, given.relays.urls));
    if (!sources.files.empty())
        throw std::runtime_error("expected a game (nevent1…, note1… or hex) or a player (npub1…), not " +
                                 printable(sources.files.front()));
    nostr::SavedDump saved;
    const nostr::Dump dump = given.relays.read(sources, 1, [&](const nostr::Event& event) { saved.add(event); });
    const nostr::Inquiry inquiry{.games = sources.wanted};
    const nostr::Verification verification(dump, inquiry);
    or_throw(verification.check_found());
    for (const std::string& caution : cautions_on(verification)) std::cerr << "sanki: " << caution << '\n';
    const bool is_complete = verification.gaps().empty();
    if (!is_complete && !is_stream(given.output)) {
        std::cerr << "sanki: " << printable(given.output) << " was not written\n";
        return ExitStatus::Wrong;
    }
    if (const std::size_t dropped = saved.keep_to_timing_relays(dump); dropped > 0)
        std::cerr << "sanki: left out " << counted(dropped, "event") << " that the timing relay did not send\n";
    or_throw(write_output(given.output, saved.supersedes(), saved.text(dump)));
    if (!is_stdout(given.output))
        std::cout << "Saved " << counted(saved.size(), "event") << " in " << printable(given.output) << ".\n";
    return is_complete ? ExitStatus::Passed : ExitStatus::Wrong;
}

}  // namespace

Action define_fetch(CLI::App& command) {
    const auto given = std::make_shared<FetchArguments>();
    command
        .add_option("GAME-OR-PLAYER", given->subjects, "nevent1…, note1… or an event id in hex; npub1… for a player")
        ->type_name("")
        ->required();
    given->relays.add_to(command);
    command.add_option("-o,--output", given->output, "Where the dump goes (default: stdout)")->type_name("FILE");
    return [given] { return fetch(*given); };
}

}  // namespace sanki::cli
