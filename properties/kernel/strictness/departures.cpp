#include "properties/kernel/strictness/departures.hpp"

namespace sanki::strictness {

Node* pick_place(Node& request, std::uint8_t place, const std::function<bool(const Node&)>& test) {
    const std::vector<Node*> places = find_all(request, test);
    return places.empty() ? nullptr : option(places, place);
}

Tested depart(Node& request, const Choice& choice) {
    switch (static_cast<Departure>(choice.kind)) {
        case Departure::EdgeNumber: return use_edge_number(request, choice);
        case Departure::BadText: return use_bad_text(request, choice);
        case Departure::OtherType: return change_type(request, choice);
        case Departure::MissingMember: return omit_member(request, choice);
        case Departure::MissingNull: return omit_null(request, choice);
        case Departure::UnknownMember: return add_unknown_member(request, choice);
        case Departure::RepeatedMember: return repeat_member(request, choice);
        case Departure::OtherLength: return change_length(request, choice);
        case Departure::NumberSpelling: return respell_number(request, choice);
        case Departure::StringSpelling: return respell_string(request, choice);
        case Departure::Layout: return change_layout(request, choice);
        case Departure::Surroundings: return change_surroundings(request, choice);
        case Departure::Nesting: return add_nesting(request, choice);
        case Departure::OtherOp: return change_op(request, choice);
        case Departure::BadPosition: return use_bad_position(request, choice);
        case Departure::Clash: return clash_errors(request, choice);
        case Departure::BadTerms: return use_bad_terms(request, choice);
        case Departure::ArrayForObject: return write_object_as_array(request, choice);
        case Departure::None: break;
    }
    return {};
}

}  // namespace sanki::strictness
