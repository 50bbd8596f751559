#include "suite/run/saving.hpp"

#include <algorithm>
#include <sstream>

#include "suite/cases/reader.hpp"
#include "suite/cases/writer.hpp"
#include "suite/support/sha256.hpp"

namespace sanki {
namespace {

bool is_new_sequence(const Failure& failure) { return failure.history.finding == RequestHistory::Finding::Reproduced; }

Case to_saved_case(const Failure& failure) {
    Case saved = make_case(saved_id(failure), failure.evidence.request, failure.evidence.expected);
    if (!failure.expected_sha256.empty()) saved.response_sha256 = failure.expected_sha256;
    saved.level = failure.level;
    saved.rules = failure.rules;
    saved.pairing = failure.pairing;
    saved.history = failure.history.requests;
    saved.note = saved.id == failure.id ? failure.note : "Saved from " + failure.id + '.';
    for (const BrokenLaw& broken : failure.laws) saved.note += " It broke " + broken.law->id + '.';
    if (is_new_sequence(failure)) saved.note += " The answer depended on the earlier requests.";
    return saved;
}

Result<std::string> with_failures(std::string text, const RunResults& results) {
    std::set<std::string> ids;
    std::istringstream earlier(text);
    const auto read = read_cases(earlier, "the saved cases", [&](Case&& saved) {
        ids.insert(std::move(saved.id));
        return true;
    });
    if (!read) return tl::unexpected(read.error());
    if (!text.empty() && !text.ends_with('\n')) text += '\n';
    for (const FailureGroup& group : results.groups) {
        for (const Failure& failure : leading_examples(group)) {
            if (!failure.has_request() || !ids.insert(saved_id(failure)).second) continue;
            text += to_json_line(to_saved_case(failure)) + '\n';
        }
    }
    return text;
}

}  // namespace

const FileKind saved_cases_file{"a file of cases in JSON Lines", is_case_lines};

std::span<const Failure> leading_examples(const FailureGroup& group) {
    return std::span(group.examples).first(std::min<std::size_t>(group.examples.size(), 3));
}

std::string saved_id(const Failure& failure) {
    if (failure.origin == Origin::Vector && !is_new_sequence(failure)) return failure.id;
    std::string requests;
    for (const std::string& earlier : failure.history.requests) requests.append(earlier) += '\n';
    return "saved/" + sha256_hex(requests + failure.evidence.request).substr(0, 12);
}

bool has_fresh_counterexample(const RunResults& results) {
    return sum(results.generated)[Outcome::Failed] > 0 ||
           std::ranges::any_of(results.groups, [](const FailureGroup& group) {
               return group.outcome == Outcome::Failed && std::ranges::any_of(leading_examples(group), is_new_sequence);
           });
}

Result<void> save_failures(RunResults& results, const std::filesystem::path& path) {
    const auto add = [&](std::string text) { return with_failures(std::move(text), results); };
    return revise_output(path, saved_cases_file, add).map([&] {
        if (!is_stream(path)) results.saved_to = path;
    });
}

}  // namespace sanki
