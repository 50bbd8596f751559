#pragma once

#include <filesystem>
#include <fstream>
#include <list>
#include <map>
#include <mutex>
#include <optional>
#include <span>

#include "properties/driver/schedule.hpp"
#include "suite/systems/registration.hpp"

namespace sanki {

/// An input of a fuzz target, as the plan of a family.
struct FuzzedPlan {
    const RuleSystem* system;
    const Family* family;
    Plan plan;
};

/// Reads what fuzz targets feed (fuzz/feed.hpp): on each line `session` or `bag`, a space, and an input in base64.
class FuzzedCases {
  public:
    /// Throws if a file cannot be opened. The scope must outlive it.
    FuzzedCases(std::span<const std::filesystem::path> files, Registrations registrations, const Scope& scope);

    /// Reads the next input, as case `index`; false if there is none. The files take turns, and one whose target has
    /// no operation in scope is given up. Throws for a malformed line.
    bool read(std::uint64_t index);
    /// A case that was read, once and on any thread. Nothing if it is out of scope.
    std::optional<DrawnCase> build(std::uint64_t index);

  private:
    struct Feed {
        std::filesystem::path path;
        std::ifstream stream;
        std::size_t line = 0;
        std::size_t cost = 0;  ///< Of what it has given so far.
    };

    Registrations registrations_;
    const Scope* scope_;
    std::list<Feed> feeds_;
    std::string buffer_;
    std::mutex mutex_;
    std::map<std::uint64_t, FuzzedPlan> unbuilt_;
};

}  // namespace sanki
