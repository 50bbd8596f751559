#include "properties/kernel/generators/session/terms.hpp"

namespace sanki {

choice::Mode mode_of(const Plan& plan) { return first_choice_of<choice::Mode>(plan).value_or(choice::Mode{}); }

Terms build_terms(const Plan& plan, const Position& position, Publishing publishing) {
    const choice::Mode mode = mode_of(plan);
    Terms terms;
    terms.id = EventId::filled(session_byte);
    terms.players = {{PublicKey::filled(0x0a), PublicKey::filled(0x14)}};
    // Nothing may hang on which player has the smaller key.
    if (mode.keys.are_swapped()) std::swap(terms.players[Seat::First], terms.players[Seat::Second]);
    switch (mode.keys.timing()) {
        case TimingMode::SelfTimed: break;
        case TimingMode::Attested: terms.timestamper = PublicKey::filled(timestamper_byte); break;
        case TimingMode::AttestedByFirst: terms.timestamper = terms.players[Seat::First]; break;
        case TimingMode::AttestedBySecond: terms.timestamper = terms.players[Seat::Second]; break;
    }
    for (const auto& [period] : choices_of<choice::Period>(plan)) terms.time_control.push_back(period_of(period));
    if (terms.time_control.empty()) terms.time_control.push_back(period_of({}));
    terms.position = position;
    terms.start = instant(publishing == Publishing::Signable ? start_of_today : *mode.start);
    return terms;
}

}  // namespace sanki
