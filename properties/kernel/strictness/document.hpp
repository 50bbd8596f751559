#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/abi/strict_json.hpp"

namespace sanki::strictness {

/// A JSON value that keeps its spelling, so that it can be made wrong in ways that no JSON library would write.
struct Node {
    abi::JsonType type = abi::JsonType::Null;
    std::string text{};  ///< A scalar as it is written, quotes included.
    std::string name{};  ///< Its name as it is written between the quotes; in an array, the array's.
    std::vector<Node> children{};
    std::string before{};  ///< Written before the value.
    std::string inside{};  ///< Written before the closing bracket.
    std::string after{};   ///< Written after the value.

    bool is_container() const { return type == abi::JsonType::Object || type == abi::JsonType::Array; }
};

/// The text must be a strict JSON object.
Node read_document(std::string_view text);
std::string write_document(const Node& node);

/// A JSON string that holds the text.
std::string in_quotes(std::string_view text);
/// What stands between the quotes of a string.
std::string_view between_quotes(const Node& node);

/// The values at any depth that pass the test, the top one included, in the order in which they are written.
std::vector<Node*> find_all(Node& top, const std::function<bool(const Node&)>& test);
/// The first value of that name at any depth, or null.
Node* find_named(Node& top, std::string_view name);

}  // namespace sanki::strictness
