#pragma once

#include "properties/kernel/generators/session/periods.hpp"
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

/// The timing mode and which player has the smaller key, in one field.
struct Keys {
    Byte stored{};

    constexpr Keys() = default;
    constexpr Keys(TimingMode timing, bool are_swapped) : stored(static_cast<int>(timing) + (are_swapped ? 4 : 0)) {}
    constexpr TimingMode timing() const { return Among<TimingMode>(stored); }
    constexpr bool are_swapped() const { return stored / 4 % 2 == 1; }
};

// Games that cross 2³¹, 2³² and a change in the number of digits, and games at both ends of the range.
inline constexpr std::int64_t start_of_today = 1'700'000'000;
inline constexpr std::int64_t start_before_2_31 = (std::int64_t{1} << 31) - 15;
inline constexpr std::int64_t start_before_2_32 = (std::int64_t{1} << 32) - 15;
inline constexpr std::int64_t start_near_the_limit = time_limit - 5000;
inline constexpr std::array<std::int64_t, 7> session_starts{
    1000, start_of_today, start_before_2_31, start_before_2_32, 9985, start_near_the_limit, 0};
inline constexpr std::array shared_id_lengths{0, 4, 8, 16, 29};

namespace choice {

struct Mode {
    static constexpr GameChoice kind = GameChoice::Mode;
    Keys keys{};
    OneOf<session_starts> start{};
    OneOf<shared_id_lengths> shared_id_bytes{};
    Byte order{};  ///< Of the lists of events; 0 for that of their making.
};

struct Period {
    static constexpr GameChoice kind = GameChoice::Period;
    PeriodFields period{};
};

}  // namespace choice

choice::Mode mode_of(const Plan& plan);

Terms build_terms(const Plan& plan, const Position& position, Publishing publishing);

}  // namespace sanki
