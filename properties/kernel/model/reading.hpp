#pragma once

#include <optional>
#include <string_view>
#include <tl/expected.hpp>

#include "engine/abi/request.hpp"
#include "properties/kernel/model/position.hpp"

namespace sanki::model {

/// A decoded request, with the model's own reading of its position. The position inside `request` is not to be used.
struct Reading {
    abi::Request request;
    std::optional<Position> position;
};

/// The engine checks shapes and ranges. The model decides on the position and on MODEL-2.
tl::expected<Reading, abi::Error> read_request(std::string_view text);

}  // namespace sanki::model
