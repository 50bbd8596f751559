#include <algorithm>

#include "engine/session/hex.hpp"
#include "properties/kernel/strictness/departures.hpp"

namespace sanki::strictness {
namespace {

/// Text to put round a value, and the rule that allows or refuses it.
struct Wrapping {
    std::string_view before;
    std::string_view after;
    Tested rule;
};

std::string escape_of(char letter) {
    const auto byte = static_cast<std::uint8_t>(letter);
    return "\\u00" + to_hex({&byte, 1});
}

bool starts_with_plain_letter(std::string_view text) {
    return !text.empty() && text[0] >= '0' && text[0] <= 'z' && text[0] != '\\';
}

}  // namespace

Tested respell_number(Node& request, const Alteration& how) {
    Node* number = pick_place(request, how.place, [](const Node& node) { return node.type == abi::JsonType::Integer; });
    if (number == nullptr) return {};
    const std::string& plain = number->text;
    number->text =
        option(std::array<std::string, 12>{plain + ".0", plain + "e0", "0" + plain, "-0", plain + ".0", plain + ".5",
                                           plain + "E+0", "+" + plain, plain + ".", "0x1", "NaN", "-"},
               how.way);
    return "ABI-10";
}

Tested respell_string(Node& request, const Alteration& how) {
    static constexpr auto insertions = std::to_array<Wrapping>({
        {"\\u0000", "", "ABI-11"},
        {"\\/", "", "ABI-11"},
        {"\\uD83D\\udc3b", "", "ABI-11"},
        {"\\uFFFF", "", "ABI-11"},
        {"\\ud83d", "", "ABI-11"},
        {"\\udc3b", "", "ABI-11"},
        {"\\udc3b\\ud83d", "", "ABI-11"},
        {"\\ud83d\\u0041", "", "ABI-11"},
        {"\\x41", "", "ABI-11"},
        {"\\u00g0", "", "ABI-11"},
        {"\\'", "", "ABI-11"},
        {"\t", "", "ABI-11"},
        {"\x1F", "", "ABI-11"},
        {"\x7F", "", "ABI-11"},
        {"\xC3\xA9", "", "ABI-8"},
        {"\xF4\x8F\xBF\xBF", "", "ABI-8"},
        {"\xC0\xAF", "", "ABI-8"},
        {"\xED\xA0\x80", "", "ABI-8"},
        {"\xF4\x90\x80\x80", "", "ABI-8"},
        {"", "\xE2\x82", "ABI-8"},
        {"\xFF", "", "ABI-8"},
    });
    const bool harmless = how.detail % 3 == 0;
    // Only where any string is allowed does the answer tell a refused spelling from a refused value.
    Node* string = pick_place(request, how.place, [&](const Node& node) {
        const bool free = node.name == "content" || node.name == "move" || (node.name == "id" && node.text.size() < 32);
        return node.type == abi::JsonType::String && (harmless || free || node.name == "op" || node.name == "position");
    });
    if (string == nullptr) return {};
    if (harmless) {
        if (starts_with_plain_letter(between_quotes(*string))) string->text.replace(1, 1, escape_of(string->text[1]));
        if (starts_with_plain_letter(string->name)) string->name.replace(0, 1, escape_of(string->name[0]));
        return "ABI-11";
    }
    const Wrapping insertion = option(insertions, how.way);
    string->text.insert(string->text.size() - 1, insertion.after).insert(1, insertion.before);
    return insertion.rule;
}

Tested change_layout(Node& request, const Alteration& how) {
    static constexpr auto fillers = std::to_array<std::string_view>({" ", "\t ", "\r\n", "/**/", "\f", "\xC2\xA0"});
    Node& container = *pick_place(request, how.place, &Node::is_container);
    const std::string_view filler = option(fillers, how.detail);
    switch (how.way % 4) {
        case 0:
            if (container.type == abi::JsonType::Object) std::ranges::reverse(container.children);
            std::ranges::reverse(request.children);
            break;
        case 1: container.inside = ","; break;
        case 2: container.inside = filler; break;
        default:
            for (Node& child : container.children) child.before = child.after = filler;
    }
    return "ABI-9";
}

Tested change_surroundings(Node& request, const Alteration& how) {
    static constexpr auto surroundings = std::to_array<Wrapping>({
        {" ", "\t", "ABI-9"},
        {"\xEF\xBB\xBF", "", "ABI-8"},
        {"", "x", "ABI-9"},
        {"", "{}", "ABI-9"},
        {"", " // note", "ABI-9"},
        {"[", "]", "ABI-9"},
        {"", {"\0", 1}, "ABI-9"},
        {"\n", "\r\n", "ABI-9"},
        {"", "}", "ABI-9"},
        {"{\"request\":", "", "ABI-9"},
    });
    const Wrapping wrapping = option(surroundings, how.way);
    request.before = wrapping.before;
    request.after = wrapping.after;
    return wrapping.rule;
}

}  // namespace sanki::strictness
