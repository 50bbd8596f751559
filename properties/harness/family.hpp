#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "properties/harness/level.hpp"
#include "properties/harness/plan.hpp"
#include "properties/harness/probe.hpp"
#include "properties/harness/random.hpp"

namespace sanki {

/// A request on which an implementation must agree with the reference.
struct Question {
    std::string op;  ///< The operation that must be supported; empty if the request names none.
    std::string request;
};

/// A plan, built.
class Scenario {
  public:
    virtual ~Scenario() = default;

    /// The sharpest first.
    virtual std::vector<Question> questions() const = 0;
    /// The coverage classes that it reaches.
    virtual std::vector<std::string> classes() const = 0;

    virtual Level level() const { return Level::Required; }
    /// Such as "chess/ogi"; empty if the case has none.
    virtual std::string pairing() const { return {}; }
    /// The rules that the case was built to test, if it knows them.
    virtual std::vector<std::string> rules() const { return {}; }
};

struct Violation {
    std::string detail;  ///< One sentence, which must still make sense beside a shrunk request.
};

using Finding = std::optional<Violation>;

/// An invariant. A law that asks nothing of a case does not apply to it, and the case is not counted.
struct Law {
    std::string id;
    std::string statement;
    std::vector<std::string> rules;
    std::vector<std::string> needs;  ///< The law is skipped unless all these operations are supported.
    std::function<Finding(Probe&, const Scenario&)> check;
};

/// Adapts a plain function over one family's own type of scenario.
template <class Built>
std::function<Finding(Probe&, const Scenario&)> on(Finding (*law)(Probe&, const Built&)) {
    return [law](Probe& probe, const Scenario& scenario) { return law(probe, static_cast<const Built&>(scenario)); };
}

inline constexpr unsigned max_plan_size = 100;

/// One kind of generated case, and the laws that it obeys besides agreement with the reference.
struct Family {
    std::string name;
    unsigned share;      ///< Its weight among the families of a run.
    std::uint8_t kinds;  ///< The number of kinds of choice.
    /// Draws a plan that grows with `size`, from 0 to `max_plan_size`.
    Plan (*draw)(Random& random, unsigned size);
    std::unique_ptr<Scenario> (*build)(const Plan& plan);
    std::vector<Law> laws;
    /// How many of the laws, taken in turn, each case meets. Agreement is checked on every case.
    unsigned laws_per_case;
    std::vector<std::string> classes;  ///< What a default run must reach.
    /// If given, the pairing that the plan would build, so that a run for one pairing need not build the others.
    std::string (*pairing_of)(const Plan& plan) = nullptr;
    /// How many times its share it has in the opening of a run, which should find the most for the bytes that it sends.
    double opening_boost = 1;
};

}  // namespace sanki
