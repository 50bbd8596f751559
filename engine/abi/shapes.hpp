#pragma once

#include "engine/abi/shape_reader.hpp"

/// The values of ABI-19 to ABI-26, each with its members in the order that ABI-14 relies on.
namespace sanki::abi::shapes {

inline constexpr Shape boolean{JsonType::Boolean};
inline constexpr Shape integer{JsonType::Integer};
inline constexpr Shape text{JsonType::String};
inline constexpr Shape integer_or_null{JsonType::Integer, true};
inline constexpr Shape text_or_null{JsonType::String, true};

constexpr Shape object_of(std::span<const Member> members) { return {.type = JsonType::Object, .members = members}; }
constexpr Shape list_of(const Shape& element) { return {.type = JsonType::Array, .element = &element}; }

inline constexpr auto period_members =
    std::to_array<Member>({{"duration", &integer}, {"increment", &integer_or_null}, {"plies", &integer_or_null}});
inline constexpr Shape period{.type = JsonType::Array, .members = period_members};
inline constexpr Shape control = list_of(period);

inline constexpr auto terms_members = std::to_array<Member>({{"id", &text},
                                                             {"first", &text},
                                                             {"second", &text},
                                                             {"timestamper", &text_or_null},
                                                             {"time_control", &control},
                                                             {"position", &text},
                                                             {"start", &integer}});
inline constexpr Shape terms = object_of(terms_members);

inline constexpr auto ply_members = std::to_array<Member>({{"id", &text},
                                                           {"signer", &text},
                                                           {"session", &text},
                                                           {"step", &integer},
                                                           {"draw", &boolean},
                                                           {"content", &text},
                                                           {"created_at", &integer}});
inline constexpr Shape ply = object_of(ply_members);

inline constexpr auto attestation_members =
    std::to_array<Member>({{"id", &text}, {"signer", &text}, {"attests", &text}, {"created_at", &integer}});
inline constexpr Shape attestation = object_of(attestation_members);

inline constexpr auto result_members = std::to_array<Member>({{"first", &integer}, {"second", &integer}});
inline constexpr Shape result = object_of(result_members);

inline constexpr auto conclusion_members = std::to_array<Member>({{"id", &text},
                                                                  {"signer", &text},
                                                                  {"session", &text},
                                                                  {"status", &text},
                                                                  {"result", &result},
                                                                  {"created_at", &integer}});
inline constexpr Shape conclusion = object_of(conclusion_members);

inline constexpr auto clock_members =
    std::to_array<Member>({{"period", &integer}, {"plies_in_period", &integer}, {"remaining", &integer}});
inline constexpr Shape clock = object_of(clock_members);

inline constexpr auto candidate_members =
    std::to_array<Member>({{"id", &text}, {"created_at", &integer}, {"legal", &boolean}});
inline constexpr Shape candidate = object_of(candidate_members);

inline constexpr Shape plies = list_of(ply);
inline constexpr Shape attestations = list_of(attestation);
inline constexpr Shape conclusions = list_of(conclusion);
inline constexpr Shape candidates = list_of(candidate);
inline constexpr Shape timings = list_of(integer);

/// A member has the same shape in every operation that takes it, so `op` need not come first.
inline constexpr auto request_members = std::to_array<Member>({{"op", &text},
                                                               {"position", &text},
                                                               {"move", &text},
                                                               {"session", &terms},
                                                               {"plies", &plies},
                                                               {"attestations", &attestations},
                                                               {"cutoff", &integer},
                                                               {"invoker", &text},
                                                               {"conclusion", &conclusion},
                                                               {"conclusions", &conclusions},
                                                               {"variant", &text},
                                                               {"boundary", &integer},
                                                               {"cap", &integer},
                                                               {"candidates", &candidates},
                                                               {"anchor", &integer},
                                                               {"timing", &integer},
                                                               {"start", &integer},
                                                               {"timings", &timings},
                                                               {"time_control", &control},
                                                               {"clock", &clock},
                                                               {"elapsed", &integer}});
inline constexpr Shape request = object_of(request_members);

/// The place of a member in a shape.
constexpr std::size_t place_of(const Shape& shape, std::string_view name) {
    std::size_t place = 0;
    while (shape.members[place].name != name) ++place;
    return place;
}

}  // namespace sanki::abi::shapes
