// A session plan: the engine agrees with the model on the chosen request, and obeys the chosen law.
#include "engine/abi/kernel.hpp"
#include "engine/abi/respond.hpp"
#include "engine/position/regular.hpp"
#include "fuzz/chosen_laws.hpp"
#include "fuzz/feed.hpp"
#include "fuzz/mutators.hpp"
#include "fuzz/oracle.hpp"
#include "fuzz/protocol_states.hpp"
#include "fuzz/target.hpp"
#include "properties/kernel/laws/laws.hpp"

namespace sanki::fuzz {
namespace {

struct FuzzedSession final : ScenarioOf<SessionCase> {
    using ScenarioOf::ScenarioOf;

    std::vector<Question> questions() const override { return {}; }
    std::vector<std::string> classes() const override { return {}; }
};

const LawsByByte& session_laws() {
    static const LawsByByte laws = by_law_byte({verdict_laws(), chain_laws(), invariance_laws(), conclusion_laws()});
    return laws;
}

void test_session(std::string_view bytes) {
    const auto input = decode_plan_input(bytes, session_choice_kinds);
    if (!input || !is_in_wanted_pairing(input->plan)) return;
    feed("session", bytes);
    const FuzzedSession scenario(build_session(input->plan));
    count_protocol_states(scenario.built);

    // Only the model reads the text, so writing and reading a request are under test too.
    const abi::Request request = session_request(scenario.built, input->question);
    const auto response = abi::respond(request);
    expect_model_agrees(abi::encode_request(request), response ? *response : abi::to_response(response.error()));

    if (!is_regular(scenario.built.session.terms.position)) return;
    InProcess engine([](std::string_view text) { return abi::answer(text).value_or(""); });
    expect_laws_hold(session_laws(), input->law, engine, scenario);
}

std::optional<std::string> mutate_session(std::string_view bytes, Random& random) {
    PlanInput input = decode_plan_input(bytes, session_choice_kinds).value_or(PlanInput{});
    mutate_session_plan(input.plan, random);
    if (random.percent(50)) input.question = random.byte();
    input.law = random.percent(5) ? draw_law_byte(session_laws(), random) : 0;
    return encode_plan_input(input, session_choice_kinds);
}

}  // namespace

const Target session_target{test_session, mutate_session};

}  // namespace sanki::fuzz
