#include "suite/run/difference.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "properties/harness/repeated_member.hpp"
#include "suite/support/sha256.hpp"
#include "suite/support/text.hpp"

namespace sanki {
namespace {

constexpr std::size_t most_differences = 4;
constexpr std::size_t most_elements_named = 4;
constexpr std::size_t value_bytes_shown = 160;

std::string shown_value(const Json& value) { return printable(value.dump(), value_bytes_shown); }

/// A string in a list is often JSON itself, and reads better without a second layer of quotes.
std::string shown_element(const Json& value) {
    return value.is_string() ? printable(value.get_ref<const std::string&>(), value_bytes_shown) : shown_value(value);
}

std::vector<std::string> elements_only_in(const Json& list, const Json& other) {
    std::multiset<std::string> unmatched;
    for (const Json& element : other) unmatched.insert(element.dump());
    std::vector<std::string> alone;
    for (const Json& element : list) {
        if (!unmatched.extract(element.dump())) alone.push_back(shown_element(element));
    }
    if (alone.size() > most_elements_named + 1) {
        alone[most_elements_named] = fmt::format("and {} more", alone.size() - most_elements_named);
        alone.resize(most_elements_named + 1);
    }
    return alone;
}

class Differ {
  public:
    std::vector<std::string> lines;

    void compare(const std::string& path, const Json& expected, const Json& actual) {
        if (lines.size() >= most_differences || expected == actual) return;
        if (expected.is_object() && actual.is_object()) return compare_objects(path, expected, actual);
        if (expected.is_array() && actual.is_array()) return compare_arrays(path, expected, actual);
        add(path, fmt::format("expected {}, got {}", shown_value(expected), shown_value(actual)));
    }

  private:
    void add(const std::string& path, const std::string& what) {
        if (lines.size() < most_differences) lines.push_back(printable(path, value_bytes_shown) + ": " + what);
    }

    void compare_objects(const std::string& path, const Json& expected, const Json& actual) {
        const std::string prefix = path.empty() ? "" : path + '.';
        for (const auto& [key, value] : expected.items()) {
            if (actual.contains(key)) {
                compare(prefix + key, value, actual[key]);
            } else {
                add(prefix + key, "missing; expected " + shown_value(value));
            }
        }
        for (const auto& [key, value] : actual.items()) {
            if (!expected.contains(key)) add(prefix + key, "not expected; got " + shown_value(value));
        }
    }

    void compare_arrays(const std::string& path, const Json& expected, const Json& actual) {
        const auto missing = elements_only_in(expected, actual);
        const auto surplus = elements_only_in(actual, expected);
        if (missing.empty() && surplus.empty()) return add(path, "the right elements in the wrong order");
        if (expected.size() == actual.size() && !expected.front().is_string()) {
            for (std::size_t place = 0; place < expected.size(); ++place) {
                compare(fmt::format("{}[{}]", path, place), expected[place], actual[place]);
            }
            return;
        }
        if (!missing.empty()) add(path, fmt::format("lacks {}", fmt::join(missing, " ")));
        if (!surplus.empty()) add(path, fmt::format("should not have {}", fmt::join(surplus, " ")));
    }
};

std::string shown_response(std::string_view text, const Json& value) {
    if (text.empty()) return "no answer";
    const auto code = error_code(value);
    return code ? "the error " + printable(*code, value_bytes_shown) : printable(text, value_bytes_shown);
}

std::string first_differing_bytes(std::string_view expected, std::string_view actual) {
    constexpr std::size_t context = 12;
    const auto at = static_cast<std::size_t>(std::ranges::mismatch(expected, actual).in1 - expected.begin());
    const std::size_t from = at - std::min(at, context);
    return fmt::format("at byte {}: expected `{}`, got `{}`", at + 1, printable(expected.substr(from, 3 * context)),
                       printable(actual.substr(from, 3 * context)));
}

}  // namespace

std::vector<std::string> differences(const Failure& failure) {
    const Evidence& evidence = failure.evidence;
    if (!evidence.reply) return {printable(evidence.reply.error().cause)};
    if (const auto name = repeated_member(*evidence.reply)) {
        return {printable(*name, value_bytes_shown) + ": appears twice in one object"};
    }
    if (!failure.expected_sha256.empty()) {
        return {fmt::format("SHA-256: expected {}, got {}", failure.expected_sha256, sha256_hex(*evidence.reply))};
    }
    if (evidence.expected == *evidence.reply) return {"none: the reference answers the same, so it breaks the law too"};
    const Json expected = parse_json(evidence.expected);
    const Json actual = parse_json(*evidence.reply);
    if (responses_agree(expected, actual)) return {first_differing_bytes(actual.dump(), *evidence.reply)};
    if (!expected.is_object() || !actual.is_object() || error_code(expected) || error_code(actual)) {
        return {fmt::format("expected {}, got {}", shown_response(evidence.expected, expected),
                            shown_response(*evidence.reply, actual))};
    }
    Differ differ;
    differ.compare("", expected, actual);
    if (differ.lines.empty()) differ.lines.push_back(first_differing_bytes(evidence.expected, *evidence.reply));
    return differ.lines;
}

std::string summary_of(const Failure& failure) { return differences(failure).front(); }

}  // namespace sanki
