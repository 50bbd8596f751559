#pragma once

#include <cstddef>
#include <string>
#include <tl/expected.hpp>

#include "engine/abi/kernel.hpp"
#include "engine/quaternity/match.hpp"
#include "engine/quaternity/report.hpp"
#include "engine/quaternity/request.hpp"

namespace sanki::quaternity {

/// A longer list is `oversized`. The rules set no limit, but one action can make the guard search three plies.
inline constexpr std::size_t max_actions = 2000;

/// The match before the first action, unless the request is too long or its position is invalid (QJSON-6).
tl::expected<Match, abi::Error> begin_match(const Request& request);

Snapshot snapshot_of(const Match& match);

/// Tries every action in order (QJSON-7).
tl::expected<Report, abi::Error> run(const Request& request);

tl::expected<std::string, abi::Error> answer_match(const nlohmann::json& request);

inline constexpr abi::Extension match_operation{operation_name, answer_match};

}  // namespace sanki::quaternity
