#include <algorithm>

#include "suite/live/scenes/catalogue.hpp"

namespace sanki::live {
namespace {

/// Without these a scene would judge nothing, or judge it too early.
bool is_scaffolding(Act act) { return act == Act::Found || act == Act::Release || act == Act::Settle; }

bool is_a_disturbance(const Step& step) {
    return step.act == Act::Inject || step.act == Act::Premove || (step.act >= Act::Crowd && step.act <= Act::Kill);
}

Step plain(Step step) {
    if (step.act == Act::Move || step.act == Act::Conclude) return {.act = step.act};
    return step;
}

/// Keeps whose move it is.
void cut_past(Scene& scene, std::int64_t last_step) {
    std::erase_if(scene.past.plies, [&](const PastPly& ply) {
        return ply.step > last_step - (scene.seat == Seat::First && ply.seat == Seat::Second ? 1 : 0);
    });
}

}  // namespace

std::vector<Scene> simpler_scenes(const Scene& scene) {
    std::vector<Scene> simpler;
    const std::string original = to_request(scene);
    const auto offer = [&](const auto& simplify) {
        Scene candidate = scene;
        simplify(candidate);
        if (!candidate.has(Act::Hold))
            std::erase_if(candidate.steps, [](const Step& step) { return step.act == Act::Release; });
        candidate.rules = rules_tested_by(candidate.steps);
        const std::string request = to_request(candidate);
        const auto is_same = [&](const Scene& other) { return to_request(other) == request; };
        if (request != original && std::ranges::none_of(simpler, is_same)) simpler.push_back(std::move(candidate));
    };
    const auto forget_past = [](Scene& candidate) {
        cut_past(candidate, candidate.seat == Seat::First ? 1 : 0);
        candidate.past.time_control = Past{}.time_control;
        for (PastPly& ply : candidate.past.plies) ply.at = 0;
    };

    // A round takes real time, so the first candidates each keep one step's oddity and nothing else.
    const std::size_t count = scene.steps.size();
    for (const bool keeps_past : {false, true}) {
        for (std::size_t kept = count + 1; kept-- > 0;) {
            offer([&](Scene& candidate) {
                if (!keeps_past) forget_past(candidate);
                candidate.steps.clear();
                for (std::size_t place = 0; place < count; ++place) {
                    const Step& step = scene.steps[place];
                    if (place == kept) candidate.steps.push_back(step);
                    if (place != kept && (!is_a_disturbance(step) || step.act == Act::Release))
                        candidate.steps.push_back(plain(step));
                }
            });
        }
    }
    offer(forget_past);
    offer([](Scene& candidate) { cut_past(candidate, std::ssize(candidate.past.plies) / 4); });
    for (std::size_t place = count; place-- > 0;) {
        if (is_scaffolding(scene.steps[place].act)) continue;
        offer([&](Scene& candidate) {
            candidate.steps.erase(candidate.steps.begin() + static_cast<std::ptrdiff_t>(place));
        });
    }
    return simpler;
}

}  // namespace sanki::live
