#include "properties/harness/operation.hpp"

#include "properties/harness/json_events.hpp"

namespace sanki {
namespace {

class OperationFinder final : public JsonEvents {
  public:
    std::string found;

    bool key(std::string& name) override {
        is_next_ = depth_ == 1 && name == "op";
        return true;
    }
    bool string(std::string& text) override {
        if (is_next_) found = text;
        return !is_next_;
    }
    bool scalar() override { return !is_next_; }
    bool open(bool /*object*/) override { return !is_next_ && ++depth_ <= max_json_depth; }
    bool close() override { return --depth_ > 0; }

  private:
    int depth_ = 0;
    bool is_next_ = false;
};

}  // namespace

std::string operation_of(std::string_view request) {
    OperationFinder finder;
    Json::sax_parse(request, &finder);
    return finder.found;
}

}  // namespace sanki
