#include "properties/kernel/strictness/family.hpp"

#include <algorithm>

#include "engine/abi/request.hpp"
#include "properties/harness/dice.hpp"
#include "properties/harness/operation.hpp"
#include "properties/kernel/strictness/departures.hpp"
#include "properties/kernel/strictness/samples.hpp"

namespace sanki::strictness {
namespace {

struct SampleChoice {
    static constexpr Departure kind = Departure::None;
    Among<Sample> sample{};
    Byte form{};
};

/// The last such choice counts.
abi::Request sample_of(const Plan& plan) {
    const auto choices = choices_of<SampleChoice>(plan);
    const auto [sample, form] = choices.empty() ? SampleChoice{} : choices.back();
    return sample_request(sample, form);
}

class OddRequests final : public Scenario {
  public:
    explicit OddRequests(const Plan& plan) {
        const abi::Request sample = sample_of(plan);
        op_ = abi::op_of(sample);
        const Node valid = read_document(abi::encode_request(sample));
        Node together = valid;
        for (const Choice& choice : plan) {
            Node alone = valid;
            const Tested rule = depart(alone, choice);
            if (rule.empty()) continue;
            ask(alone);
            if (std::ranges::count(rules_, rule) == 0) rules_.emplace_back(rule);
            // The first two meet, so that one error has to win over another (ABI-30).
            if (questions_.size() <= 2) depart(together, choice);
        }
        if (questions_.size() != 1) ask(together);
    }

    std::vector<Question> questions() const override { return questions_; }
    std::vector<std::string> classes() const override;

    Level level() const override {
        if (std::ranges::count(rules_, "ABI-14") > 0) return Level::Advisory;
        const bool only_terms = rules_.size() == 1 && rules_[0] == "MODEL-2" && questions_.size() == 1;
        return only_terms ? Level::Required : Level::Abi;
    }

    /// With several departures the error that is expected tells the rule better.
    std::vector<std::string> rules() const override { return rules_.size() == 1 ? rules_ : std::vector<std::string>{}; }

  private:
    void ask(const Node& request) {
        std::string text = write_document(request);
        const std::string named = operation_of(text);
        questions_.push_back({named.empty() || named == op_ ? op_ : "", std::move(text)});
    }

    std::string op_;
    std::vector<Question> questions_;
    std::vector<std::string> rules_;
};

std::string class_of(std::string_view rule) { return "request/" + std::string(rule); }

std::vector<std::string> OddRequests::classes() const {
    std::vector<std::string> reached(rules_.size());
    std::ranges::transform(rules_, reached.begin(), class_of);
    return reached;
}

Choice draw_departure(Random& random, Departure kind) { return {static_cast<std::uint8_t>(kind), random.bytes<7>()}; }

Plan draw_odd_requests(Random& random, unsigned size) {
    auto chosen = any_choice<SampleChoice>(random);
    // A table of `ggn` is a megabyte long, so it is seldom asked for.
    chosen.sample = random.pick<Sample>({{Sample::Elapsed, 3},
                                         {Sample::Classify, 8},
                                         {Sample::LegalMoves, 2},
                                         {Sample::Apply, 8},
                                         {Sample::Charges, 5},
                                         {Sample::Clock, 8},
                                         {Sample::Select, 8},
                                         {Sample::StateAt, 14},
                                         {Sample::VerdictAt, 16},
                                         {Sample::Check, 13},
                                         {Sample::SelectConclusion, 10},
                                         {Sample::Describe, 4},
                                         {Sample::Ggn, 1}});
    Plan plan{chosen};
    if (random.percent(10)) {
        plan.push_back(draw_departure(random, random.percent(60) ? Departure::BadTerms : Departure::ArrayForObject));
        return plan;
    }
    if ((chosen.sample == Sample::Describe || chosen.sample == Sample::Ggn) && random.percent(50)) return plan;
    for (int left = random.between(3, 6 + static_cast<int>(size / 25)); left > 0; --left) {
        const auto kind = random.pick<Departure>({{Departure::EdgeNumber, 16},
                                                  {Departure::BadText, 10},
                                                  {Departure::OtherType, 8},
                                                  {Departure::MissingMember, 5},
                                                  {Departure::MissingNull, 3},
                                                  {Departure::UnknownMember, 4},
                                                  {Departure::RepeatedMember, 3},
                                                  {Departure::OtherLength, 4},
                                                  {Departure::NumberSpelling, 4},
                                                  {Departure::StringSpelling, 7},
                                                  {Departure::Layout, 3},
                                                  {Departure::Surroundings, 6},
                                                  {Departure::Nesting, 2},
                                                  {Departure::OtherOp, 2},
                                                  {Departure::BadPosition, 13},
                                                  {Departure::Clash, 12}});
        plan.push_back(draw_departure(random, kind));
    }
    return plan;
}

std::unique_ptr<Scenario> build_odd_requests(const Plan& plan) { return std::make_unique<OddRequests>(plan); }

}  // namespace
}  // namespace sanki::strictness

namespace sanki {

Family strictness_family() {
    std::vector<std::string> classes;
    for (const char* rule : {"ABI-8",  "ABI-9",  "ABI-10", "ABI-11", "ABI-12", "ABI-13", "ABI-14", "ABI-15", "ABI-16",
                             "ABI-17", "ABI-18", "ABI-19", "ABI-23", "ABI-24", "ABI-30", "ABI-31", "FEEN-1", "FEEN-2",
                             "FEEN-3", "FEEN-4", "FEEN-5", "FEEN-6", "FEEN-7", "FEEN-8", "FEEN-9", "MODEL-2"}) {
        classes.push_back(strictness::class_of(rule));
    }
    return {.name = "strictness",
            .share = 5,
            .kinds = strictness::departure_count,
            .draw = strictness::draw_odd_requests,
            .build = strictness::build_odd_requests,
            .laws = {},
            .laws_per_case = 0,
            .classes = std::move(classes),
            .opening_boost = 1.75};
}

}  // namespace sanki
