#include "suite/cases/writer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>

#include "properties/harness/json.hpp"
#include "suite/support/base64.hpp"
#include "suite/support/sha256.hpp"
#include "suite/support/text.hpp"

namespace sanki {
namespace {

bool numbers_survive_javascript(const Json& value) {
    if (value.is_structured()) return std::all_of(value.begin(), value.end(), numbers_survive_javascript);
    return !value.is_number() || (value.is_number_integer() && std::abs(value.get<double>()) < 0x1p53);
}

std::string json_text(const Json& value) { return value.dump(-1, ' ', false, Json::error_handler_t::replace); }

std::string history_text(const std::vector<std::string>& requests) {
    std::string text;
    for (const std::string& request : requests) {
        text.append(text.empty() ? "[" : ",").append(needs_exact_bytes(request) ? json_text(request) : request);
    }
    return text + ']';
}

}  // namespace

bool needs_exact_bytes(std::string_view request) {
    const Json value = parse_json(request);
    // White space, needless escapes and repeated members all make a text longer than its value's.
    return !value.is_object() || !numbers_survive_javascript(value) || value.dump().size() != request.size();
}

std::string stored_response(std::string_view response) {
    const Json value = parse_json(response);
    if (const auto code = error_code(value)) return fmt::format(R"({{"error":{{"code":{}}}}})", json_text(*code));
    return value.dump();
}

Case make_case(std::string id, std::string request, std::string_view response) {
    Case made;
    made.id = std::move(id);
    made.exact_bytes = needs_exact_bytes(request);
    made.request = std::move(request);
    if (response.empty() || response.size() > max_stored_response_bytes) {
        made.response_sha256 = sha256_hex(response);
    } else {
        made.response = stored_response(response);
    }
    return made;
}

std::string to_json_line(const Case& written) {
    std::string line = R"({"id":)" + json_text(written.id);
    const auto add = [&](std::string_view member, std::string_view text) {
        line.append(",\"").append(member).append("\":").append(text);
    };
    if (!written.rules.empty()) add("rules", json_text(written.rules));
    add("level", json_text(name(written.level)));
    if (!written.pairing.empty()) add("pairing", json_text(written.pairing));
    if (!written.note.empty()) add("note", json_text(written.note));
    if (!written.history.empty()) add("history", history_text(written.history));

    if (!written.exact_bytes) {
        add("request", written.request);
    } else if (is_utf8(written.request)) {
        add("request_text", json_text(written.request));
    } else {
        add("request_base64", json_text(to_base64(written.request)));
    }
    if (written.response.empty()) {
        add("response_sha256", json_text(written.response_sha256));
    } else {
        add("response", written.response);
    }
    return line + '}';
}

std::string to_topic_file(std::string_view topic, std::span<const Case> cases) {
    std::string text = fmt::format(R"({{"format":1,"topic":{},"vectors":[)", json_text(topic));
    for (const Case& written : cases)
        text.append(&written == cases.data() ? "\n" : ",\n").append(to_json_line(written));
    return text + "\n]}\n";
}

}  // namespace sanki
