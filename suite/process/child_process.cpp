#include "suite/process/child_process.hpp"

#include <array>
#include <nlohmann/json.hpp>

#include "engine/abi/request.hpp"
#include "suite/support/text.hpp"

namespace sanki {
namespace {

/// The JSON library alone would let a byte order mark pass, and anything after a NUL.
bool is_one_json_object(std::string_view line) {
    const std::size_t start = line.find_first_not_of(" \t");
    return start != std::string_view::npos && line[start] == '{' && line.find('\0') == std::string_view::npos &&
           nlohmann::json::accept(line);
}

/// Some readers of lines, such as Node 24's, end one at these as well.
constexpr std::array<std::pair<std::string_view, std::string_view>, 3> separator_escapes{
    {{"\xE2\x80\xA8", R"(\u2028)"}, {"\xE2\x80\xA9", R"(\u2029)"}, {"\xC2\x85", R"(\u0085)"}}};

std::string with_separators_escaped(std::string line) {
    for (const auto& [separator, escape] : separator_escapes) {
        std::string escaped;
        std::size_t done = 0;
        for (std::size_t at = 0; (at = line.find(separator, done)) != std::string::npos; done = at + separator.size()) {
            escaped.append(line, done, at - done).append(escape);
        }
        if (done > 0) line = std::move(escaped.append(line, done));
    }
    return line;
}

/// It would mend a text in which a separator follows a lone backslash, and might make a long one oversized.
bool escaping_keeps_meaning(std::string_view request) {
    std::size_t bytes = request.size();
    for (const auto& [separator, escape] : separator_escapes) {
        for (auto at = request.find(separator); at != std::string_view::npos; at = request.find(separator, at + 1)) {
            const std::size_t backslashes = at - (request.substr(0, at).find_last_not_of('\\') + 1);
            if (backslashes % 2 == 1) return false;
            bytes += escape.size() - separator.size();
        }
    }
    return bytes <= abi::max_request_bytes || request.size() > abi::max_request_bytes;
}

}  // namespace

ChildProcess::ChildProcess(std::vector<std::string> command, Patience patience)
    : channel_(std::move(command), patience), timeout_(patience.timeout) {}

Reply ChildProcess::ask(std::string_view request) { return std::move(ask_together({&request, 1}).back()); }

std::vector<Reply> ChildProcess::ask_together(std::span<const std::string_view> requests) {
    std::string messages;
    for (const std::string_view request : requests) messages.append(request) += '\n';
    std::vector<Reply> lines =
        channel_.exchange_many(with_separators_escaped(std::move(messages)), requests.size(), timeout_);
    for (auto line = lines.begin(); line != lines.end() && *line; ++line) {
        std::string& text = **line;
        if (text.ends_with('\r')) text.pop_back();
        if (text.empty() || is_one_json_object(text)) continue;
        *line = tl::unexpected(channel_.abandon("wrote a line that is not a JSON object: " + excerpt(text)));
        lines.erase(line + 1, lines.end());
        break;
    }
    return lines;
}

bool ChildProcess::can_carry(std::string_view request) const {
    return request.find('\n') == std::string_view::npos && request.find('\r') == std::string_view::npos &&
           is_utf8(request) && escaping_keeps_meaning(request);
}

}  // namespace sanki
