#include "suite/run/subject.hpp"

#include "suite/process/child_process.hpp"
#include "suite/process/wasm_module.hpp"
#include "suite/support/text.hpp"

namespace sanki {

Subject in_process_subject(std::string name, Answerer answer) {
    return {std::move(name), {}, [answer = std::move(answer)] { return std::make_unique<InProcess>(answer); }};
}

Subject reference_subject(Answerer answer) {
    struct Reference final : InProcess {
        using InProcess::InProcess;
        bool is_reference() const override { return true; }
    };
    return {"the reference", {}, [answer = std::move(answer)] { return std::make_unique<Reference>(answer); }};
}

Subject program_subject(const std::vector<std::string>& command, Patience patience) {
    std::vector<std::string> arguments = command;
    arguments.insert(arguments.begin(), "--");
    return {shell_command(command), std::move(arguments),
            [=] { return std::make_unique<ChildProcess>(command, patience); }};
}

Subject module_subject(const std::filesystem::path& file, Patience patience) {
    return {
        file.string(), {"--wasm", file.string()}, [=] { return std::make_unique<WasmModule>(file, patience); }, true};
}

}  // namespace sanki
