#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "suite/support/result.hpp"

namespace sanki {

struct Rule {
    std::string id;
    std::string page;  ///< Such as "session.md".
    std::string text;  ///< Its first paragraph or its table row, on one line.
};

/// Every id that the rule pages define.
class RuleBook {
  public:
    /// Reads the .md files of a folder.
    static Result<RuleBook> read(const std::filesystem::path& folder);
    /// Reads the pages that came with the program.
    static Result<RuleBook> read_bundled();

    /// By page, and in the order of the page.
    const std::vector<Rule>& rules() const { return rules_; }
    /// Null for an unknown id.
    const Rule* find(std::string_view id) const;

  private:
    void add_page(const std::string& page, std::string_view text);

    std::vector<Rule> rules_;
    std::map<std::string, std::size_t, std::less<>> places_;
};

}  // namespace sanki
