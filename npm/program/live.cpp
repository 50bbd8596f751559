#include "cli/command.hpp"

namespace sanki::cli {

Action define_live(CLI::App& command) {
    command.prefix_command();
    command.set_help_flag();
    return []() -> ExitStatus {
        throw std::runtime_error(
            "`live` is not in the npm package. It needs the native program, for Linux or WSL: unpack "
            "sanki-conformance-" SANKI_VERSION
            "-linux-x86_64.tar.gz (or -aarch64) from the project's releases, "
            "or run `scripts/sanki live` in a checkout");
    };
}

}  // namespace sanki::cli
