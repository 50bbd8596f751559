#include <algorithm>

#include "properties/kernel/strictness/departures.hpp"

namespace sanki::strictness {
namespace {

using abi::JsonType;

Node* pick_object(Node& request, std::uint8_t place) {
    return pick_place(request, place,
                      [](const Node& node) { return node.type == JsonType::Object && !node.children.empty(); });
}

/// A value whose text later departures leave alone.
Node verbatim(std::string name, std::string text) { return {JsonType::Null, std::move(text), std::move(name)}; }

}  // namespace

Tested change_type(Node& request, const Alteration& how) {
    Node* value = pick_place(request, how.place, [&](const Node& node) { return &node != &request; });
    if (value == nullptr) return {};
    const std::string written = write_document(*value);
    const std::string unquoted = value->name == "move" ? R"(["a1","a4",null])" : "1";
    const std::string confusable =
        value->type == JsonType::Integer || value->type == JsonType::Boolean ? '"' + written + '"' : unquoted;
    const std::array<std::string, 9> others{"null", confusable,          "0",       "true", "\"\"", "[]",
                                            "{}",   '[' + written + ']', confusable};
    *value = verbatim(value->name, option(others, how.way));
    return "ABI-13";
}

Tested omit_member(Node& request, const Alteration& how) {
    Node* object = pick_object(request, how.place);
    if (object == nullptr) return {};
    object->children.erase(object->children.begin() + (how.way % std::ssize(object->children)));
    return "ABI-13";
}

Tested omit_null(Node& request, const Alteration& how) {
    const auto is_null = [](const Node& node) { return node.text == "null"; };
    Node* holder =
        pick_place(request, how.place, [&](const Node& node) { return std::ranges::any_of(node.children, is_null); });
    if (holder == nullptr) return {};
    std::erase_if(holder->children, is_null);
    return "ABI-13";
}

Tested add_unknown_member(Node& request, const Alteration& how) {
    // Names that mean something elsewhere in the ABI, in Nostr or in JavaScript.
    constexpr auto names =
        std::to_array<std::string_view>({"x", "", "kind", "Op", "cap", "cutoff", "variant", "__proto__"});
    Node* object = pick_object(request, how.place);
    if (object == nullptr) return {};
    object->children.push_back(verbatim(std::string(option(names, how.way)), how.detail % 2 == 0 ? "8" : "null"));
    return "ABI-13";
}

Tested repeat_member(Node& request, const Alteration& how) {
    Node* object = pick_object(request, how.place);
    if (object == nullptr) return {};
    Node repeat = option(object->children, how.way);
    // Names are compared after decoding.
    if (const std::size_t at = repeat.name.find('o'); at != std::string::npos && how.detail % 2 == 1) {
        repeat.name.replace(at, 1, "\\u006f");
    }
    object->children.push_back(std::move(repeat));
    return "ABI-12";
}

Tested change_length(Node& request, const Alteration& how) {
    Node* array = pick_place(request, how.place, [](const Node& node) {
        return node.type == JsonType::Array && !node.children.empty() &&
               (node.name == "time_control" || node.name == "timings");
    });
    if (array == nullptr) return {};
    const std::size_t length = array->children.size();
    const bool timings = array->name == "timings";
    const std::array<std::size_t, 3> lengths{0, timings ? 600 : length - 1, timings ? 601 : length + 1};
    array->children.resize(option(lengths, how.way), Node(array->children.back()));
    return timings ? "OP-12" : "ABI-19";
}

Tested add_nesting(Node& request, const Alteration& how) {
    // With a known `op` the member would be refused at any depth.
    if (change_op(request, {}).empty()) return {};
    const int depth = option(std::array{7, 8, 8, 100}, how.way);
    const bool objects = how.detail % 2 == 1;
    std::string text = objects ? "{}" : "[]";
    for (int level = 1; level < depth; ++level)
        text.insert(0, objects ? "{\"x\":" : "[").push_back(objects ? '}' : ']');
    request.children.push_back(verbatim("deep", std::move(text)));
    return "ABI-12";
}

Tested change_op(Node& request, const Alteration& how) {
    Node* op = find_named(request, "op");
    if (op == nullptr || op->type != JsonType::String) return {};
    const std::string known(between_quotes(*op));
    const std::array<std::string, 7> others{"nope", "", known + " ", "Classify", "DESCRIBE", "constructor", "verdict"};
    op->text = '"' + option(others, how.way) + '"';
    return "ABI-30";
}

Tested write_object_as_array(Node& request, const Alteration& how) {
    Node* object = pick_place(request, how.place,
                              [&](const Node& node) { return &node != &request && node.type == JsonType::Object; });
    if (object == nullptr) return {};
    object->type = JsonType::Array;
    if (how.way % 4 == 3) object->children.push_back(verbatim("", "0"));
    return "ABI-14";
}

}  // namespace sanki::strictness
