#pragma once

#include <span>
#include <string>

#include "properties/harness/json.hpp"
#include "suite/cases/case.hpp"

namespace sanki {

/// The file that holds a vector: `TOPIC.json`, or `TOPIC.chess-ogi.json` in a topic that has a file for each pairing.
/// A topic keeps to one group of operations, so a reader can choose files by either.
std::string file_for(const Case& vector);

/// What the manifest says of a file of vectors, besides its size and digest.
Json description_of(std::span<const Case> vectors);

Json counts_of(std::span<const Case> vectors);

}  // namespace sanki
