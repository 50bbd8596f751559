#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <type_traits>
#include <vector>

#include "properties/harness/fields.hpp"

namespace sanki {

using ChoiceValues = std::array<std::uint8_t, 7>;

/// A kind of choice is a struct with a constant `kind`, whose fields (fields.hpp) name the values in their stored
/// order:
///
///     struct Hold {
///         static constexpr GameChoice kind = GameChoice::Hold;
///         OneOf<seats> holder{};
///         Byte count{};
///     };
///     plan.push_back(Hold{.holder = Seat::Second, .count = random.byte()});
///     for (const Hold hold : choices_of<Hold>(plan)) give(hold.holder, hold.count % 3);
template <class Kind>
concept KindOfChoice = std::is_enum_v<decltype(Kind::kind)> && std::is_trivially_copyable_v<Kind> &&
                       alignof(Kind) == 1 && sizeof(Kind) <= sizeof(ChoiceValues);

/// One small decision, as it is stored, shrunk and mutated. Zero is always the simplest value.
struct Choice {
    std::uint8_t kind = 0;
    ChoiceValues values{};

    constexpr Choice() = default;
    constexpr Choice(std::uint8_t stored_kind, ChoiceValues stored_values = {})
        : kind(stored_kind), values(stored_values) {}
    /// Values that the kind has no field for are zero.
    template <KindOfChoice Kind>
    Choice(const Kind& fields) : kind(static_cast<std::uint8_t>(Kind::kind)) {
        if constexpr (!std::is_empty_v<Kind>) std::memcpy(values.data(), &fields, sizeof fields);
    }

    template <KindOfChoice Kind>
    constexpr bool is() const {
        return kind == static_cast<std::uint8_t>(Kind::kind);
    }
    /// The values under the names of `Fields`, whatever the kind.
    template <class Fields>
        requires(alignof(Fields) == 1 && sizeof(Fields) <= sizeof(ChoiceValues))
    Fields as() const {
        std::array<std::uint8_t, sizeof(Fields)> named{};
        std::memcpy(named.data(), values.data(), named.size());
        return std::bit_cast<Fields>(named);
    }

    friend bool operator==(const Choice&, const Choice&) = default;
};

/// Every plan builds a valid case, and dropping a choice or lowering a value gives a simpler one.
using Plan = std::vector<Choice>;

template <KindOfChoice Kind>
std::vector<Kind> choices_of(const Plan& plan) {
    std::vector<Kind> found;
    for (const Choice& choice : plan) {
        if (choice.is<Kind>()) found.push_back(choice.as<Kind>());
    }
    return found;
}

template <KindOfChoice Kind>
std::optional<Kind> first_choice_of(const Plan& plan) {
    for (const Choice& choice : plan) {
        if (choice.is<Kind>()) return choice.as<Kind>();
    }
    return std::nullopt;
}

/// Stored plans keep their meaning because what a kind does with its values is never changed: new behaviour is
/// a new kind. The first byte holds the number of kinds that the family had, and each further eight bytes hold
/// a choice, its kind taken modulo that number.
std::vector<std::uint8_t> encode_plan(const Plan& plan, std::uint8_t kinds);

/// A short last choice is padded with zeros. Nothing if the first byte is 0 or more than `kinds`.
std::optional<Plan> decode_plan(std::span<const std::uint8_t> bytes, std::uint8_t kinds);

}  // namespace sanki
