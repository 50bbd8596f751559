#pragma once

#include <gtest/gtest.h>

#include "engine/abi/kernel.hpp"
#include "properties/harness/json.hpp"
#include "properties/kernel/model/model.hpp"

namespace sanki {

/// Whether the model and the engine give the same bytes, or errors with the same code (ABI-3).
inline ::testing::AssertionResult model_agrees(std::string_view request) {
    const std::string expected = abi::answer(request).value_or("");
    const std::string actual = model::answer(request);
    if (expected == actual || (expected.starts_with(R"({"error")") && response_texts_agree(expected, actual))) {
        return ::testing::AssertionSuccess();
    }
    return ::testing::AssertionFailure() << request << "\nengine: " << expected << "\nmodel:  " << actual;
}

}  // namespace sanki
