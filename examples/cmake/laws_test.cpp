// Runs the suite's laws on a class of this project, inside this project's own test program.
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "properties/driver/check_laws.hpp"
#include "properties/kernel/system.hpp"

namespace {

using nlohmann::json;

/// A client that so far only charges time (TIME-8, TIME-9). The laws that need more are skipped.
class MyClient : public sanki::Implementation {
  public:
    sanki::Reply ask(std::string_view text) override {
        const json request = json::parse(text);
        if (request.at("op") != "charges") return R"({"error":{"code":"unsupported_op","message":""}})";
        std::int64_t anchor = request.at("start");
        json charges = {{"first", json::array()}, {"second", json::array()}};
        std::string on_move = "first";
        for (const std::int64_t timing : request.at("timings")) {
            charges[on_move].push_back(std::max<std::int64_t>(0, timing - anchor));
            anchor = next_anchor(anchor, timing);
            on_move = on_move == "first" ? "second" : "first";
        }
        charges.update({{"anchor", anchor}, {"on_move", on_move}});
        return charges.dump();
    }

  private:
    virtual std::int64_t next_anchor(std::int64_t anchor, std::int64_t timing) const {
        return std::max(anchor, timing);
    }
};

class WithPremovesThatRewindTheAnchor : public MyClient {
    std::int64_t next_anchor(std::int64_t /*anchor*/, std::int64_t timing) const override { return timing; }
};

TEST(MyClient, ObeysTheLaws) {
    MyClient client;
    const sanki::LawResults results = sanki::check_laws(sanki::kernel_system(), client, {.seed = 1});
    EXPECT_TRUE(results.passed()) << results.text;
}

TEST(MyClient, WouldBeCaughtWithABug) {
    WithPremovesThatRewindTheAnchor client;
    const sanki::LawResults results = sanki::check_laws(sanki::kernel_system(), client, {.seed = 1});
    EXPECT_TRUE(results.counterexample) << results.text;
}

}  // namespace
