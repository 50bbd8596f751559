#include "suite/run/spectrum.hpp"

#include <functional>

namespace sanki {

std::size_t MarkHash::operator()(const Mark& mark) const {
    const std::hash<std::string_view> hash;
    return (((((hash(mark.rule) * 31) + hash(mark.op)) * 31) + mark.circumstance.size()) * 31) + mark.part.size() +
           (std::size_t{mark.detail} << 16);
}

void Spectrum::add_pass(const std::string& op, const Grounds& upheld, const std::string& tested, double weight) {
    if (!tested.empty()) passes_[{tested}] += weight;
    Grounds anywhere;
    anywhere.add_indirect(upheld);
    for (const Ground& ground : anywhere) passes_[Mark::of(op, ground)] += weight;
    for (const Ground& ground : upheld) {
        if (!ground.is_indirect) passes_[Mark::of(op, ground)] += weight;
    }
}

double Spectrum::passes_with(const Mark& mark) const {
    const auto found = passes_.find(mark);
    return found == passes_.end() ? 0 : found->second;
}

}  // namespace sanki
