#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <utility>

namespace sanki {

/// An option, and how often it is picked in relation to the others.
template <class Option>
struct Weighted {
    Option option;
    unsigned weight;
};

/// SplitMix64. The standard distributions differ between libraries, and a seed must mean the same everywhere.
/// Draw at most once among the arguments of a call: compilers evaluate them in different orders.
class Random {
  public:
    explicit constexpr Random(std::uint64_t seed) : state_(seed) {}

    constexpr std::uint64_t next() {
        std::uint64_t mixed = state_ += 0x9E3779B97F4A7C15;
        mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9;
        mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB;
        return mixed ^ (mixed >> 31);
    }
    /// From 0 to `count` - 1.
    constexpr std::size_t below(std::size_t count) { return static_cast<std::size_t>(next() % count); }
    /// From `low` to `high`, both included.
    constexpr int between(int low, int high) { return low + static_cast<int>(below(high - low + 1)); }
    constexpr std::uint8_t byte() { return static_cast<std::uint8_t>(next()); }
    template <std::size_t count>
    constexpr std::array<std::uint8_t, count> bytes() {
        std::array<std::uint8_t, count> drawn{};
        for (std::uint8_t& each : drawn) each = byte();
        return drawn;
    }
    constexpr bool percent(unsigned chance) { return below(100) < chance; }

    /// Each option is as likely as its weight: `pick<Theme>({{Theme::Race, 22}, {Theme::Clock, 15}})`.
    template <class Option>
    constexpr Option pick(std::initializer_list<Weighted<Option>> options) {
        unsigned total = 0;
        for (const auto& each : options) total += each.weight;
        auto picked = options.begin();
        for (std::size_t left = below(total); left >= picked->weight; ++picked) left -= picked->weight;
        return picked->option;
    }
    /// Every option is as likely as any other.
    template <class Range>
    constexpr auto pick(const Range& options) {
        return std::begin(options)[below(std::size(options))];
    }
    template <class Range>
    constexpr void shuffle(Range& range) {
        for (std::size_t size = std::size(range); size > 1; --size) std::swap(range[size - 1], range[below(size)]);
    }

  private:
    std::uint64_t state_;
};

}  // namespace sanki
