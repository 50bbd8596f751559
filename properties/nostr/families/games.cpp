#include <nlohmann/json.hpp>

#include "engine/session/conclusion.hpp"
#include "properties/kernel/generators/session_plan.hpp"
#include "properties/nostr/departure.hpp"
#include "properties/nostr/families/families.hpp"
#include "properties/nostr/levels.hpp"
#include "properties/nostr/own_decisions.hpp"
#include "properties/nostr/publication.hpp"
#include "properties/nostr/tampering.hpp"

namespace sanki::nostr {
namespace {

/// The first choice of a plan, whatever its kind. The others make the session.
struct HowPublished {
    static constexpr auto kind = GameChoice{};
    Flag untidy{};
    Flag paired{};
    OneOf<seats> challenger{};
    Byte cast{};
    Byte difficulty{};
    Bytes<2> seed{};
};

HowPublished how_published(const Plan& plan) { return plan.empty() ? HowPublished{} : plan.front().as<HowPublished>(); }

/// Leaves out strays, twins, crowds, further or early attestations, and Conclusions that are pending or before t₀.
void tidy(SessionCase& built) {
    Session& session = built.session;
    const Terms& terms = session.terms;
    std::set<EventId> attested;
    std::erase_if(session.attestations, [&](const Attestation& attestation) {
        return attestation.signer != terms.timestamper || !attested.insert(attestation.attests).second;
    });
    std::map<std::pair<PublicKey, std::int64_t>, std::set<std::string>> slots;
    std::erase_if(session.plies, [&](const Ply& ply) {
        if (ply.session != terms.id || !terms.seat_of(ply.signer) || ply.step > max_step) return true;
        auto& contents = slots[{ply.signer, ply.step}];
        return contents.size() == candidate_cap || !contents.insert(ply.content).second;
    });
    const Timings timings(session);
    std::erase_if(built.conclusions, [&](const Conclusion& conclusion) {
        const auto timing = timings.of(conclusion.id, conclusion.created_at);
        return conclusion.session != terms.id || !timing || *timing < terms.start;
    });
    const auto date_no_later_than_attested = [&](auto& event) {
        event.created_at =
            std::min(event.created_at, timings.of(event.id, event.created_at).value_or(event.created_at));
    };
    std::ranges::for_each(session.plies, date_no_later_than_attested);
    std::ranges::for_each(built.conclusions, date_no_later_than_attested);
}

Publication publish_plan(const Plan& plan, const Publisher& publisher, bool is_untidy) {
    SessionCase built = build_session(Plan(plan.begin() + (plan.empty() ? 0 : 1), plan.end()), Publishing::Signable);
    if (!is_untidy) tidy(built);
    Publication publication(built.session, publisher);
    for (const Conclusion& conclusion : built.conclusions) publication.conclude(conclusion, built.session.attestations);
    // Only a right Conclusion shows the verdict.
    int left = 2;
    for (const Invocation& invocation : built.invocations) {
        const auto verdict = Replay(publication.session()).verdict_at(invocation.invoker, invocation.cutoff);
        if (verdict && left-- > 0) publication.conclude(invocation.invoker, Claim::of(*verdict), invocation.cutoff);
    }
    return publication;
}

class GameCase final : public Scenario {
  public:
    explicit GameCase(const Plan& plan)
        : how(how_published(plan)),
          publisher{Cast::number(how.cast), how.paired, how.challenger, how.difficulty % 3},
          publication(publish_plan(plan, publisher, how.untidy)),
          bag(publication.request()) {}

    std::vector<Question> questions() const override { return {{"judge_events", encode_request(bag)}}; }
    std::vector<std::string> classes() const override {
        const Session& session = publication.session();
        std::vector<std::string> reached{std::string("nostr/") +
                                             (session.terms.timestamper ? "attested" : "self-timed") +
                                             (publisher.paired ? "-pairing" : "-challenge"),
                                         "nostr/" + pairing()};
        const auto outcome = select_conclusion(Replay(session), publication.conclusions()).value();
        if (outcome) reached.push_back("nostr/" + std::string(name(outcome->verdict.status)));
        return reached;
    }
    Level level() const override {
        if (!level_) level_ = level_of(own_decisions_behind(bag));
        return *level_;
    }
    std::string pairing() const override { return name(publication.session().terms.position.pairing); }

    HowPublished how;
    Publisher publisher;
    Publication publication;
    JudgeRequest bag;

