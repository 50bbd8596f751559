#pragma once

#include <cstdint>
#include <vector>

#include "suite/live/scene.hpp"

namespace sanki::live {

/// The scenes that find out how the client starts a game.
struct Probes {
    Scene stored;  ///< A game that is on the relay before the client first starts.
    Scene pairing;
    Scene challenge;
    Scene past_pairing;
    Scene past_challenge;
    Scene attested;
};

Probes probes(Pairing variants);

/// The rest of the named scenes. Their ids are stable.
std::vector<Scene> named_scenes();

/// A signable plan as the past, and drawn steps. `pairings` is not empty.
Scene generated_scene(std::uint64_t seed, std::uint64_t index, const std::vector<Pairing>& pairings);

/// Scenes that each have less than this one: a shorter or plainer past, or fewer or plainer steps. The boldest come
/// first.
std::vector<Scene> simpler_scenes(const Scene& scene);

/// The rules that a scene's steps put to the test, those of the last step first.
std::vector<std::string> rules_tested_by(const std::vector<Step>& steps);

}  // namespace sanki::live
