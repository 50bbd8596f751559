#include "suite/live/scene_selection.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "suite/cases/reader.hpp"
#include "suite/relay/server.hpp"
#include "suite/support/text.hpp"

namespace sanki::live {
namespace {

std::vector<Pairing> chosen_pairings(const Selection& selection) {
    std::vector<Pairing> chosen;
    std::vector<std::string> names;
    for (const Variant first : variants) {
        for (const Variant second : variants) {
            const Pairing pairing{{first, second}};
            if (selection.has_pairing(names.emplace_back(name(pairing)))) chosen.push_back(pairing);
        }
    }
    or_throw(check_globs("--pairing", selection.pairings, names));
    return chosen;
}

std::vector<Scene> read_scenes(const std::filesystem::path& path) {
    std::vector<Scene> scenes;
    for (Case& saved : or_throw(load_cases(path))) {
        auto scene = parse_scene(saved.request);
        if (!scene)
            throw std::runtime_error(fmt::format("{}: {}: {}", path.string(), printable(saved.id), scene.error()));
        scene->id = std::move(saved.id);
        scene->note = std::move(saved.note);
        scene->level = saved.level;
        scene->rules = saved.rules.empty() ? rules_tested_by(scene->steps) : std::move(saved.rules);
        scenes.push_back(std::move(*scene));
    }
    return scenes;
}

}  // namespace

SceneSelection::SceneSelection(const RunOptions& options)
    : options_(&options), pairings_(chosen_pairings(options.selection)), probes_(live::probes(pairings_.front())) {
    std::vector<Scene> scenes;
    if (options.vectors_are_bundled && !options.vector_paths.empty()) {
        scenes = {probes_.stored,       probes_.pairing,        probes_.challenge,
                  probes_.past_pairing, probes_.past_challenge, probes_.attested};
        std::ranges::move(named_scenes(), std::back_inserter(scenes));
    }
    for (const auto& path : options.vectors_are_bundled ? std::vector<std::filesystem::path>{} : options.vector_paths)
        std::ranges::move(read_scenes(path), std::back_inserter(scenes));

    std::vector<std::string> ids;
    for (Scene& scene : scenes) {
        ids.push_back(scene.id);
        if (!admits(scene, ids.size() - 1)) continue;
        if (scene.is_probe) chosen_probes_.insert(scene.id);
        if (!scene.is_probe) written_.push_back({std::move(scene)});
    }
    for (const std::string& glob : options.selection.ids) {
        if (!options.generates || !may_match_generated_id(glob)) or_throw(check_globs("--id", {glob}, ids));
    }
}

std::vector<Item> SceneSelection::generated(std::uint64_t first, std::uint64_t count) const {
    std::vector<CaseNumber> numbers;
    for (const std::string& id : options_->selection.ids) {
        const auto number = parse_generated_id(id);
        if (number && first == 0) numbers.push_back(*number);
    }
    const bool are_spelt_out = std::ranges::any_of(
        options_->selection.ids, [](const std::string& id) { return parse_generated_id(id).has_value(); });
    for (std::uint64_t index = first; !are_spelt_out && index < first + count; ++index)
        numbers.push_back({options_->seed, index});

    std::vector<Item> items;
    for (const CaseNumber number : numbers) {
        Scene scene = generated_scene(number.seed, number.index, pairings_);
        scene.id = generated_id(number);
        if (admits(scene, number.index)) items.push_back({std::move(scene), Origin::Generated});
    }
    return items;
}

bool SceneSelection::admits(const Scene& scene, std::uint64_t ordinal) const {
    const Selection& selection = options_->selection;
    return selection.has_id(scene.id) && selection.has_any_rule(scene.rules) && selection.has_level(scene.level) &&
           selection.has_pairing(name(scene.variants)) && selection.shard.has(ordinal);
}

Wave wave_of(const Scene& scene) {
    if (scene.has(Act::Kill)) return Wave::Restarted;
    if (scene.has(Act::Drop)) return Wave::Dropped;
    const bool drops_a_read = std::ranges::count(scene.steps, "dropped", &Step::how) > 0;
    return drops_a_read || scene.past.plies.size() > relay::page_size ? Wave::Apart : Wave::Calm;
}

}  // namespace sanki::live
