#pragma once

#include <array>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sanki::fuzz {

inline constexpr std::array<std::string_view, 10> target_names{"abi",   "bag",  "clock",      "event", "feen",
                                                               "files", "move", "quaternity", "relay", "session"};

/// Several times what any target is given. A plan of this size already takes a while to build.
inline constexpr std::size_t max_input_bytes = std::size_t{64} << 10;

/// The target that a file is an input of, if it lies where a fuzzer leaves them: `corpus/TARGET/…`,
/// `…/TARGET/…/crash-…` and the like, or `clusterfuzz-testcase-…-TARGET-…`.
std::optional<std::string_view> target_of_path(const std::filesystem::path& path);

/// The requests that an input stands for. None for `files`, whose inputs are just files.
std::vector<std::string> requests_of_input(std::string_view target, std::string_view bytes);

}  // namespace sanki::fuzz
