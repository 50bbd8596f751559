#include "properties/kernel/strictness/samples.hpp"

#include "engine/position/feen.hpp"
#include "properties/harness/plan.hpp"

namespace sanki::strictness {
namespace {

constexpr std::string_view sample_move = R"(["a1","a4",null])";

Position sample_position() { return *parse_feen("4k^3/8/8/8/8/8/8/R3K^3 / W/w"); }

TimeControl sample_control(std::uint8_t form) {
    const Period bank{Seconds{300}, Seconds{3}, std::nullopt};
    const Period quota{Seconds{60}, Seconds{10}, 3};
    return (form & 2) == 0 ? TimeControl{bank} : TimeControl{quota, {Seconds{900}, std::nullopt, std::nullopt}};
}

/// Each timing mode leaves some values irrelevant, and so does a Ply of another session; ABI-28 has them checked.
Session sample_session(std::uint8_t form) {
    const EventId id = EventId::filled(0x55);
    const PublicKey first = PublicKey::filled(0x0a);
    const PublicKey timestamper = PublicKey::filled(0x6c);
    Session session{
        {id, {{first, PublicKey::filled(0x1b)}}, std::nullopt, sample_control(form), sample_position(), instant(1000)},
        {},
        {}};
    if ((form & 1) != 0) session.terms.timestamper = timestamper;
    const EventId named = (form & 12) == 12 ? EventId::filled(0x5e) : id;
    session.plies.push_back({EventId::filled(0xa1), first, named, 1, true, std::string(sample_move), instant(1010)});
    session.attestations.push_back({EventId::filled(0xb1), timestamper, EventId::filled(0xa1), instant(1012)});
    return session;
}

Conclusion sample_conclusion() {
    return {EventId::filled(0xc1),
            PublicKey::filled(0x1b),
            EventId::filled(0x55),
            {"agreement", {{50, 50}}},
            instant(1020)};
}

/// The selected id comes back in the response, which tests the escapes of ABI-7.
abi::Select sample_select(std::uint8_t form) {
    constexpr auto ids = std::to_array<std::string_view>(
        {"a", "a/b", "\"\\", "\b\t\n\f\r", {"\0\x1F\x7F", 3}, "\xC3\xA9\xE2\x80\xA8", "\xF0\x9F\x90\xBB", "<&'>", ""});
    return {instant(100), 8, {{std::string(option(ids, form)), instant(60), true}}};
}

}  // namespace

abi::Request sample_request(Sample sample, std::uint8_t form) {
    switch (sample) {
        case Sample::Elapsed: return abi::Elapsed{instant(20), instant(50)};
        case Sample::Classify: return abi::Classify{sample_position()};
        case Sample::LegalMoves: return abi::LegalMoves{sample_position()};
        case Sample::Apply: return abi::Apply{sample_position(), std::string((form & 3) == 3 ? "junk" : sample_move)};
        case Sample::Charges: return abi::Charges{instant(45), {instant(48), instant(55)}};
        case Sample::Clock: return abi::ChargeClock{sample_control(form), {0, 1, Seconds{40}}, Seconds{10}};
        case Sample::Select: return sample_select(form);
        case Sample::StateAt: return abi::StateAt{sample_session(form), instant(1020)};
        case Sample::VerdictAt:
            return abi::VerdictAt{sample_session(form), Seat::Second, instant((form & 48) == 48 ? 999 : 1020)};
        case Sample::Check: return abi::Check{sample_session(form), sample_conclusion()};
        case Sample::SelectConclusion: return abi::SelectConclusion{sample_session(form), {sample_conclusion()}};
        case Sample::Describe: return abi::Describe{};
        case Sample::Ggn: break;
    }
    return abi::Ggn{option(variants, form)};
}

}  // namespace sanki::strictness
