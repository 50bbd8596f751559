#include "suite/run/generate.hpp"

#include "properties/driver/schedule.hpp"
#include "suite/cases/writer.hpp"

namespace sanki {

Result<void> generate_cases(Registrations registrations, const Selection& selection, std::uint64_t seed,
                            std::uint64_t count, const std::function<bool(const Case&)>& sink) {
    constexpr int most_barren_draws = 1000;
    if (auto checked = check_selection(selection, registrations); !checked) return checked;
    Scope scope = selection.scope(registrations);
    scope.wants_law = [](const std::string& law, const auto& /*rules*/) { return law == agreement_law; };
    const Schedule schedule(systems_of(registrations), std::move(scope));

    int barren_draws = 0;
    for (CaseNumber number{seed, 0}; count > 0; ++number.index) {
        if (schedule.empty() || ++barren_draws > most_barren_draws) {
            return tl::make_unexpected("no case can be generated with these filters");
        }
        auto drawn = schedule.draw(seed, number.index);
        if (!drawn) continue;
        barren_draws = 0;
        for (std::size_t place = 0; place < drawn->questions.size() && count > 0; ++place, --count) {
            std::string& request = drawn->questions[place].request;
            const std::string response = drawn->system->reference(request);
            Case made = make_case(generated_id(number) + '/' + std::to_string(place), std::move(request), response);
            made.level = drawn->scenario->level();
            made.rules = drawn->scenario->rules();
            made.pairing = drawn->scenario->pairing();
            if (!sink(made)) return {};
        }
    }
    return {};
}

}  // namespace sanki
