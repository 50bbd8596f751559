#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "properties/harness/implementation.hpp"
#include "suite/process/line_channel.hpp"

namespace sanki {

/// The result of one check of a module's packaging.
struct ModuleCheck {
    std::string id;  ///< Such as "wasm/no-imports". It never changes.
    std::string rule;
    std::string claim;                   ///< What a right module does.
    std::optional<std::string> failure;  ///< What this one did instead.
};

struct Inspection {
    std::vector<ModuleCheck> checks;
    bool can_be_asked = true;  ///< If not, the checks stop at the module's shape, and every request would break down.
};

/// A WebAssembly module, run by a Node host that is part of this program. It carries requests of any bytes.
/// A trap, a hang or a bad buffer is a breakdown, and the next request goes to a fresh instance.
class WasmModule final : public Implementation {
  public:
    /// Throws `CannotStart` if the file cannot be read or Node is missing.
    explicit WasmModule(const std::filesystem::path& file, Patience patience = {});

    Reply ask(std::string_view request) override;

    /// Checks the shape and the buffer protocol (WASM-1 to WASM-8).
    Inspection inspect();

    /// Checks that the module gives `response` to `request`, the extreme session (WASM-13).
    ModuleCheck check_extreme_session(std::string_view request, std::string_view response);

  private:
    Reply command_host(char verb, std::string_view argument, std::chrono::duration<double> timeout);

    LineChannel host_;
    std::chrono::duration<double> timeout_;
    std::string checks_;  ///< The host's list, as JSON.
};

}  // namespace sanki
