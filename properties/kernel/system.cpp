#include "properties/kernel/system.hpp"

#include "properties/kernel/families.hpp"
#include "properties/kernel/model/catalogue.hpp"
#include "properties/kernel/record/record.hpp"
#include "properties/kernel/simplify.hpp"
#include "properties/kernel/strictness/family.hpp"
#include "properties/kernel/strictness/faults.hpp"

namespace sanki {
namespace {

std::vector<Operation> kernel_operations() {
    const Position position = initial_position({});
    Session session;
    session.terms = {EventId::filled(0x55),
                     {{PublicKey::filled(0x0a), PublicKey::filled(0x14)}},
                     std::nullopt,
                     {{Seconds{600}, {}, {}}},
                     position,
                     instant(1000)};
    const Instant cutoff = instant(1010);
    const Conclusion conclusion{EventId::filled(0x09), session.terms.players[Seat::First], session.terms.id,
                                Claim::of(Verdict::loss(Seat::First, Status::Resignation)), cutoff};
    const TimeControl& control = session.terms.time_control;
    std::vector<Operation> operations;
    const auto add = [&](const char* group, const abi::Request& request, Level level = Level::Required) {
        operations.push_back({std::string(abi::op_of(request)), abi::encode_request(request), level, group});
    };
    add("description", abi::Describe{}, Level::Abi);
    add("description", abi::Ggn{Variant::Chess}, Level::Abi);
    add("positions", abi::LegalMoves{position});
    add("positions", abi::Apply{position, R"(["e2","e4",null])"});
    add("positions", abi::Classify{position});
    add("sessions", abi::StateAt{session, cutoff});
    add("sessions", abi::VerdictAt{session, Seat::First, cutoff});
    add("sessions", abi::Check{session, conclusion});
    add("sessions", abi::SelectConclusion{session, {conclusion}});
    add("primitives", abi::Select{cutoff, candidate_cap, {{"a", cutoff, true}}});
    add("primitives", abi::Elapsed{session.terms.start, cutoff});
    add("primitives", abi::Charges{session.terms.start, {cutoff}});
    add("primitives", abi::ChargeClock{control, fresh_clock(control), Seconds{10}});
    return operations;
}

std::string pairing_of_request(std::string_view text) {
    const auto request = abi::decode_request(text);
    if (!request) return {};
    return std::visit(
        [](const auto& arguments) -> std::string {
            if constexpr (requires { arguments.position; }) return name(arguments.position.pairing);
            if constexpr (requires { arguments.session; }) return name(arguments.session.terms.position.pairing);
            return {};
        },
        *request);
}

RuleSystem assemble_kernel_system() {
    RuleSystem system{"sanki", kernel_operations(), {}, {}, model_faults(), simplify_request, record::retrace_request};
    system.families = {position_family(),  session_family(),    conclusion_family(),   marathon_family(),
                       primitive_family(), strictness_family(), odd_position_family(), odd_session_family()};
    for (Fault& fault : strictness_faults()) system.faults.push_back(std::move(fault));
    for (const Variant first : variants) {
        for (const Variant second : variants) system.pairings.push_back(name(Pairing{{first, second}}));
    }
    system.pairing_of = pairing_of_request;
    system.moves_member = "plies";
    return system;
}

}  // namespace

const RuleSystem& kernel_system() {
    static const RuleSystem system = assemble_kernel_system();
    return system;
}

}  // namespace sanki
