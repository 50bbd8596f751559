#include "properties/model/catalogue.hpp"

#include "properties/model/model.hpp"
#include "properties/model/planted.hpp"

namespace sanki {
namespace {

Level level_for(model::Shows shows) {
    if (shows == model::Shows::OutsidePlay) return Level::Advisory;
    return shows == model::Shows::InRefusals ? Level::Abi : Level::Required;
}

}  // namespace

std::vector<Fault> model_faults() {
    std::vector<Fault> faults;
    for (std::size_t index = 0; index < model::flaw_count; ++index) {
        const model::Flaw& flaw = model::flaw_at(index);
        const auto answer = [index](std::string_view request) {
            const model::Planting planting(index);
            return model::answer(request);
        };
        faults.push_back({.name = std::string(flaw.name),
                          .rule = std::string(flaw.rule),
                          .description = std::string(flaw.description),
                          .level = level_for(flaw.shows),
                          .answer = answer,
                          .needs_length = flaw.shows == model::Shows::AtLength});
    }
    return faults;
}

}  // namespace sanki
