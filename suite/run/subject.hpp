#pragma once

#include <filesystem>
#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "suite/process/line_channel.hpp"

namespace sanki {

/// The implementation under test, of which a run starts one copy a job.
struct Subject {
    std::string name;
    std::vector<std::string> arguments;  ///< What names it at the end of a `sanki check` command.
    std::function<std::unique_ptr<Implementation>()> start;
    bool is_module = false;  ///< It starts as a `WasmModule`, and the abi level binds it.

    bool is_in_process() const { return arguments.empty(); }
};

Subject in_process_subject(std::string name, Answerer answer);
Subject reference_subject(Answerer answer);
Subject program_subject(const std::vector<std::string>& command, Patience patience);
Subject module_subject(const std::filesystem::path& file, Patience patience);

}  // namespace sanki
