#include "engine/abi/json_tree.hpp"

#include <limits>
#include <nlohmann/json.hpp>
#include <vector>

#include "engine/abi/strict_json.hpp"

namespace sanki::abi {
namespace {

class TreeBuilder final : public JsonEvents {
  public:
    explicit TreeBuilder(nlohmann::json& root) : member_(&root) {}

    void scalar(const Scalar& value) override {
        nlohmann::json& place = next_place();
        if (value.type == JsonType::String) place = value.text;
        if (value.type == JsonType::Boolean) place = value.number != 0;
        if (value.type == JsonType::Integer) place = value.number;
        if (value.type == JsonType::Huge) place = std::numeric_limits<double>::quiet_NaN();
    }
    void open(JsonType container) override {
        nlohmann::json& place = next_place();
        place = container == JsonType::Object ? nlohmann::json::value_t::object : nlohmann::json::value_t::array;
        open_.push_back(&place);
    }
    void key(std::string_view name) override { member_ = &(*open_.back())[std::string(name)]; }
    void close() override { open_.pop_back(); }

  private:
    nlohmann::json& next_place() {
        return !open_.empty() && open_.back()->is_array() ? open_.back()->emplace_back() : *member_;
    }

    nlohmann::json* member_;
    std::vector<nlohmann::json*> open_;
};

}  // namespace

nlohmann::json read_json_tree(std::string_view text) {
    nlohmann::json root;
    TreeBuilder builder(root);
    read_strict_json(text, builder);
    return root;
}

}  // namespace sanki::abi
