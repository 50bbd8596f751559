#include "suite/explain/explain.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <sstream>

#include "properties/harness/operation.hpp"
#include "suite/cases/reader.hpp"
#include "suite/explain/printer.hpp"
#include "suite/explain/rule.hpp"
#include "suite/fuzzing/targets.hpp"
#include "suite/support/file.hpp"
#include "suite/support/location.hpp"
#include "suite/support/rule_id.hpp"
#include "suite/support/text.hpp"
#include "suite/verify/dump_explanation.hpp"

namespace sanki {
namespace {

/// Tells the cases whose ids match.
CaseSink printing(ExplanationPrinter& printer, const std::string& pattern = "*") {
    return [&printer, pattern](Case&& read) {
        if (matches_glob(pattern, read.id)) printer.print_case(read);
        return true;
    };
}

Result<void> explain_vectors(const std::string& pattern, ExplanationPrinter& printer) {
    auto read = find_data("vectors").and_then(
        [&](const auto& folder) { return read_cases(folder, printing(printer, pattern)); });
    if (!read || printer.has_printed()) return read;
    return tl::unexpected(
        fmt::format("{} is neither a file nor the id of a vector; see `sanki vectors list`", printable(pattern)));
}

/// One request, however it is laid out, or one a line.
void explain_requests(std::string_view text, ExplanationPrinter& printer) {
    if (nlohmann::json::accept(text)) {
        printer.print_request(trimmed(text));
        return;
    }
    while (!text.empty()) {
        if (const std::string_view line = trimmed(take_line(text)); !line.empty()) printer.print_request(line);
    }
}

void print_games(const nostr::Verification& verification, ExplanationPrinter& printer) {
    for (const Explanation& game : explain_games(verification)) printer.print_explanation(game);
}

Result<void> explain_text(std::string text, const std::string& name, const nostr::Inquiry& inquiry,
                          ExplanationPrinter& printer) {
    if (text.starts_with("\xEF\xBB\xBF")) text.erase(0, 3);
    if (!operation_of(text).empty()) {
        explain_requests(text, printer);
        return {};
    }
    std::istringstream input(std::move(text));
    auto as_cases = read_cases(input, name, printing(printer));
    if (printer.has_printed()) return as_cases;

    input.clear();
    input.seekg(0);
    if (nostr::Dump dump; dump.read(input, name)) print_games(nostr::Verification(dump, inquiry), printer);
    if (printer.has_printed()) return {};
    return tl::unexpected(fmt::format("{} holds no case, no request and no Sanki game{}", printable(name),
                                      as_cases ? "" : "; read as cases, " + as_cases.error()));
}

}  // namespace

Result<void> explain_fuzz_input(const std::string& file, std::string_view target, std::ostream& out) {
    auto rule_book = RuleBook::read_bundled();
    if (!rule_book) return tl::unexpected(rule_book.error());
    ExplanationPrinter printer(out, std::move(*rule_book));
    return read_file(file == "-" ? "/dev/stdin" : file, fuzz::max_input_bytes)
        .and_then([&](std::string bytes) -> Result<void> {
            if (target == "files") return explain_text(std::move(bytes), file, {}, printer);
            for (const std::string& request : fuzz::requests_of_input(target, bytes)) printer.print_request(request);
            if (printer.has_printed()) return {};
            return tl::unexpected(
                fmt::format("{} holds no plan that this release's {} target reads", printable(file), target));
        });
}

void explain(const nostr::Verification& verification, std::ostream& out) {
    ExplanationPrinter printer(out, {});
    print_games(verification, printer);
}

Result<void> explain(const std::string& subject, std::ostream& out, const nostr::Inquiry& inquiry) {
    if (const auto target = fuzz::target_of_path(subject)) return explain_fuzz_input(subject, *target, out);
    auto rule_book = RuleBook::read_bundled();
    if (!rule_book) return tl::unexpected(rule_book.error());
    ExplanationPrinter printer(out, std::move(*rule_book));
    const bool from_stdin = subject == "-";
    const std::filesystem::path path = from_stdin ? "/dev/stdin" : subject;
    std::error_code ignored;
    if (!std::filesystem::exists(path, ignored))
        return is_rule_id(subject) ? explain_rule(subject, out) : explain_vectors(subject, printer);
    if (std::filesystem::is_directory(path, ignored)) {
        const auto read = read_cases(path, printing(printer));
        return !read || printer.has_printed() ? read : tl::unexpected(printable(subject) + " holds no case");
    }
    return read_file(path, max_explained_bytes).and_then([&](std::string text) {
        return explain_text(std::move(text), from_stdin ? "stdin" : subject, inquiry, printer);
    });
}

}  // namespace sanki
