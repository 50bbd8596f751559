#include "suite/support/location.hpp"

#include <fmt/format.h>

#include "suite/support/platform.hpp"

namespace sanki {

Result<std::filesystem::path> find_data(std::string_view name) {
    std::error_code ignored;
    const auto program = program_path();
    auto folder = program.parent_path();
    for (int climbed = 0; climbed <= 2; ++climbed, folder = folder.parent_path()) {
        const auto data = folder / "share" / "sanki" / name;
        if (std::filesystem::exists(data, ignored)) return std::filesystem::canonical(data);
    }
    return tl::unexpected(fmt::format("cannot find share/sanki/{} beside or above {}", name, program.string()));
}

}  // namespace sanki