  private:
    mutable std::optional<Level> level_;
};

/// What the kernel says of the session that was signed, in the words of WOP-6 and WOP-7.
Json kernel_outcome(const Publication& publication) {
    const Replay replay(publication.session());
    const auto canonical = select_conclusion(replay, publication.conclusions()).value();
    Json stated{{"invalid", Json::array()}};
    for (const Conclusion& conclusion : publication.conclusions()) {
        const auto ruling = check_conclusion(replay, conclusion);
        const char* state = ruling && ruling->conforming ? "conforming" : "non_conforming";
        if (!ruling && ruling.error() == NoVerdict::Pending) state = "pending";
        if (!ruling && ruling.error() == NoVerdict::OtherSession) state = "unverified";
        stated["conclusions"][conclusion.id.hex()] = canonical && canonical->id == conclusion.id ? "canonical" : state;
    }
    Json& session = stated["sessions"][publication.session().terms.id.hex()];
    session["state"] = canonical ? "concluded" : "open";
    if (canonical) {
        session["conclusion"] = canonical->id.hex();
        session["cutoff"] = unix_seconds(canonical->cutoff);
        session["verdict"]["status"] = name(canonical->verdict.status);
        for (const Seat seat : seats)
            session["verdict"]["result"][std::string(name(seat))] = canonical->verdict.scores()[seat];
    }
    return stated;
}

Finding outcome_is_the_kernels(Probe& probe, const GameCase& game) {
    const auto place = first_difference(kernel_outcome(game.publication), probe.ask(encode_request(game.bag)));
    if (!place) return std::nullopt;
    return Violation{"at " + *place + " the answer is not the kernel's for the session that the events map to"};
}

Finding bag_is_a_set(Probe& probe, const GameCase& game) {
    Random dice = dice_of(game.how);
    const auto& events = game.publication.events();
    JudgeRequest mixed = game.bag;
    const Event& copied = events[dice.below(events.size())];
    mixed.events.push_back(to_text(signed_again(copied, *game.publisher.cast.signer_of(copied.pubkey))));
    mixed.events.push_back(respelt(events[dice.below(events.size())], dice));
    mixed.events.push_back(dice.pick(game.bag.events));
    dice.shuffle(mixed.events);
    const Json plain = probe.ask(encode_request(game.bag));
    if (probe.ask(encode_request(mixed)) == plain) return std::nullopt;
    return Violation{"the answer changes when the bag is shuffled and some events come twice"};
}

Finding forgery_hides_nothing(Probe& probe, const GameCase& game) {
    Random dice = dice_of(game.how);
    const auto& events = game.publication.events();
    JudgeRequest forged = game.bag;
    forged.events.insert(forged.events.begin(), to_text(tampered(events[dice.below(events.size())], dice)));
    forged.events.push_back(to_text(tampered(events.back(), dice)));
    Json expected = probe.ask(encode_request(game.bag));
    expected["invalid"] = {0, forged.events.size() - 1};
    if (probe.ask(encode_request(forged)) == expected) return std::nullopt;
    return Violation{"a copy changed after signing is not reported as invalid, or it affects the real events"};
}

Plan draw_game(Random& random, unsigned size) {
    // Signatures are dear, and long games are the kernel's business.
    Plan plan = draw_session_plan(random, size / 4);
    plan.insert(plan.begin(), HowPublished{.untidy = random.percent(70),
                                           .paired = random.percent(50),
                                           .challenger = random.pick(seats),
                                           .cast = random.byte(),
                                           .difficulty = random.byte(),
                                           .seed = random.bytes<2>()});
    return plan;
}

std::vector<std::string> game_classes() {
    std::vector<std::string> classes{"nostr/self-timed-challenge", "nostr/self-timed-pairing",
                                     "nostr/attested-challenge",   "nostr/attested-pairing",
                                     "nostr/resignation",          "nostr/timeout"};
    for (const Variant first : variants) {
        for (const Variant second : variants) classes.push_back("nostr/" + name(Pairing{{first, second}}));
    }
    return classes;
}

}  // namespace

Family game_family() {
    return {
        .name = "signed-games",
        .share = 2,
        .kinds = session_choice_kinds,
        .draw = draw_game,
        .build = [](const Plan& plan) -> std::unique_ptr<Scenario> { return std::make_unique<GameCase>(plan); },
        .laws = {{"wire-mapping",
                  "The outcome from signed events is the kernel's on the session that they map to.",
                  {"MAP-1", "MAP-2", "MAP-3", "MAP-4"},
                  {"judge_events"},
                  on(outcome_is_the_kernels)},
                 {"wire-bag-is-a-set",
                  "Order, repetition and other signatures of one id change nothing.",
                  {"BAG-1"},
                  {"judge_events"},
                  on(bag_is_a_set)},
                 {"wire-forgery-hides-nothing",
                  "A copy changed after signing is invalid, and never hides the real event.",
                  {"BAG-2"},
                  {"judge_events"},
                  on(forgery_hides_nothing)}},
        .laws_per_case = 1,
        .classes = game_classes(),
        .opening_boost = 0.25,
    };
}

}  // namespace sanki::nostr
