#include "properties/kernel/model/catalogue.hpp"

#include "properties/kernel/model/model.hpp"
#include "properties/kernel/model/planted.hpp"

namespace sanki {
namespace {

Level level_for(model::Shows shows) {
    if (shows == model::Shows::OutsidePlay) return Level::Advisory;
    return shows == model::Shows::InRefusals ? Level::Abi : Level::Required;
}

std::string answer_with(std::span<const std::size_t> indices, std::string_view request) {
    model::FaultSet faults;
    for (const std::size_t index : indices) faults.set(index);
    const model::Planting planting(faults);
    return model::answer(request);
}

}  // namespace

std::vector<Fault> model_faults() {
    std::vector<Fault> faults;
    for (std::size_t index = 0; index < model::fault_count; ++index) {
        const model::FaultEntry& fault = model::fault_at(index);
        const auto answer = [index](std::string_view request) { return answer_with({&index, 1}, request); };
        faults.push_back({.name = std::string(fault.name),
                          .rule = std::string(fault.rule),
                          .description = std::string(fault.description),
                          .level = level_for(fault.shows),
                          .answer = answer,
                          .needs_length = fault.shows == model::Shows::AtLength,
                          .as_switch = FaultSwitch{index, answer_with}});
    }
    return faults;
}

}  // namespace sanki
