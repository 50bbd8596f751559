// A time control, a clock and a charge, in range or not: the engine agrees with the model, and with the budget.
#include "engine/abi/kernel.hpp"
#include "fuzz/oracle.hpp"
#include "fuzz/target.hpp"
#include "suite/fuzzing/inputs.hpp"

namespace sanki::fuzz {
namespace {

void test_clock(std::string_view input) {
    const abi::ChargeClock request = decode_clock_input(input);
    const std::string text = abi::encode_request(request);
    expect_model_agrees(text);

    const auto& [control, clock, spent] = request;
    if (!abi::decode_request(text) || clock.period >= std::ssize(control)) return;
    const Seconds budget = Budgets(control).of(clock);
    for (const Seconds tried : {spent, budget, budget + Seconds{1}}) {
        if (tried.count() >= time_limit) continue;  // ABI-15
        expect(charge(control, clock, tried).has_value() == (tried <= budget),
               "a charge flags exactly when it exceeds the budget (CLOCK-11)");
    }
}

}  // namespace

const Target clock_target{test_clock};

}  // namespace sanki::fuzz
