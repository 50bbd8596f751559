#include "suite/systems/kernel/explanation/phrases.hpp"

#include <fmt/format.h>

#include "engine/abi/error.hpp"

namespace sanki::phrases {

std::string of(Reason reason) { return fmt::format("{} ({})", reason.text, reason.rule); }

std::string of(Move move) {
    const std::string content = to_content(move);
    const std::size_t start = content.rfind(',') + 2;
    const std::string actor = move.actor == Actor::Null ? "" : content.substr(start, content.size() - start - 2);
    if (!move.from) return fmt::format("{}*{}", actor, name(move.to));
    return fmt::format("{}-{}{}{}", name(*move.from), name(move.to), actor.empty() ? "" : "=", actor);
}

std::string of(const EventId& id) {
    const std::string hex = id.hex();
    return fmt::format("{}..{}", hex.substr(0, 6), hex.substr(hex.size() - 4));
}

std::string of(const Claim& claim) {
    return fmt::format("{} {}/{}", claim.status, claim.scores[Seat::First], claim.scores[Seat::Second]);
}

std::string of(const TimeControl& control) {
    constexpr std::size_t most_shown = 8;
    std::string text;
    for (const Period& period : std::span(control).first(std::min(control.size(), most_shown))) {
        text += fmt::format("{}{} s", text.empty() ? "" : ", then ", period.duration.count());
        if (period.increment) text += fmt::format(" + {} s", period.increment->count());
        if (period.plies) text += " for " + of_plies(*period.plies);
    }
    return control.size() > most_shown ? fmt::format("{}, and {} more", text, control.size() - most_shown) : text;
}

std::string of(const Clock& clock, const TimeControl& control) {
    const std::string remaining = fmt::format("{} s", clock.remaining.count());
    const bool one_bank = control.size() == 1 && !control[0].plies && clock.period == 0;
    return one_bank ? remaining
                    : fmt::format("{} in period {} after {}", remaining, clock.period, of_plies(clock.plies_in_period));
}

std::string of_content(std::string_view content) {
    const auto move = parse_move(content);
    return move && to_content(*move) == content ? of(*move) : abi::excerpt(content);
}

std::string of_plies(std::int64_t count) { return fmt::format("{} {}", count, count == 1 ? "Ply" : "Plies"); }

}  // namespace sanki::phrases
