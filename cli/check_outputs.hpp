#pragma once

#include <optional>

#include "cli/check.hpp"
#include "suite/run/list_file.hpp"

namespace sanki::cli {

/// The files that `sanki check` was asked to write.
struct CheckOutputs {
    std::optional<ListFile> list{};
    bool takes_stdout = false;  ///< One of them goes there, so nothing else may.
};

/// Throws if one cannot be written, or would replace another of them, an input or any file of a different kind.
CheckOutputs plan_outputs(const CheckArguments& given);

}  // namespace sanki::cli
