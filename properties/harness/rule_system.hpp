#pragma once

#include <string>
#include <vector>

#include "engine/abi/kernel.hpp"
#include "properties/harness/family.hpp"
#include "properties/harness/fault.hpp"
#include "properties/harness/record.hpp"

namespace sanki {

struct Operation {
    std::string name;
    std::string simple_request;     ///< A valid request, which settles whether the operation is supported.
    Level level = Level::Required;  ///< The most binding level among its cases.
    std::string group{};            ///< Shared by the operations that a client tends to have together.

    /// An operation without a group is one by itself.
    const std::string& group_name() const { return group.empty() ? name : group; }
};

/// Everything that the driver needs to test one rule system.
struct RuleSystem {
    std::string name;
    std::vector<Operation> operations;
    std::vector<abi::Extension> extensions;  ///< The reference's answers to operations beyond the thirteen.
    std::vector<Family> families;
    std::vector<Fault> faults;

    /// Simpler requests of the same level, the boldest cut first. Empty if there are none, or for any other text.
    std::vector<std::string> (*simplify)(std::string_view request);

    /// Works out the right answer to any text again, and notes where `given` agrees with it and on what grounds.
    Record (*retrace)(std::string_view request, Given given);

    /// The names that `--pairing` takes, and the one that any text is about; empty if it is about none.
    std::vector<std::string> pairings{};
    std::string (*pairing_of)(std::string_view request) = nullptr;

    /// The array of a request whose length measures a counterexample, such as "plies".
    std::string moves_member{};

    /// The reference's response; empty for no answer.
    std::string reference(std::string_view request) const { return abi::answer(request, extensions).value_or(""); }
};

}  // namespace sanki
