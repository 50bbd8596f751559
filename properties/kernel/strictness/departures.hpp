#pragma once

#include <cstdint>
#include <string_view>

#include "properties/harness/plan.hpp"
#include "properties/kernel/strictness/document.hpp"

namespace sanki::strictness {

/// The kinds of choice. The first picks the sample request, and each other one departs from it in one way.
enum class Departure : std::uint8_t {
    None,
    EdgeNumber,
    BadText,
    OtherType,
    MissingMember,
    MissingNull,
    UnknownMember,
    RepeatedMember,
    OtherLength,
    NumberSpelling,
    StringSpelling,
    Layout,
    Surroundings,
    Nesting,
    OtherOp,
    BadPosition,
    Clash,
    BadTerms,
    ArrayForObject,
};

inline constexpr std::uint8_t departure_count = 19;

/// The id of the rule that a departure tests. It is empty if the request has no place for the departure.
using Tested = std::string_view;

/// The fields of every kind of choice but `None`.
struct Alteration {
    Byte place{};
    Byte way{};
    Byte detail{};
    // Only a `Clash` reads these.
    Byte bad_position{};
    Flag second_to_move{};
    Byte clashing_member{};
};

/// Alters the request.
Tested depart(Node& request, const Choice& choice);

/// One of the values that pass the test, or null if none does.
Node* pick_place(Node& request, std::uint8_t place, const std::function<bool(const Node&)>& test);

// In the text: spelling_departures.cpp
Tested respell_number(Node& request, const Alteration& how);
Tested respell_string(Node& request, const Alteration& how);
Tested change_layout(Node& request, const Alteration& how);
Tested change_surroundings(Node& request, const Alteration& how);

// In the shape: shape_departures.cpp
Tested change_type(Node& request, const Alteration& how);
Tested omit_member(Node& request, const Alteration& how);
Tested omit_null(Node& request, const Alteration& how);
Tested add_unknown_member(Node& request, const Alteration& how);
Tested repeat_member(Node& request, const Alteration& how);
Tested change_length(Node& request, const Alteration& how);
Tested add_nesting(Node& request, const Alteration& how);
Tested change_op(Node& request, const Alteration& how);
Tested write_object_as_array(Node& request, const Alteration& how);

// In the values: value_departures.cpp
Tested use_edge_number(Node& request, const Alteration& how);
Tested use_bad_text(Node& request, const Alteration& how);
Tested use_bad_position(Node& request, const Alteration& how);
Tested use_bad_terms(Node& request, const Alteration& how);
Tested clash_errors(Node& request, const Alteration& how);

}  // namespace sanki::strictness
