#pragma once

#include <filesystem>
#include <optional>
#include <string>

// What the support library needs of the system beyond portable POSIX.

namespace sanki {

/// The file of the running program; empty if it cannot be told.
std::filesystem::path program_path();

/// Waits until no other process has the file locked, and locks it. Where the file system has no locks, it does nothing.
void lock_until_closed(int descriptor);

/// Sets an environment variable for the programs that are started from now on, or unsets it.
void set_for_children(const std::string& name, const std::optional<std::string>& value);

}  // namespace sanki
