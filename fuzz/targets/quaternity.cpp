// A Quaternity match plan: the engine answers in canonical form, and obeys the chosen law.
#include "engine/quaternity/operation.hpp"
#include "fuzz/chosen_laws.hpp"
#include "fuzz/mutators.hpp"
#include "fuzz/oracle.hpp"
#include "fuzz/target.hpp"
#include "properties/quaternity/laws.hpp"
#include "properties/quaternity/plan.hpp"
#include "properties/quaternity/scenario.hpp"

namespace sanki::fuzz {
namespace {

const LawsByByte& quaternity_laws() {
    static const LawsByByte laws = by_law_byte({quaternity::match_laws()});
    return laws;
}

std::string answer_quaternity(std::string_view request) {
    return abi::answer(request, {&quaternity::match_operation, 1}).value_or("");
}

void test_quaternity(std::string_view bytes) {
    const auto input = decode_plan_input(bytes, quaternity::match_choice_kinds);
    if (!input) return;
    const quaternity::MatchScenario scenario(input->plan);
    for (const Question& question : scenario.questions()) expect_canonical(answer_quaternity(question.request));
    InProcess engine(answer_quaternity);
    expect_laws_hold(quaternity_laws(), input->law, engine, scenario);
}

std::optional<std::string> mutate_quaternity(std::string_view bytes, Random& random) {
    PlanInput input = decode_plan_input(bytes, quaternity::match_choice_kinds).value_or(PlanInput{});
    mutate_plan(input.plan, quaternity::draw_match_plan, random);
    input.law = draw_law_byte(quaternity_laws(), random);
    return encode_plan_input(input, quaternity::match_choice_kinds);
}

}  // namespace

const Target quaternity_target{test_quaternity, mutate_quaternity};

}  // namespace sanki::fuzz
