#include "engine/abi/describe.hpp"

#include <nlohmann/json.hpp>

#include "engine/abi/kernel.hpp"
#include "engine/position/feen.hpp"
#include "engine/session/session.hpp"

namespace sanki::abi {
namespace {

using nlohmann::json;

json letter_list(std::string_view letters) {
    json list = json::array();
    for (const char letter : letters) list.push_back(std::string(1, letter));
    return list;
}

json ranks_by_seat(int (*rank)(Seat)) { return {{"first", rank(Seat::First) + 1}, {"second", rank(Seat::Second) + 1}}; }

json variant_summary(Variant variant) {
    const VariantRules& rules = rules_of(variant);
    const std::string start = to_feen(initial_position({{variant, variant}}));
    const std::string_view middle = "/8/8/8/8/";
    const std::size_t first_from = start.find(middle) + middle.size();
    json summary;
    summary["style"] = std::string(1, rules.style);
    summary["initial"]["first"] = start.substr(first_from, start.find(' ') - first_from);
    summary["initial"]["second"] = start.substr(0, start.find(middle));
    for (const char letter : rules.letters) {
        summary["pieces"][std::string(1, letter)] = {{"name", piece_name(variant, letter)},
                                                     {"royal", letter == rules.royal}};
    }
    return summary;
}

json variant_parameters(Variant variant) {
    const VariantRules& rules = rules_of(variant);
    const std::string soldier(1, rules.foot_soldier);
    const bool drops = !rules.drops.empty();
    const json restricted = letter_list(drops ? soldier : "");
    json parameters = variant_summary(variant);
    parameters["capture"] = {
        {"demote", json::object()}, {"foreign", drops ? soldier : "keep"}, {"side", drops ? "flip" : "keep"}};
    if (drops) parameters["capture"]["demote"][std::string(rules.promotions)] = soldier;
    parameters["drops"] = {{"letters", letter_list(rules.drops)}, {"nifu", restricted}, {"uchifuzume", restricted}};
    parameters["foot_soldier"] = {{"home_rank", ranks_by_seat(soldier_rank)}, {"letter", soldier}};
    parameters["promotion"][soldier] = {{"rank", ranks_by_seat(last_rank)}, {"targets", letter_list(rules.promotions)}};
    return parameters;
}

/// The names of DEAD-1 to DEAD-4.
json dead_positions(Variant one, Variant other) {
    if (one != other) return json::array({"royals_only_with_inert_hands"});
    if (one == Variant::Ogi) return json::array();
    if (one == Variant::Xiongqi) return json::array({"lone_royals"});
    return json::array(
        {"lone_royals", "royal_and_bishop_vs_royal", "royal_and_knight_vs_royal", "royals_and_same_colour_bishops"});
}

}  // namespace

std::string describe_response() {
    json response = {
        {"abi", abi_name}, {"game", "sanki"}, {"kernel", "sashite.sanki.kernel/1"}, {"max_step", max_step}};
    json parameters;
    parameters["session"] = {
        {"candidate_cap", candidate_cap},
        {"irreversible", {{"capture", true}, {"drop", false}, {"foot_soldier_move", true}}},
        {"move_cap", move_cap},
        {"move_limit", move_limit},
        {"repetition", repetition_count},
        {"stalemate", "draw"},
    };
    for (const Variant first : variants) {
        const std::string first_name(sanki::name(first));
        response["variants"][first_name] = variant_summary(first);
        parameters["variants"][first_name] = variant_parameters(first);
        for (const Variant second : variants) {
            const Pairing pairing{{first, second}};
            response["positions"][sanki::name(pairing)] = to_feen(initial_position(pairing));
            if (second < first) continue;
            parameters["pairings"][first_name + "+" + std::string(sanki::name(second))]["dead_positions"] =
                dead_positions(first, second);
        }
    }
    response["parameters"] = std::move(parameters);
    return response.dump();
}

}  // namespace sanki::abi
