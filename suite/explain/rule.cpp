#include "suite/explain/rule.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ostream>
#include <tuple>
#include <utility>
#include <vector>

#include "suite/cases/reader.hpp"
#include "suite/explain/printer.hpp"
#include "suite/run/vector_phase.hpp"
#include "suite/support/location.hpp"
#include "suite/support/text.hpp"

namespace sanki {
namespace {

constexpr std::size_t vectors_explained = 3;

/// Those that were written for the rule come first.
Result<std::vector<Case>> vectors_citing(const std::string& id) {
    std::vector<Case> citing;
    const auto take = [&](Case&& vector) {
        if (std::ranges::find(vector.rules, id) != vector.rules.end()) citing.push_back(std::move(vector));
        return true;
    };
    return find_data("vectors").and_then([&](const auto& folder) { return read_cases(folder, take); }).map([&] {
        std::ranges::sort(citing, {}, [&](const Case& vector) {
            return std::tuple(!cites_its_subject(vector), vector.rules.front() != id, vector.level,
                              vector.request.size(), std::string_view(vector.id));
        });
        return std::move(citing);
    });
}

}  // namespace

Result<void> explain_rule(const std::string& id, std::ostream& out) {
    auto rule_book = RuleBook::read_bundled();
    if (!rule_book) return tl::unexpected(rule_book.error());
    const Rule* rule = rule_book->find(id);
    if (rule == nullptr) return tl::unexpected(id + " is neither a file nor a rule of this release");
    const auto citing = vectors_citing(id);
    if (!citing) return tl::unexpected(citing.error());

    out << fmt::format("{} (docs/rules/{})\n{}\n\n", id, rule->page, printable(rule->text));
    if (citing->empty()) {
        out << "No vector cites it.\n";
        return {};
    }
    out << fmt::format("`sanki check --rule {}` runs the {} citing it. The smallest:\n\n", id,
                       counted(citing->size(), "vector"));
    ExplanationPrinter printer(out, std::move(*rule_book));
    for (std::size_t place = 0; place < std::min(citing->size(), vectors_explained); ++place) {
        Case vector = (*citing)[place];
        std::erase(vector.rules, id);
        printer.print_case(vector);
    }
    return {};
}

}  // namespace sanki
