#pragma once

#include <stdexcept>
#include <string>
#include <tl/expected.hpp>
#include <type_traits>
#include <utility>

namespace sanki {

/// A value, or a message for the user that names the place and the cause.
template <class T>
using Result = tl::expected<T, std::string>;

/// For callers that cannot go on without the value.
template <class T>
T or_throw(Result<T> result) {
    if (!result) throw std::runtime_error(result.error());
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

}  // namespace sanki
