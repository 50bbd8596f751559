#include "suite/live/scenes/script.hpp"

#include "engine/session/session.hpp"
#include "suite/live/scenes/catalogue.hpp"
#include "suite/systems/kernel/authoring/heading.hpp"

namespace sanki::live {

Draft::Draft(std::string id, std::string_view rules, std::string note)
    : scene{.id = std::move(id), .note = std::move(note)} {
    for (const std::string_view rule : authoring::words(rules)) scene.rules.emplace_back(rule);
    after(line_to(Status::Checkmate), 3);
}

Draft& Draft::after(const Line& line, std::size_t length, double pace) {
    scene.variants = line.variants;
    scene.past = past_of(line, length, pace);
    scene.seat = opponent(seat_after(length));
    return *this;
}

Draft& Draft::client_on_move() {
    scene.seat = opponent(scene.seat);
    return *this;
}

Draft& Draft::seconds_left(std::int64_t seconds) {
    scene.past.seconds_left = seconds;
    return *this;
}

Draft& Draft::last_move_offers_draw() {
    scene.past.plies.back().draw = true;
    return *this;
}

Draft& Draft::starting(Start start) {
    scene.start = start;
    return *this;
}

Draft& Draft::attested() {
    scene.attested = true;
    return *this;
}

Draft& Draft::controlled() {
    scene.needs_control = true;
    return *this;
}

Draft& Draft::advisory() {
    scene.level = Level::Advisory;
    return *this;
}

Draft& Draft::takes(std::vector<Step> steps) {
    scene.steps = std::move(steps);
    return *this;
}

std::vector<Scene> Script::scenes() const {
    std::vector<Scene> scenes;
    scenes.reserve(drafts_.size());
    for (const Draft& draft : drafts_) scenes.push_back(draft.scene);
    return scenes;
}

std::vector<Scene> named_scenes() {
    Script script;
    write_publishing(script);
    write_believing(script);
    write_misbehaving(script);
    return script.scenes();
}

Probes probes(Pairing variants) {
    using namespace steps;
    const auto probe = [&](const char* id, const char* rules, Start start, std::size_t played, const char* note) {
        Draft draft(id, rules, note);
        draft.after(opening_line(variants, played), played).client_on_move().starting(start).takes({found(), answer});
        draft.scene.is_probe = true;
        // As old as any past of another scene, since a client may look back only so far.
        if (is_backdated(start)) draft.scene.past.time_control = {{Seconds{10'800}, Seconds{10}, {}}};
        if (is_backdated(start)) draft.scene.past.age = 7200;
        return draft.scene;
    };
    Probes all{
        probe("start/stored", "LIVE-13 RELAY-3", Start::PastPairing, 2, "It finds a game from before it connected."),
        probe("start/pairing", "LIVE-3", Start::Pairing, 0, "It plays a game that a Pairing founds."),
        probe("start/challenge", "LIVE-3", Start::Challenge, 0, "It accepts a Direct Challenge, and plays."),
        probe("start/pairing-with-a-past", "LIVE-3", Start::PastPairing, 3, "It takes up a paired game in mid-play."),
        probe("start/challenge-with-a-past", "LIVE-3", Start::PastChallenge, 2,
              "It takes up a game that was accepted under its key."),
        probe("start/attested", "LIVE-3", Start::Any, 0, "It plays an attested game."),
    };
    all.stored.past.age = 1200;
    all.stored.steps.insert(all.stored.steps.begin(), restart);
    all.attested.attested = true;
    return all;
}

}  // namespace sanki::live
