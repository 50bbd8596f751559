#pragma once

#include <filesystem>

#include "suite/run/options.hpp"
#include "suite/support/output.hpp"

namespace sanki {

/// The list of known failures that a run is to write. Other runs, such as the other shards, may write it meanwhile, so
/// only what this run added or dropped is applied to it.
class ListFile {
  public:
    /// Throws if the file cannot be written or is no such list. If the user also gave it as the list to read, its ids
    /// may have any shape.
    ListFile(std::filesystem::path path, bool is_also_read);

    const std::filesystem::path& path() const { return path_; }
    /// What it held when the run began.
    const KnownFailures& initial() const { return initial_; }

    /// `accepted` is the list under which a run with these options would pass. Gives what the file then holds.
    Result<KnownFailures> write(const KnownFailures& accepted, const RunOptions& options) const;

  private:
    std::filesystem::path path_;
    FileKind kind_;
    KnownFailures initial_;
};

}  // namespace sanki
