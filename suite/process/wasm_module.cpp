#include "suite/process/wasm_module.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "engine/session/hex.hpp"
#include "properties/harness/json.hpp"
#include "suite/support/file.hpp"
#include "wasm_host_source.hpp"

namespace sanki {
namespace {

/// What the host can be told; see host/main.mjs.
constexpr char verb_ask = 'a';
constexpr char verb_list_checks = 'l';
constexpr char verb_check = 'c';

/// Some checks pass more than 100 MiB through the module, which takes several times as long as any one answer.
constexpr int answers_a_check = 6;

LineChannel start_host(const std::filesystem::path& file, const Patience& patience) {
    // WASM-10 gives the default limit of 64 MiB.
    if (const auto bytes = read_file(file); !bytes) throw CannotStart(bytes.error());
    try {
        return LineChannel({"node", "--input-type=module", "--eval", wasm_host_source, absolute(file)}, patience);
    } catch (const CannotStart& error) {
        throw CannotStart(fmt::format("a WebAssembly module is run by Node.js 18 or later, which must be in PATH ({})",
                                      error.what()));
    }
}

std::optional<std::string> bytes_of_hex(std::string_view hex) {
    std::string bytes(hex.size() / 2, '\0');
    if (!read_hex(hex, {reinterpret_cast<std::uint8_t*>(bytes.data()), bytes.size()})) return std::nullopt;
    return bytes;
}

}  // namespace

WasmModule::WasmModule(const std::filesystem::path& file, Patience patience)
    : host_(start_host(file, patience)), timeout_(patience.timeout) {
    const Reply listed = command_host(verb_list_checks, "", timeout_);
    if (!listed) {
        throw CannotStart(
            fmt::format("Node.js could not run the WebAssembly host, which needs version 18 or later: "
                        "{}: {}",
                        listed.error().cause, excerpt(listed.error().stderr_tail)));
    }
    checks_ = *listed;
}

Reply WasmModule::ask(std::string_view request) { return command_host(verb_ask, request, timeout_); }

Inspection WasmModule::inspect() {
    Inspection inspection;
    for (const Json& entry : parse_json(checks_)) {
        const std::string id = entry.at("id");
        const std::string claim = entry.at("claim");
        ModuleCheck check{"wasm/" + id, entry.at("rule"), "The module " + claim, std::nullopt};
        if (const Reply done = command_host(verb_check, id, answers_a_check * timeout_); !done) {
            check.failure = done.error().cause;
            inspection.can_be_asked = !entry.value("essential", false);
        }
        inspection.checks.push_back(std::move(check));
        if (!inspection.can_be_asked) break;
    }
    return inspection;
}

ModuleCheck WasmModule::check_extreme_session(std::string_view request, std::string_view response) {
    ModuleCheck check{"wasm/extreme-session", "WASM-13", "The module answers the extreme session", std::nullopt};
    const Reply reply = command_host(verb_ask, request, answers_a_check * timeout_);
    if (!reply) {
        check.failure = reply.error().cause;
    } else if (!response_texts_agree(*reply, response)) {
        check.failure = fmt::format("the module gave {}, and not {}", reply->empty() ? "no answer" : excerpt(*reply),
                                    excerpt(response));
    }
    return check;
}

Reply WasmModule::command_host(char verb, std::string_view argument, std::chrono::duration<double> timeout) {
    std::string message(1, verb);
    for (int shift = 0; shift < 32; shift += 8) message.push_back(static_cast<char>(argument.size() >> shift));
    message.append(argument);

    Reply line = host_.exchange(message, timeout);
    if (!line) return line;
    const bool failed = line->starts_with('!');
    auto bytes = failed || line->starts_with('=') ? bytes_of_hex(std::string_view(*line).substr(1)) : std::nullopt;
    if (!bytes) return tl::unexpected(host_.abandon("wrote a line that is not the host's: " + excerpt(*line)));
    if (failed) return tl::unexpected(Breakdown{"the module " + *bytes, ""});
    return std::move(*bytes);
}

}  // namespace sanki
