#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "properties/driver/scope.hpp"

namespace sanki {

inline constexpr std::uint64_t default_case_count = 20'000;
/// The first cases of a run, whose mix follows `Family::opening_boost`.
inline constexpr std::uint64_t opening_case_count = 2'500;

struct DrawnCase {
    const RuleSystem* system = nullptr;
    const Family* family = nullptr;
    Plan plan{};
    std::unique_ptr<Scenario> scenario{};
    std::vector<Question> questions{};  ///< Those in scope.
    std::vector<const Law*> laws{};     ///< Those whose turn it is.
};

/// The generated cases of a run. For given systems and scope, a case is a pure function of the seed and its index.
class Schedule {
  public:
    /// Families that have nothing in scope are left out, and cost nothing from then on.
    Schedule(std::span<const RuleSystem* const> systems, Scope scope);

    bool empty() const { return entries_.empty(); }

    /// The system that a case belongs to, found without building it. The schedule must not be empty.
    const RuleSystem& system_of(std::uint64_t seed, std::uint64_t index) const;

    /// Plans out of scope are drawn again. Nothing if that happens hundreds of times over.
    std::optional<DrawnCase> draw(std::uint64_t seed, std::uint64_t index) const;

  private:
    struct Entry {
        const RuleSystem* system;
        const Family* family;
        std::vector<const Law*> laws;
    };

    const Entry& pick_entry(Random& random, std::uint64_t index) const;
    std::optional<DrawnCase> draw_from(const Entry& entry, Random& random, std::uint64_t index) const;

    Scope scope_;
    std::vector<Entry> entries_;
    std::size_t opening_weight_ = 0;  ///< Of all the entries.
    std::size_t later_weight_ = 0;
};

}  // namespace sanki
