#pragma once

#include "properties/harness/implementation.hpp"

namespace sanki {

/// Speaks the line protocol on two file descriptors until the input ends. A line past ABI-4 is cut one byte after
/// the limit, so memory is bounded whatever comes. Throws if reading or writing fails.
void serve_lines(const Answerer& answer, int input, int output);

}  // namespace sanki
