#include "properties/harness/repeated_member.hpp"

#include <set>
#include <utility>
#include <vector>

#include "properties/harness/json_events.hpp"

namespace sanki {
namespace {

class RepeatFinder final : public JsonEvents {
  public:
    std::optional<std::string> found;

    bool scalar() override { return true; }
    bool open(bool /*object*/) override {
        names_.emplace_back();
        return std::cmp_less_equal(names_.size(), max_json_depth);
    }
    bool close() override {
        names_.pop_back();
        return true;
    }
    bool key(std::string& name) override {
        if (!names_.back().insert(name).second) found = name;
        return !found;
    }

  private:
    std::vector<std::set<std::string>> names_;
};

}  // namespace

std::optional<std::string> repeated_member(std::string_view text) {
    RepeatFinder finder;
    Json::sax_parse(text, &finder);
    return std::move(finder.found);
}

}  // namespace sanki
