#include "cli/check_outputs.hpp"

#include <fmt/format.h>

#include "suite/report/reports.hpp"
#include "suite/run/saving.hpp"

namespace sanki::cli {
namespace {

struct NamedFile {
    std::string_view flag;
    std::string path;
    const FileKind* kind = nullptr;
};

/// Empty if no list is to be written.
std::string list_to_write(const CheckArguments& given) {
    if (!given.write_known_failures) return {};
    const std::string& path = given.write_known_failures->empty() ? given.known_failures : *given.write_known_failures;
    if (path.empty()) throw std::runtime_error("--write-known-failures needs a FILE, or --known-failures FILE");
    if (given.options.fail_fast) throw std::runtime_error("--write-known-failures needs a whole run, not --fail-fast");
    return path;
}

bool name_one_file(const std::filesystem::path& left, const std::filesystem::path& right) {
    if (left.empty() || right.empty() || is_stream(left) || is_stream(right)) return false;
    std::error_code unreachable;
    const auto resolved = weakly_canonical(absolute(left), unreachable);
    return !unreachable && resolved == weakly_canonical(absolute(right), unreachable);
}

/// Whether the output is a new state of the input.
bool continues(const NamedFile& output, const NamedFile& input) {
    return (output.flag == "--save" && input.flag == "--vectors") ||
           (output.flag == "--write-known-failures" && input.flag == "--known-failures");
}

}  // namespace

CheckOutputs plan_outputs(const CheckArguments& given) {
    const std::string list = list_to_write(given);
    std::vector<NamedFile> named{{"--known-failures", given.known_failures}, {"--wasm", given.wasm}};
    for (const std::string& path : given.sources.vectors) named.push_back({"--vectors", path});

    std::string_view on_stdout;
    for (const NamedFile& output : {NamedFile{"--junit", given.junit, &junit_file},
                                    {"--json", given.json, &json_report_file},
                                    {"--html", given.html, &html_page},
                                    {"--save", given.save, &saved_cases_file},
                                    {"--write-known-failures", list}}) {
        if (output.path.empty()) continue;
        for (const NamedFile& other : named) {
            if (continues(output, other) || !name_one_file(output.path, other.path)) continue;
            throw std::runtime_error(fmt::format("{} and {} both name {}", other.flag, output.flag, output.path));
        }
        if (is_stdout(output.path) && output.path != "/dev/null") {
            if (!on_stdout.empty()) {
                throw std::runtime_error(fmt::format("{} and {} cannot both go to stdout", on_stdout, output.flag));
            }
            on_stdout = output.flag;
        }
        if (output.kind != nullptr) or_throw(check_output(output.path, *output.kind));
        named.push_back(output);
    }

    CheckOutputs outputs{.takes_stdout = !on_stdout.empty()};
    if (!list.empty()) outputs.list.emplace(list, name_one_file(list, given.known_failures));
    return outputs;
}

}  // namespace sanki::cli
