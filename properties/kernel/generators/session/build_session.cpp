#include <algorithm>

#include "properties/kernel/generators/session/claims.hpp"
#include "properties/kernel/generators/session/ply_maker.hpp"
#include "properties/kernel/generators/session/terms.hpp"
#include "properties/kernel/generators/session_plan.hpp"

namespace sanki {
namespace {

/// Nothing may depend on the order of a list, or on a repeated element (MODEL-5).
template <class Event>
void reorder(std::vector<Event>& events, std::uint8_t order) {
    if (order == 0 || events.empty()) return;
    if (order % 4 == 1) return static_cast<void>(std::ranges::reverse(events));
    Random dice(order);
    if (order % 4 == 3) events.push_back(dice.pick(events));
    dice.shuffle(events);
}

class SessionBuilder {
  public:
    SessionBuilder(const Plan& plan, const Setup& setup, Publishing publishing)
        : stage_(build_terms(plan, setup.position, publishing), setup, *mode_of(plan).shared_id_bytes),
          plies_(stage_, publishing) {}

    SessionCase build(const Plan& plan) {
        constexpr std::size_t usual_length = 64;
        stage_.session.plies.reserve(usual_length);
        if (stage_.session.terms.timestamper) stage_.session.attestations.reserve(usual_length);
        for (const Choice& choice : plan) follow(choice);
        if (!claims_.empty()) settle_claims();
        const std::uint8_t order = mode_of(plan).order;
        reorder(stage_.session.plies, order);
        reorder(stage_.session.attestations, order);
        reorder(built_.conclusions, order);
        built_.horizon = stage_.horizon();
        built_.session = std::move(stage_.session);
        return std::move(built_);
    }

  private:
    struct OpenClaim {
        Claiming claiming;
        Seat invoker;
        Instant cutoff;
    };

    void follow(const Choice& choice) {
        switch (kind_of(choice)) {
            case GameChoice::Move: return plies_.make(choice.as<choice::Move>());
            case GameChoice::Run: return plies_.make(choice.as<choice::Run>());
            case GameChoice::Rival: return plies_.make(choice.as<choice::Rival>());
            case GameChoice::Flood: return plies_.make(choice.as<choice::Flood>());
            case GameChoice::Stray: return plies_.make(choice.as<choice::Stray>());
            case GameChoice::Outsider: return plies_.make(choice.as<choice::Outsider>());
            case GameChoice::Invocation: return invoke(choice.as<choice::Invocation>());
            case GameChoice::Conclusion: return conclude(choice.as<choice::Conclusion>());
            default: return;
        }
    }

    Seat player(bool is_waiting) const { return is_waiting ? opponent(stage_.on_move()) : stage_.on_move(); }

    void invoke(const choice::Invocation& chosen) {
        built_.invocations.push_back(
            {player(chosen.by_waiting_player), stage_.envelope(chosen.cutoff).at, chosen.asks_state});
    }

    void conclude(const choice::Conclusion& chosen) {
        const Terms& terms = stage_.session.terms;
        const Concluder concluder = chosen.signer;
        const Seat seat = player(concluder == Concluder::Waiting);
        Conclusion conclusion{{}, terms.players[seat], terms.id, {}, {}};
        const std::size_t likeness = chosen.likeness / 2;
        if (concluder == Concluder::Stranger)
            conclusion.signer = foreign_to(conclusion.signer, stranger_byte, likeness);
        if (concluder == Concluder::Timestamper) conclusion.signer = PublicKey::filled(timestamper_byte);
        if (concluder == Concluder::OtherSession) {
            conclusion.session = foreign_to(terms.id, other_session_byte, likeness);
            // Two causes at once show the order of CONCL-2.
            if (chosen.likeness % 2 == 1) conclusion.signer = PublicKey::filled(stranger_byte);
        }
        const Envelope envelope = stage_.envelope(chosen.envelope);
        const Instant cutoff = stage_.seal(conclusion, envelope).value_or(envelope.at);
        built_.conclusions.push_back(std::move(conclusion));
        claims_.push_back({chosen.claiming, seat, cutoff});
    }

    /// Later Plies can be timed before a Conclusion, so the truth is known only at the end.
    void settle_claims() {
        const Replay replay(stage_.session);
        for (std::size_t index = 0; index < claims_.size(); ++index) {
            const auto [claiming, seat, cutoff] = claims_[index];
            built_.conclusions[index].claim = claim_for(replay, claiming, seat, cutoff);
        }
    }

    Stage stage_;
    PlyMaker plies_;
    SessionCase built_;
    std::vector<OpenClaim> claims_;
};

}  // namespace

SessionCase build_session(const Plan& plan, Publishing publishing) {
    const Setup setup =
        publishing == Publishing::Signable ? Setup{initial_position(pairing_of(plan)), {}} : build_session_setup(plan);
    return SessionBuilder(plan, setup, publishing).build(plan);
}

}  // namespace sanki
