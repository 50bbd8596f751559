#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "engine/quaternity/refusal.hpp"
#include "engine/quaternity/state.hpp"

namespace sanki::quaternity {

/// What a response says of a match, apart from the results of its actions (QJSON-7).
struct Snapshot {
    Setup position;
    std::optional<Offer> offer{};
    std::size_t history = 0;
    Outcome outcome = Outcome::InProgress;
    std::optional<Player> winner{};

    friend bool operator==(const Snapshot&, const Snapshot&) = default;
};

struct Report {
    Snapshot end;
    std::vector<Result> results;

    friend bool operator==(const Report&, const Report&) = default;
};

/// The response, in canonical form (QJSON-8). The pieces keep their order.
std::string encode_report(const Report& report);

}  // namespace sanki::quaternity
