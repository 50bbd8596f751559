#include "suite/run/saving.hpp"

#include <algorithm>
#include <sstream>

#include "suite/cases/reader.hpp"
#include "suite/cases/writer.hpp"
#include "suite/support/file.hpp"
#include "suite/support/sha256.hpp"

namespace sanki {
namespace {

Case to_saved_case(const Failure& failure) {
    Case saved = make_case(saved_id(failure), failure.evidence.request, failure.evidence.expected);
    if (!failure.expected_sha256.empty()) saved.response_sha256 = failure.expected_sha256;
    saved.level = failure.level;
    saved.rules = failure.rules;
    saved.pairing = failure.pairing;
    saved.note = failure.origin == Origin::Vector ? failure.note : "Saved from " + failure.id + '.';
    for (const BrokenLaw& broken : failure.laws) saved.note += " It broke " + broken.law->id + '.';
    return saved;
}

}  // namespace

std::span<const Failure> leading_examples(const FailureGroup& group) {
    return std::span(group.examples).first(std::min<std::size_t>(group.examples.size(), 3));
}

std::string saved_id(const Failure& failure) {
    if (failure.origin == Origin::Vector) return failure.id;
    return "saved/" + sha256_hex(failure.evidence.request).substr(0, 12);
}

bool has_fresh_counterexample(const RunResults& results) { return sum(results.generated)[Outcome::Failed] > 0; }

Result<void> save_failures(RunResults& results, const std::filesystem::path& path) {
    std::error_code ignored;
    Result<std::string> text = std::filesystem::is_regular_file(path, ignored) ? read_file(path) : std::string();
    if (!text) return tl::unexpected(text.error());
    std::set<std::string> ids;
    std::istringstream earlier(*text);
    const auto read = read_cases(earlier, path.native(), [&](Case&& saved) {
        ids.insert(std::move(saved.id));
        return true;
    });
    if (!read) return tl::unexpected("cannot add failures to " + read.error());

    if (!text->empty() && !text->ends_with('\n')) *text += '\n';
    for (const FailureGroup& group : results.groups) {
        for (const Failure& failure : leading_examples(group)) {
            if (!failure.has_request() || !ids.insert(saved_id(failure)).second) continue;
            *text += to_json_line(to_saved_case(failure)) + '\n';
        }
    }
    return write_file(path, *text).map([&] { results.saved_to = path; });
}

}  // namespace sanki
