#include "cli/exhaustive_options.hpp"

#include <string>

#include "suite/systems/kernel/exhaustive.hpp"

namespace sanki::cli {
namespace {

Pairing first_pairing_in(const Selection& selection) {
    for (const Variant first : variants) {
        for (const Variant second : variants) {
            if (const Pairing pairing{{first, second}}; selection.has_pairing(name(pairing))) return pairing;
        }
    }
    return {};
}

}  // namespace

void ExhaustiveOptions::add_to(CLI::App& command) {
    auto* flag = command.add_flag("--exhaustive", is_wanted, "Also ask about every session within small bounds");
    const auto add_bound = [&](const char* option, std::uint64_t& bound, int least, int most, const std::string& help) {
        add_natural(command, option, bound, help + " (default: " + std::to_string(bound) + ")")
            ->check(CLI::Range(least, most).description(""))
            ->needs(flag);
    };
    add_bound("--plies", scope.plies, 0, 6, "The most Plies of such a session");
    add_bound("--conclusions", scope.conclusions, 0, 4, "Its most Conclusions");
    add_bound("--instants", scope.instants, 1, 8, "The instants at which its Plies are timed");
}

Enumeration ExhaustiveOptions::enumeration(const Selection& selection) const {
    if (!is_wanted) return {};
    const Pairing pairing = first_pairing_in(selection);
    Enumeration all{.arguments = {"--exhaustive", "--plies", std::to_string(scope.plies), "--conclusions",
                                  std::to_string(scope.conclusions), "--instants", std::to_string(scope.instants)},
                    .id_prefix = "exhaustive/"};
    if (!selection.pairings.empty()) all.arguments.insert(all.arguments.end(), {"--pairing", name(pairing)});
    all.for_each = [scope = scope, pairing, selection](const std::function<bool(Case&&)>& take) {
        for_each_exhaustive_case(scope, pairing, take, [&](const std::string& id) { return selection.has_id(id); });
    };
    return all;
}

}  // namespace sanki::cli
