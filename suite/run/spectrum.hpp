#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>

#include "properties/harness/record.hpp"

namespace sanki {

/// Something that a case can have in common with others: a ground in one operation, or the rule that it is a test of.
struct Mark {
    std::string rule;
    std::string op{};
    std::string_view circumstance{};
    std::uint32_t detail = 0;
    /// With `op`, empty for an indirect ground. That is cleared by every pass in which it bears in any way: if the
    /// move lists are right about a rule, a wrong status is no fault of that rule.
    std::string_view part{};

    static Mark of(const std::string& op, const Ground& ground) {
        return {std::string(ground.rule), ground.is_indirect ? "" : op, ground.circumstance, ground.detail,
                ground.part};
    }
    friend bool operator==(const Mark&, const Mark&) = default;
};

struct MarkHash {
    std::size_t operator()(const Mark& mark) const;
};

/// How many passing cases have each mark.
class Spectrum {
  public:
    /// One case, which stands for `weight` of them. `tested` is its main rule, if it names one.
    void add_pass(const std::string& op, const Grounds& upheld, const std::string& tested, double weight = 1);
    double passes_with(const Mark& mark) const;

  private:
    std::unordered_map<Mark, double, MarkHash> passes_;
};

}  // namespace sanki
