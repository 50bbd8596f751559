#include "properties/kernel/generators/session/terms.hpp"

#include <algorithm>

namespace sanki {

Period period_of(const Choice& choice) {
    constexpr std::array<std::int64_t, 12> durations{
        600, 60, 10, 1, 2, 5, 30, 300, 86'400, 0, std::int64_t{1} << 32, time_limit - 1};
    constexpr std::array<std::int64_t, 8> increments{3, 0, 1, 10, 30, 100, std::int64_t{1} << 31, time_limit - 1};
    constexpr std::array<std::int64_t, 6> quotas{1, 2, 3, 4, 40, count_limit - 1};
    const Seconds duration{option(durations, choice.values[1])};
    const Seconds increment{option(increments, choice.values[2])};
    switch (choice.values[0] % 4) {
        case 0: return {std::max(duration, Seconds{1}), std::nullopt, std::nullopt};
        case 1: return {std::max(duration, Seconds{1}), increment, std::nullopt};
        case 2: return {duration, increment, option(quotas, choice.values[3])};
        default: return {Seconds{0}, increment, option(quotas, choice.values[3])};
    }
}

void draw_time_control(Random& random, std::uint8_t kind, Plan& plan) {
    for (int periods = 1 + random.weighted({40, 35, 20, 5}); periods > 0; --periods) {
        Choice& period = plan.emplace_back(choose(kind, random.weighted({25, 35, 28, 12})));
        period.values[1] = random.weighted({6, 10, 10, 3, 3, 5, 8, 4, 2, 2, 1, 1});
        period.values[2] = random.weighted({14, 8, 5, 12, 8, 5, 1, 1});
        period.values[3] = random.weighted({12, 14, 8, 3, 2, 1});
    }
}

Choice mode_of(const Plan& plan) {
    const auto found = std::ranges::find(plan, GameChoice::Mode, [](const Choice& choice) { return kind_of(choice); });
    return found == plan.end() ? Choice{} : *found;
}

Terms build_terms(const Plan& plan, const Position& position, Publishing publishing) {
    // Games that cross 2³¹, 2³² and a change in the number of digits, and games at both ends of the range.
    constexpr std::array<std::int64_t, 7> starts{
        1000, 1'700'000'000, (std::int64_t{1} << 31) - 15, (std::int64_t{1} << 32) - 15, 9985, time_limit - 5000, 0};
    const Choice mode = mode_of(plan);
    Terms terms;
    terms.id = EventId::filled(session_byte);
    terms.players = {{PublicKey::filled(0x0a), PublicKey::filled(0x14)}};
    // Nothing may hang on which player has the smaller key.
    if (mode.values[0] / 4 % 2 == 1) std::swap(terms.players[Seat::First], terms.players[Seat::Second]);
    switch (member<TimingMode>(mode.values[0])) {
        case TimingMode::SelfTimed: break;
        case TimingMode::Attested: terms.timestamper = PublicKey::filled(timestamper_byte); break;
        case TimingMode::AttestedByFirst: terms.timestamper = terms.players[Seat::First]; break;
        case TimingMode::AttestedBySecond: terms.timestamper = terms.players[Seat::Second]; break;
    }
    for (const Choice& choice : plan) {
        if (kind_of(choice) == GameChoice::Period) terms.time_control.push_back(period_of(choice));
    }
    if (terms.time_control.empty()) terms.time_control.push_back(period_of({}));
    terms.position = position;
    terms.start = instant(starts[publishing == Publishing::Signable ? 1 : mode.values[1] % starts.size()]);
    return terms;
}

}  // namespace sanki
