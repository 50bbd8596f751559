#pragma once

#include <iosfwd>

#include "suite/cases/case.hpp"
#include "suite/data/rule_book.hpp"
#include "suite/system/exhibit.hpp"

namespace sanki {

/// Prints one explanation after another, with a line between them.
class Narrator {
  public:
    Narrator(std::ostream& out, RuleBook rule_book) : out_(&out), rule_book_(std::move(rule_book)) {}

    void tell_case(const Case& told);
    void tell_request(std::string_view request);
    void tell_exhibit(const Exhibit& exhibit);

    bool has_told() const { return has_told_; }

  private:
    void begin();
    void show(std::string_view request);

    std::ostream* out_;
    RuleBook rule_book_;
    bool has_told_ = false;
};

}  // namespace sanki
