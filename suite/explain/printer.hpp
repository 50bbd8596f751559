#pragma once

#include <iosfwd>

#include "suite/cases/case.hpp"
#include "suite/support/rule_book.hpp"
#include "suite/systems/explanation.hpp"

namespace sanki {

/// Prints one explanation after another, with a line between them.
class ExplanationPrinter {
  public:
    ExplanationPrinter(std::ostream& out, RuleBook rule_book) : out_(&out), rule_book_(std::move(rule_book)) {}

    void print_case(const Case& told);
    void print_request(std::string_view request);
    void print_explanation(const Explanation& explanation);

    bool has_printed() const { return has_printed_; }

  private:
    void begin();
    void show(std::string_view request);

    std::ostream* out_;
    RuleBook rule_book_;
    bool has_printed_ = false;
};

}  // namespace sanki
