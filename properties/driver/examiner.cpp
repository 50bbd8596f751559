#include "properties/driver/examiner.hpp"

#include <algorithm>

namespace sanki {
namespace {

/// Ends a law that would leave the scope. It is no `std::exception`, since those are the implementation's doing.
struct OutOfScope {};

class ScopeGate final : public Implementation {
  public:
    ScopeGate(const RuleSystem& system, Implementation& subject, const Scope& scope)
        : system_(&system), subject_(&subject), scope_(&scope) {}

    bool can_carry(std::string_view request) const override {
        return subject_->can_carry(request) && scope_->has_request(*system_, request);
    }
    Reply ask(std::string_view request) override {
        if (!can_carry(request)) throw OutOfScope{};
        return subject_->ask(request);
    }

  private:
    const RuleSystem* system_;
    Implementation* subject_;
    const Scope* scope_;
};

}  // namespace

Examination Examiner::agreement(std::span<const Question> questions) const {
    const ScopeGate gate(*system_, *subject_, *scope_);
    Examination examination;
    for (const Question& question : questions) {
        if (!gate.can_carry(question.request)) continue;
        examination.applied = true;
        compare(question.request, subject_->ask(question.request), examination);
        if (examination.evidence) break;
    }
    return examination;
}

Examination Examiner::law(const Law& law, const Scenario& scenario) const { return run_law(law, scenario, true); }

Examination Examiner::law_alone(const Law& law, const Scenario& scenario) const {
    return run_law(law, scenario, false);
}

Examination Examiner::run_law(const Law& law, const Scenario& scenario, bool compares_all) const {
    ScopeGate gate(*system_, *subject_, *scope_);
    Probe probe(gate);
    Examination examination{.law = &law};
    try {
        examination.violation = law.check(probe, scenario);
        examination.applied = !probe.exchanges().empty();
    } catch (const OutOfScope&) {
        examination.applied = false;
    } catch (const std::exception& error) {
        if (probe.exchanges().empty()) throw;
        examination.applied = true;
        examination.violation = Violation{std::string("a response cannot be read: ") + error.what()};
    }
    if (probe.exchanges().empty() || !(compares_all || examination.violation)) return examination;

    const Exchange& last = probe.exchanges().back();
    // A breakdown ends the law, and must not hide behind an earlier wrong answer.
    if (!last.reply) compare(last.request, last.reply, examination);
    for (const Exchange& exchange : probe.exchanges()) {
        if (!examination.evidence) compare(exchange.request, exchange.reply, examination);
    }
    if (examination.violation && !examination.evidence && !examination.set_aside) {
        examination.evidence = make_evidence(last.request, system_->reference(last.request), last.reply);
    }
    return examination;
}

void Examiner::compare(const std::string& request, const Reply& reply, Examination& examination) const {
    if (subject_->is_reference()) return;
    std::string expected = system_->reference(request);
    const Match found = match(expected, reply);
    if (found == Match::Same || (found == Match::Respelt && examination.respelt)) return;
    Evidence evidence = make_evidence(request, std::move(expected), reply);
    if (found == Match::Respelt) {
        examination.respelt = std::move(evidence);
    } else if (!sets_aside_ || !sets_aside_(evidence)) {
        examination.evidence = std::move(evidence);
    } else if (!examination.set_aside) {
        examination.set_aside = std::move(evidence);
    }
}

}  // namespace sanki
