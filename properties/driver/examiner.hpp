#pragma once

#include <functional>
#include <optional>
#include <span>
#include <utility>

#include "properties/driver/evidence.hpp"
#include "properties/driver/scope.hpp"

namespace sanki {

/// Whether a wrong answer is to be passed over, so that the search goes on for another.
using SetsAside = std::function<bool(const Evidence&)>;

/// What came of holding one case to one law.
struct Examination {
    const Law* law = nullptr;  ///< Null for agreement with the reference.
    bool applied = false;      ///< Something was asked, so the case counts for the law.
    Finding violation{};
    /// The first exchange that disagrees with the reference. Beside a violation with no such exchange, which
    /// means that the reference breaks the law too, it is the last exchange.
    std::optional<Evidence> evidence{};
    std::optional<Evidence> respelt{};    ///< The first right answer that is not in canonical form.
    std::optional<Evidence> set_aside{};  ///< The first wrong answer that was passed over.

    bool broke_down() const { return evidence && !evidence->reply; }
};

/// Puts cases of one rule system to one implementation, and never asks what is out of scope.
class Examiner {
  public:
    Examiner(const RuleSystem& system, Implementation& subject, const Scope& scope, SetsAside sets_aside = {})
        : system_(&system), subject_(&subject), scope_(&scope), sets_aside_(std::move(sets_aside)) {}

    /// Stops at the first disagreement.
    Examination agreement(std::span<const Question> questions) const;

    /// What the law asks is compared with the reference as well, which costs the implementation nothing.
    Examination law(const Law& law, const Scenario& scenario) const;

    /// The same, but the reference is consulted only to explain a violation.
    Examination law_alone(const Law& law, const Scenario& scenario) const;

  private:
    Examination run_law(const Law& law, const Scenario& scenario, bool compares_all) const;
    void compare(const std::string& request, const Reply& reply, Examination& examination) const;

    const RuleSystem* system_;
    Implementation* subject_;
    const Scope* scope_;
    SetsAside sets_aside_;
};

}  // namespace sanki
