#include "properties/driver/shrink.hpp"

#include <algorithm>
#include <chrono>
#include <unordered_map>

#include "properties/driver/plans.hpp"
#include "properties/harness/operation.hpp"

namespace sanki {
namespace {

constexpr std::size_t effort_a_stage = 4000;
constexpr std::size_t effort_of_restart = effort_a_stage / 20;
constexpr std::size_t effort_of_timeout = effort_a_stage / 3;
constexpr std::size_t bytes_asked_an_effort = 4096;
constexpr std::size_t bytes_proposed_an_effort = 65'536;
constexpr std::chrono::seconds time_a_stage{3};

/// The implementation during shrinking. It keeps count of the effort, and remembers replies, since many plans
/// come to the same request.
class Allowance final : public Implementation {
  public:
    Allowance(Implementation& subject, const std::function<bool()>& cancelled)
        : subject_(&subject), cancelled_(&cancelled) {}

    void renew() {
        spent_ = 0;
        deadline_ = std::chrono::steady_clock::now() + time_a_stage;
    }
    void spend(std::size_t effort) { spent_ += effort; }
    bool cancelled() const { return *cancelled_ && (*cancelled_)(); }
    bool lasts() const {
        return spent_ < effort_a_stage && std::chrono::steady_clock::now() < deadline_ && !cancelled();
    }

    bool can_carry(std::string_view request) const override { return subject_->can_carry(request); }
    Reply ask(std::string_view request) override {
        spend(request.size() / bytes_asked_an_effort);
        const auto [known, is_new] = replies_.try_emplace(std::string(request));
        if (!is_new) return known->second;
        const Reply& reply = known->second = subject_->ask(request);
        if (reply) {
            spend(1 + reply->size() / bytes_asked_an_effort);
        } else {
            spend(reply.error().timed_out ? effort_of_timeout : effort_of_restart);
        }
        return reply;
    }

  private:
    Implementation* subject_;
    const std::function<bool()>* cancelled_;
    std::unordered_map<std::string, Reply> replies_;
    std::size_t spent_ = 0;
    std::chrono::steady_clock::time_point deadline_;
};

class Shrinker {
  public:
    Shrinker(const DrawnCase& drawn, const Examination& failed, Implementation& subject, const Scope& scope,
             const std::function<bool()>& cancelled, const SetsAside& is_other)
        : drawn_(drawn),
          scope_(scope),
          allowance_(subject, cancelled),
          examiner_(*drawn.system, allowance_, scope, is_other),
          best_(failed),
          op_(operation_of(failed.evidence->request)) {}

    Counterexample run() {
        shrink_plan();
        std::vector<BrokenLaw> laws = broken_laws();
        shrink_request();
        Counterexample shrunk{*best_.evidence, scenario().level(), scenario().pairing(), std::move(laws),
                              scenario().rules()};
        const RuleSystem& system = *drawn_.system;
        if (system.pairing_of != nullptr) shrunk.pairing = system.pairing_of(shrunk.evidence.request);
        add_rules(shrunk.rules, blame(system, shrunk.evidence));
        if (shrunk.rules.empty() && !shrunk.laws.empty()) shrunk.rules = shrunk.laws.front().law->rules;
        return shrunk;
    }

    Evidence run_without_plan() {
        shrink_request();
        return *best_.evidence;
    }

  private:
    const Scenario& scenario() const { return simplest_ ? *simplest_ : *drawn_.scenario; }

    /// Keeps the examination if it fails as the first one did.
    bool accept(Examination tried) {
        if (!tried.evidence || allowance_.cancelled() || tried.broke_down() != best_.broke_down()) return false;
        if (operation_of(tried.evidence->request) != op_) return false;
        best_ = std::move(tried);
        return true;
    }

    Examination examine(const Scenario& candidate) const {
        if (best_.law != nullptr) return examiner_.law(*best_.law, candidate);
        std::vector<Question> questions = scope_.questions_in(*drawn_.system, candidate);
        std::erase_if(questions, [&](const Question& question) { return !question.op.empty() && question.op != op_; });
        return examiner_.agreement(questions);
    }

    void shrink_plan() {
        allowance_.renew();
        auto candidates = shrinkable_plan(drawn_.plan).shrinks();
        while (allowance_.lasts()) {
            const auto candidate = candidates.next();
            if (!candidate) break;
            const Plan plan = candidate->value();
            allowance_.spend(1 + plan.size() / 64);
            auto built = drawn_.family->build(plan);
            if (built->level() != scenario().level() || !scope_.has_scenario(*built) || !accept(examine(*built)))
                continue;
            simplest_ = std::move(built);
            candidates = candidate->shrinks();
        }
    }

    std::vector<BrokenLaw> broken_laws() {
        std::vector<BrokenLaw> broken;
        if (best_.broke_down()) return broken;
        if (best_.violation) broken.push_back({best_.law, best_.violation->detail});
        allowance_.renew();
        for (const Law& law : drawn_.family->laws) {
            if (&law == best_.law || !scope_.has_law(law) || !allowance_.lasts()) continue;
            const Examination tried = examiner_.law_alone(law, scenario());
            if (tried.violation && !tried.broke_down()) broken.push_back({&law, tried.violation->detail});
        }
        return broken;
    }

    std::vector<std::string> simpler_requests() {
        std::vector<std::string> requests = drawn_.system->simplify(best_.evidence->request);
        std::size_t bytes = 0;
        for (const std::string& request : requests) bytes += request.size();
        allowance_.spend(1 + bytes / bytes_proposed_an_effort);
        return requests;
    }

    void shrink_request() {
        allowance_.renew();
        std::vector<std::string> requests = simpler_requests();
        // After a success the search goes on from the same place, and comes round to the bolder cuts later.
        for (std::size_t place = 0, untried = requests.size(); untried > 0 && allowance_.lasts();) {
            place %= requests.size();
            const Question question{op_, std::move(requests[place])};
            if (question.request != best_.evidence->request && accept(examiner_.agreement({&question, 1}))) {
                requests = simpler_requests();
                untried = requests.size();
                if (place >= untried) place = 0;
            } else {
                ++place;
                --untried;
            }
        }
    }

    const DrawnCase& drawn_;
    const Scope& scope_;
    Allowance allowance_;
    Examiner examiner_;
    Examination best_;
    std::string op_;
    std::unique_ptr<Scenario> simplest_;
};

}  // namespace

Counterexample shrink(const DrawnCase& drawn, const Examination& failed, Implementation& subject, const Scope& scope,
                      const std::function<bool()>& cancelled, const SetsAside& is_other) {
    return Shrinker(drawn, failed, subject, scope, cancelled, is_other).run();
}

Evidence shrink_request(const RuleSystem& system, const Evidence& evidence, Implementation& subject, const Scope& scope,
                        const std::function<bool()>& cancelled, const SetsAside& is_other) {
    return Shrinker({&system}, {.evidence = evidence}, subject, scope, cancelled, is_other).run_without_plan();
}

}  // namespace sanki
