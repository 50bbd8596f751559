#include "suite/live/abilities.hpp"

#include <algorithm>

#include "suite/relay/server.hpp"

namespace sanki::live {

Result<Start> Abilities::start_for(const Scene& scene) const {
    const auto because = [](const char* reason) { return tl::unexpected<std::string>(reason); };
    if (scene.needs_control && !is_controlled) return because("only --controlled shows what they test");
    if (scene.has(Act::Kill) && !can_be_restarted) return because("a client that was started by hand is not restarted");
    if (scene.is_probe && scene.start != Start::Any) return scene.start;
    const bool only_watches = !scene.has(Act::Settle) && !scene.has(Act::Answer);
    if (scene.attested && !plays_attested && !scene.is_probe && !only_watches)
        return because("it takes up no attested game");
    if (scene.start != Start::Any) {
        if (starts.contains(scene.start) || (is_backdated(scene.start) && starts.contains(Start::Pairing)))
            return scene.start;
        return because("it does not take up games that start in this way");
    }

    const std::string& oddity = std::ranges::find(scene.steps, Act::Found, &Step::act)->how;
    for (const Start start : {Start::PastPairing, Start::PastChallenge, Start::Pairing, Start::Challenge}) {
        if (!starts.contains(start) || (scene.attested && is_backdated(start))) continue;
        // No client could page through a second that holds more than a page.
        if (!is_backdated(start) && (scene.past.plies.size() > relay::page_size * 3 / 4 || oddity == "start-at"))
            return because("it takes up no game with a backdated past");
        // It would not sign such a Game Session, but may yet be shown one.
        return start == Start::Challenge && !oddity.empty() ? Start::Pairing : start;
    }
    return because("no game could be played");
}

}  // namespace sanki::live
