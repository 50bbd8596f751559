#include "properties/kernel/strictness/document.hpp"

#include "engine/abi/json_writer.hpp"

namespace sanki::strictness {
namespace {

using abi::JsonType;

class TreeBuilder final : public abi::JsonEvents {
  public:
    void scalar(const abi::Scalar& value) override {
        std::string text = "null";
        if (value.type == JsonType::Boolean) text = value.number != 0 ? "true" : "false";
        if (value.type == JsonType::Integer) text = std::to_string(value.number);
        if (value.type == JsonType::String) text = in_quotes(value.text);
        open_.back().children.push_back({value.type, std::move(text), next_name()});
    }
    void open(JsonType container) override { open_.push_back({container, "", next_name()}); }
    void key(std::string_view name) override { key_ = name; }
    void close() override {
        Node closed = std::move(open_.back());
        open_.pop_back();
        open_.back().children.push_back(std::move(closed));
    }

    Node take() { return std::move(open_.front().children.at(0)); }

  private:
    std::string next_name() const { return open_.back().type == JsonType::Object ? key_ : open_.back().name; }

    std::vector<Node> open_{Node{JsonType::Array}};
    std::string key_;
};

void append_node(const Node& node, std::string& text) {
    text += node.before;
    if (node.is_container()) {
        const bool object = node.type == JsonType::Object;
        text += object ? '{' : '[';
        for (const Node& child : node.children) {
            if (&child != node.children.data()) text += ',';
            if (object) text.append("\"").append(child.name).append("\":");
            append_node(child, text);
        }
        text.append(node.inside).push_back(object ? '}' : ']');
    } else {
        text += node.text;
    }
    text += node.after;
}

void collect(Node& node, const std::function<bool(const Node&)>& test, std::vector<Node*>& found) {
    if (test(node)) found.push_back(&node);
    for (Node& child : node.children) collect(child, test, found);
}

}  // namespace

Node read_document(std::string_view text) {
    TreeBuilder builder;
    abi::read_strict_json(text, builder);
    return builder.take();
}

std::string write_document(const Node& node) {
    std::string text;
    append_node(node, text);
    return text;
}

std::string in_quotes(std::string_view text) { return abi::JsonWriter().value(text).take(); }

std::string_view between_quotes(const Node& node) {
    return std::string_view(node.text).substr(1, node.text.size() - 2);
}

std::vector<Node*> find_all(Node& top, const std::function<bool(const Node&)>& test) {
    std::vector<Node*> found;
    collect(top, test, found);
    return found;
}

Node* find_named(Node& top, std::string_view name) {
    const auto found = find_all(top, [&](const Node& node) { return node.name == name; });
    return found.empty() ? nullptr : found.front();
}

}  // namespace sanki::strictness
