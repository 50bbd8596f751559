// Events that are signed after they are mutated: their order, copies and forgeries change nothing (BAG-1, BAG-2),
// and each game has the outcome that the model gives.
#include <algorithm>

#include "fuzz/feed.hpp"
#include "fuzz/mutators.hpp"
#include "fuzz/oracle.hpp"
#include "fuzz/target.hpp"
#include "suite/fuzzing/bag_input.hpp"

namespace sanki::fuzz {
namespace {

void expect_grounded(nostr::Standing standing) {
    if (standing) expect_cites_rule(nostr::reason_for(*standing));
}

void expect_sound_judgement(const nostr::Judgement& judgement) {
    for (const auto& [id, founding] : judgement.foundings()) expect_grounded(founding.standing);
    for (const auto& [id, conclusion] : judgement.conclusions()) expect_grounded(conclusion.standing);
    for (const auto& ply : judgement.bag().plies) expect_grounded(judgement.standing_of(ply));
    for (const auto& [id, game] : judgement.games()) {
        expect_grounded(game.standing);
        if (!game.is_canonical()) continue;
        const auto [session, conclusions] = judgement.map_session(id);
        expect(select_conclusion(Replay(session), conclusions).value() == game.outcome, "the outcome is the kernel's");
        expect_model_agrees(abi::encode_request(abi::SelectConclusion{session, conclusions}));
    }
}

void test_bag(std::string_view input) {
    const auto planned = is_planned_bag(input) ? decode_plan_input(input, session_choice_kinds) : std::nullopt;
    if (planned && !is_in_wanted_pairing(planned->plan)) return;
    feed("bag", input);
    auto [texts, told] = decode_bag_input(input);
    const nostr::Sifted sifted = nostr::sift(texts);
    expect(sifted.invalid.empty(), "a signed event is valid");
    const auto response = nostr::judge_response(sifted, told);
    expect(response.has_value(), "a game from an initial position is never inconsistent");
    expect_canonical(*response);
    expect_sound_judgement(nostr::Judgement::of(sifted.bag, told).value());
    if (texts.empty()) return;

    nostr::Event forged = nostr::parse_event(texts.back()).value();
    forged.content += '!';
    texts.push_back(nostr::to_text(forged));
    std::ranges::reverse(texts);
    texts.push_back(std::string(texts[1]));
    nostr::Sifted again = nostr::sift(texts);
    expect(std::exchange(again.invalid, {}) == std::vector<std::size_t>{0}, "a forgery is invalid");
    expect(again.bag.size() == sifted.bag.size() && again.bag.contains(forged.id), "a bag is a set of valid events");
    expect(nostr::judge_response(again, told).value() == *response, "order, copies and forgeries change nothing");
}

std::optional<std::string> mutate_bag(std::string_view bytes, Random& random) {
    if (!is_planned_bag(bytes)) return std::nullopt;
    PlanInput input = decode_plan_input(bytes, session_choice_kinds).value_or(PlanInput{});
    mutate_session_plan(input.plan, random);
    input.law = random.byte();
    return encode_plan_input(input, session_choice_kinds);
}

}  // namespace

const Target bag_target{test_bag, mutate_bag};

}  // namespace sanki::fuzz
