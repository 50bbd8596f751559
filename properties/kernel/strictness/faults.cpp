#include "properties/kernel/strictness/faults.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/abi/kernel.hpp"
#include "engine/abi/operations.hpp"
#include "engine/abi/request.hpp"
#include "properties/harness/json.hpp"

namespace sanki {
namespace {

std::string engine_answer(std::string_view request) { return abi::answer(request).value_or(""); }

std::string replace_all(std::string_view text, std::string_view old_part, std::string_view new_part) {
    std::string result;
    for (std::size_t at = text.find(old_part); at != std::string_view::npos; at = text.find(old_part)) {
        result.append(text.substr(0, at)).append(new_part);
        text.remove_prefix(at + old_part.size());
    }
    return result.append(text);
}

using Mend = std::function<std::string(std::string_view request, const abi::Error& error)>;

/// The engine, except that a request refused under `rule` is mended and asked again.
Answerer lenient(std::string_view rule, Mend mend) {
    return [rule, mend = std::move(mend)](std::string_view request) {
        const auto decoded = abi::decode_request(request);
        if (decoded || decoded.error().rule != rule) return engine_answer(request);
        return engine_answer(mend(request, decoded.error()));
    };
}

/// The same, for a request that is a JSON object and is mended as one.
Mend as_json(void (*mend)(Json& request)) {
    return [mend](std::string_view text, const abi::Error& /*error*/) {
        Json request = parse_json(text);
        if (!request.is_object()) return std::string(text);
        mend(request);
        return request.dump();
    };
}

Mend replacing(std::string_view old_part, std::string_view new_part) {
    return [=](std::string_view text, const abi::Error& /*error*/) { return replace_all(text, old_part, new_part); };
}

std::string without_trailing_text(std::string_view text, const abi::Error& /*error*/) {
    return std::string(text.substr(0, text.rfind('}') + 1));
}

std::string without_deep_members(std::string_view text, const abi::Error& /*error*/) {
    std::string unchanged(text);
    Json request = parse_json(text);
    if (!request.is_object()) return unchanged;
    const auto reread = abi::decode_request(request.dump());
    if (reread || reread.error().rule != "ABI-12") return unchanged;
    for (Json& member : request) {
        if (member.is_structured()) member = nullptr;
    }
    return request.dump();
}

void drop_unknown_members(Json& request) {
    for (const abi::Signature& signature : abi::signatures) {
        if (request["op"] != signature.op) continue;
        Json known;
        known["op"] = signature.op;
        for (const std::string_view argument : signature.arguments) {
            if (!argument.empty() && request.contains(argument)) known[argument] = request[argument];
        }
        request = std::move(known);
    }
}

void supply_null_timestamper(Json& request) {
    if (request.contains("session") && request["session"].is_object())
        request["session"].emplace("timestamper", nullptr);
}

void lower_hex(Json& value) {
    if (value.is_structured()) {
        for (Json& element : value) lower_hex(element);
    } else if (auto* text = value.get_ptr<std::string*>();
               text != nullptr && text->find_first_not_of("0123456789abcdefABCDEF") == std::string::npos) {
        std::ranges::transform(*text, text->begin(),
                               [](char digit) { return digit >= 'A' ? static_cast<char>(digit | ' ') : digit; });
    }
}

std::string skip_self_timed_attestations(std::string_view text) {
    const auto decoded = abi::decode_request(text);
    if (decoded || !decoded.error().message.starts_with("attestations[")) return engine_answer(text);
    Json request = parse_json(text);
    const Json& terms = request["session"];
    if (terms.contains("timestamper") && terms["timestamper"].is_null()) request["attestations"] = Json::array();
    return engine_answer(request.dump());
}

std::string check_values_before_position(std::string_view text) {
    const auto decoded = abi::decode_request(text);
    if (decoded || decoded.error().code != abi::ErrorCode::InvalidPosition) return engine_answer(text);
    Json request = parse_json(text);
    if (!request["session"].is_object()) return engine_answer(text);
    request["session"]["position"] = "8/8/8/8/8/8/8/8 / W/w";
    const auto rest = abi::decode_request(request.dump());
    return abi::to_response(rest ? decoded.error() : rest.error());
}

Answerer rewriting_responses(std::string_view old_part, std::string_view new_part) {
    return [=](std::string_view request) { return replace_all(engine_answer(request), old_part, new_part); };
}

}  // namespace

std::vector<Fault> strictness_faults() {
    const auto fault = [](const char* name, const char* rule, const char* description, Answerer answer) {
        return Fault{name, rule, description, Level::Abi, std::move(answer)};
    };
    return {
        fault("describe-counts-half-moves", "OP-1", "describe gives the move cap as max_step",
              rewriting_responses("\"max_step\":300", "\"max_step\":600")),
        fault("slash-escaped", "ABI-7", "a slash in a response is written with a backslash",
              rewriting_responses("/", "\\/")),
        fault("byte-order-mark-skipped", "ABI-8", "a request may start with a byte order mark",
              lenient("ABI-8", replacing("\xEF\xBB\xBF", ""))),
        fault("trailing-text-ignored", "ABI-9", "text after the request's last brace is ignored",
              lenient("ABI-9", without_trailing_text)),
        fault("whole-fractions-accepted", "ABI-10", "1.0 is read as the integer 1",
              lenient("ABI-10", replacing(".0", ""))),
        fault("repeated-member-last-wins", "ABI-12", "of two members with one name the last is read",
              lenient("ABI-12", as_json([](Json& /*read without repeats*/) {}))),
        fault("nesting-unlimited", "ABI-12", "more than eight objects and arrays may be open",
              lenient("ABI-12", without_deep_members)),
        fault("unknown-arguments-ignored", "ABI-13", "an unknown member beside op is ignored",
              lenient("ABI-13", as_json(drop_unknown_members))),
        fault("timestamper-optional", "ABI-13", "a missing timestamper is read as null",
              lenient("ABI-13", as_json(supply_null_timestamper))),
        fault("time-limit-inclusive", "ABI-15", "a time of exactly 2^40 is accepted",
              lenient("ABI-15", replacing("1099511627776", "1099511627775"))),
        fault("upper-case-hex-accepted", "ABI-17", "ids and keys may be in upper case",
              lenient("ABI-17", as_json(lower_hex))),
        fault("idle-attestations-unchecked", "ABI-28", "the attestations of a self-timed session are not checked",
              skip_self_timed_attestations),
        fault("values-checked-before-position", "ABI-31", "a bad cutoff or event is reported before a bad position",
              check_values_before_position),
    };
}

}  // namespace sanki
