#include "suite/process/child_process.hpp"

#include <nlohmann/json.hpp>

#include "suite/support/text.hpp"

namespace sanki {
namespace {

/// The JSON library alone would let a byte order mark pass, and anything after a NUL.
bool is_one_json_object(std::string_view line) {
    const std::size_t start = line.find_first_not_of(" \t");
    return start != std::string_view::npos && line[start] == '{' && line.find('\0') == std::string_view::npos &&
           nlohmann::json::accept(line);
}

}  // namespace

ChildProcess::ChildProcess(std::vector<std::string> command, Patience patience)
    : channel_(std::move(command), patience.interruption), timeout_(patience.timeout) {}

Reply ChildProcess::ask(std::string_view request) {
    std::string message;
    message.reserve(request.size() + 1);
    message.append(request).push_back('\n');
    Reply line = channel_.exchange(message, timeout_);
    if (!line) return line;
    if (line->ends_with('\r')) line->pop_back();
    if (line->empty() || is_one_json_object(*line)) return line;
    return tl::unexpected(channel_.abandon("wrote a line that is not a JSON object: " + excerpt(*line)));
}

bool ChildProcess::can_carry(std::string_view request) const {
    return request.find('\n') == std::string_view::npos && request.find('\r') == std::string_view::npos &&
           is_utf8(request);
}

}  // namespace sanki
