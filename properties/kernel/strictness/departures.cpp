#include "properties/kernel/strictness/departures.hpp"

namespace sanki::strictness {

Node* pick_place(Node& request, std::uint8_t place, const std::function<bool(const Node&)>& test) {
    const std::vector<Node*> places = find_all(request, test);
    return places.empty() ? nullptr : option(places, place);
}

Tested depart(Node& request, const Choice& choice) {
    const auto how = choice.as<Alteration>();
    switch (static_cast<Departure>(choice.kind)) {
        case Departure::EdgeNumber: return use_edge_number(request, how);
        case Departure::BadText: return use_bad_text(request, how);
        case Departure::OtherType: return change_type(request, how);
        case Departure::MissingMember: return omit_member(request, how);
        case Departure::MissingNull: return omit_null(request, how);
        case Departure::UnknownMember: return add_unknown_member(request, how);
        case Departure::RepeatedMember: return repeat_member(request, how);
        case Departure::OtherLength: return change_length(request, how);
        case Departure::NumberSpelling: return respell_number(request, how);
        case Departure::StringSpelling: return respell_string(request, how);
        case Departure::Layout: return change_layout(request, how);
        case Departure::Surroundings: return change_surroundings(request, how);
        case Departure::Nesting: return add_nesting(request, how);
        case Departure::OtherOp: return change_op(request, how);
        case Departure::BadPosition: return use_bad_position(request, how);
        case Departure::Clash: return clash_errors(request, how);
        case Departure::BadTerms: return use_bad_terms(request, how);
        case Departure::ArrayForObject: return write_object_as_array(request, how);
        case Departure::None: break;
    }
    return {};
}

}  // namespace sanki::strictness
