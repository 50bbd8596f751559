#pragma once

#include "properties/kernel/generators/session_plan.hpp"

namespace sanki {

// Keys and ids that read well in a report.
inline constexpr std::uint8_t session_byte = 0x55;
inline constexpr std::uint8_t other_session_byte = 0x56;
inline constexpr std::uint8_t timestamper_byte = 0x63;
inline constexpr std::uint8_t stranger_byte = 0x77;

/// A key or id that is not `own`: the plain one filled with `byte`, or `own` with its last or its first byte changed.
template <class Bytes>
Bytes foreign_to(Bytes own, std::uint8_t byte, std::size_t likeness) {
    if (likeness % 3 == 0) return Bytes::filled(byte);
    (likeness % 3 == 1 ? own.bytes.back() : own.bytes.front()) ^= 1;
    return own;
}

enum class TimingMode : std::uint8_t {
    SelfTimed,
    Attested,
    AttestedByFirst,
    AttestedBySecond,
    Last = AttestedBySecond
};

/// A valid period (CLOCK-2), from the values of a `Period` choice.
Period period_of(const Choice& choice);

/// Appends the `Period` choices of a time control, of kind `kind`.
void draw_time_control(Random& random, std::uint8_t kind, Plan& plan);

/// The values of the plan's `Mode` choice.
Choice mode_of(const Plan& plan);

Terms build_terms(const Plan& plan, const Position& position, Publishing publishing);

}  // namespace sanki
