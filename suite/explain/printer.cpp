#include "suite/explain/printer.hpp"

#include <ostream>

#include "properties/harness/json.hpp"
#include "properties/harness/operation.hpp"
#include "suite/report/explanation_text.hpp"
#include "suite/support/sha256.hpp"
#include "suite/support/text.hpp"
#include "suite/systems/registry.hpp"

namespace sanki {
namespace {

constexpr std::size_t longest_shown = 1000;
/// Longer requests are told better by their explanation.
constexpr std::size_t longest_request_shown = 200;

bool is_expected(const Case& told, std::string_view answer) {
    return told.response.empty() ? sha256_hex(answer) == told.response_sha256
                                 : response_texts_agree(told.response, answer);
}

std::string shown_answer(std::string_view answer) {
    return answer.empty() ? "no answer (ABI-5)" : printable(answer, longest_shown);
}

}  // namespace

void ExplanationPrinter::begin() {
    if (std::exchange(has_printed_, true)) *out_ << '\n' << std::string(80, '-') << '\n';
}

void ExplanationPrinter::show(std::string_view request) {
    const Registration& registration = registration_for(operation_of(request));
    const Explanation explanation =
        registration.explanation != nullptr ? registration.explanation(request) : Explanation{};
    if (const std::string text = to_text(explanation); !text.empty()) *out_ << text << '\n';
    *out_ << "Request:   " << printable(request, explanation.diagram ? longest_request_shown : longest_shown) << '\n';
}

void ExplanationPrinter::print_case(const Case& told) {
    begin();
    *out_ << printable(told.id) << " (" << name(told.level) << ")\n";
    if (!told.note.empty()) *out_ << printable(told.note) << '\n';
    *out_ << '\n';
    show(told.request);
    *out_ << "Expected:  "
          << (told.response.empty() ? "SHA-256 " + told.response_sha256 : printable(told.response, longest_shown))
          << '\n';
    if (const std::string answer = reference_answer(told.request); !is_expected(told, answer)) {
        *out_ << "The reference disagrees with this case, and answers: " << shown_answer(answer) << '\n';
    }
    if (!told.rules.empty()) *out_ << '\n';
    for (const std::string& id : told.rules) {
        const Rule* rule = rule_book_.find(id);
        *out_ << printable(id) << ": " << (rule != nullptr ? printable(rule->text) : "no such rule in this release")
              << '\n';
    }
}

void ExplanationPrinter::print_request(std::string_view request) {
    begin();
    show(request);
    *out_ << "Response:  " << shown_answer(reference_answer(request)) << '\n';
}

void ExplanationPrinter::print_explanation(const Explanation& explanation) {
    begin();
    *out_ << to_text(explanation);
}

}  // namespace sanki
