#include "suite/cases/members.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "properties/harness/json.hpp"
#include "properties/harness/repeated_member.hpp"
#include "suite/cases/writer.hpp"
#include "suite/support/base64.hpp"

namespace sanki {
namespace {

auto count_members(const MemberTexts& members, std::initializer_list<std::string_view> names) {
    return std::ranges::count_if(names, [&](std::string_view name) { return members.contains(name); });
}

auto count_requests(const MemberTexts& members) {
    return count_members(members, {"request", "request_text", "request_base64"});
}

auto count_responses(const MemberTexts& members) { return count_members(members, {"response", "response_sha256"}); }

/// Empty if the member is absent or null.
std::string string_member(const MemberTexts& members, std::string_view name) {
    const auto member = members.find(name);
    if (member == members.end() || member->second == "null") return {};
    return parse_json(member->second).get<std::string>();
}

Result<void> check_shape(const MemberTexts& members) {
    if (count_requests(members) != 1) {
        return tl::make_unexpected(R"(a case needs exactly one of "request", "request_text" and "request_base64")");
    }
    if (count_responses(members) != 1) {
        return tl::make_unexpected(R"(a case needs exactly one of "response" and "response_sha256")");
    }
    for (const char* name : {"id", "request_text", "request_base64", "response_sha256", "level", "pairing", "note"}) {
        const auto member = members.find(name);
        if (member == members.end() || member->second.starts_with('"')) continue;
        if (member->second != "null" || member->first.starts_with("re")) {
            return tl::unexpected(fmt::format(R"("{}" must be a string)", name));
        }
    }
    return {};
}

Result<void> read_request(MemberTexts& members, Case& read) {
    read.exact_bytes = !members.contains("request");
    if (!read.exact_bytes) {
        read.request = std::move(members.at("request"));
    } else if (members.contains("request_text")) {
        read.request = string_member(members, "request_text");
    } else if (auto bytes = parse_base64(string_member(members, "request_base64"))) {
        read.request = std::move(*bytes);
    } else {
        return tl::make_unexpected(R"("request_base64" is not padded base64)");
    }
    return {};
}

Result<void> read_response(const MemberTexts& members, Case& read) {
    if (members.contains("response")) {
        if (!members.at("response").starts_with('{')) return tl::make_unexpected(R"("response" must be an object)");
        if (repeated_member(members.at("response"))) return tl::make_unexpected(R"("response" has a member twice)");
        read.response = stored_response(members.at("response"));
        return {};
    }
    read.response_sha256 = string_member(members, "response_sha256");
    if (read.response_sha256.size() != 64 ||
        read.response_sha256.find_first_not_of("0123456789abcdef") != std::string::npos) {
        return tl::make_unexpected(R"("response_sha256" must be 64 lower-case hexadecimal digits)");
    }
    return {};
}

Result<void> read_labels(const MemberTexts& members, Case& read) {
    read.id = string_member(members, "id");
    if (read.id.empty()) return tl::make_unexpected(R"(a case needs an "id")");
    read.pairing = string_member(members, "pairing");
    read.note = string_member(members, "note");
    if (const std::string text = string_member(members, "level"); !text.empty()) {
        const auto level = parse_level(text);
        if (!level) return tl::make_unexpected(R"("level" must be "required", "abi" or "advisory")");
        read.level = *level;
    }
    if (const auto member = members.find("rules"); member != members.end() && member->second != "null") {
        const Json rules = parse_json(member->second);
        if (!rules.is_array() || !std::all_of(rules.begin(), rules.end(), std::mem_fn(&Json::is_string))) {
            return tl::make_unexpected(R"("rules" must be an array of strings)");
        }
        rules.get_to(read.rules);
    }
    return {};
}

/// The text of each element of an array that has no white space.
std::vector<std::string_view> element_texts(std::string_view array) {
    std::vector<std::string_view> elements;
    std::size_t start = 1;
    int depth = 0;
    bool in_string = false;
    for (std::size_t at = start; at < array.size(); ++at) {
        const char byte = array[at];
        if (byte == '\\') ++at;
        if (byte == '"') in_string = !in_string;
        if (in_string) continue;
        if (depth == 0 && (byte == ',' || byte == ']') && at > start) {
            elements.push_back(array.substr(start, at - start));
            start = at + 1;
        }
        if (byte == '[' || byte == '{') ++depth;
        if (byte == ']' || byte == '}') --depth;
    }
    return elements;
}

std::vector<std::string> history_in(const MemberTexts& members) {
    const auto member = members.find("history");
    // In a file of release 1.0, any other value under this name is a note of the user's own.
    if (member == members.end() || !member->second.starts_with('[')) return {};
    std::vector<std::string> history;
    for (const std::string_view request : element_texts(member->second)) {
        history.push_back(request.starts_with('"') ? parse_json(request).get<std::string>() : std::string(request));
    }
    return history;
}

}  // namespace

bool resembles_case(const MemberTexts& members) { return count_requests(members) + count_responses(members) > 0; }

Result<Case> to_case(MemberTexts members) {
    Case read;
    return check_shape(members)
        .and_then([&] { return read_labels(members, read); })
        .and_then([&] { return read_request(members, read); })
        .and_then([&] { return read_response(members, read); })
        .map([&] {
            read.history = history_in(members);
            return std::move(read);
        });
}

}  // namespace sanki
