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

std::string as_lines(std::span<const std::string_view> requests) {
    std::size_t bytes = 0;
    for (const std::string_view request : requests) bytes += request.size() + 1;
    std::string lines;
    lines.reserve(bytes);
    for (const std::string_view request : requests) lines.append(request) += '\n';
    return lines;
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

std::vector<Reply> ChildProcess::ask_together(std::span<const std::string_view> requests, const Listener& listen) {
    std::vector<Reply> replies;
    const auto keep = [&](Reply reply) {
        if (listen) listen(requests[replies.size()], reply);
        replies.push_back(std::move(reply));
    };
    const auto take = [&](std::string line) -> std::optional<Breakdown> {
        Reply reply = reply_in(std::move(line));
        if (!reply) return reply.error();
        keep(std::move(reply));
        return std::nullopt;
    };
    Reply last = channel_.exchange_many(with_separators_escaped(as_lines(requests)), requests.size(), timeout_, take);
    keep(last ? reply_in(std::move(*last)) : last);
    return replies;
}

Reply ChildProcess::reply_in(std::string line) {
    if (line.ends_with('\r')) line.pop_back();
    if (line.empty() || is_one_json_object(line)) return line;
    return tl::unexpected(channel_.abandon("wrote a line that is not a JSON object: " + excerpt(line)));
}

bool ChildProcess::can_carry(std::string_view request) const {
    return request.find('\n') == std::string_view::npos && request.find('\r') == std::string_view::npos &&
           is_utf8(request) && escaping_keeps_meaning(request);
}

}  // namespace sanki
