#include <gmock/gmock.h>

#include "engine/abi/kernel.hpp"
#include "engine/abi/request.hpp"
#include "suite/process/extreme_session.hpp"
#include "suite/process/wasm_module.hpp"

namespace sanki {
namespace {

/// A loaded machine must not turn these into tests of speed.
constexpr Patience ample{.timeout = std::chrono::seconds(60)};

TEST(EngineModule, HasTheShapeAndKeepsTheBufferProtocol) {
    const Inspection inspection = WasmModule(SANKI_MODULE, ample).inspect();
    EXPECT_TRUE(inspection.can_be_asked);
    for (const ModuleCheck& check : inspection.checks) EXPECT_EQ(check.failure, std::nullopt) << check.id;
}

TEST(EngineModule, PlaysTheExtremeSessionToTheMoveCap) {
    const std::string request = extreme_session_request();
    EXPECT_NEAR(static_cast<double>(request.size()) / (1 << 20), 27.8, 0.5);
    const auto decoded = abi::decode_request(request).value();
    EXPECT_EQ(std::get<abi::VerdictAt>(decoded).session.plies.size(), 19'200);
    EXPECT_EQ(std::get<abi::VerdictAt>(decoded).session.attestations.size(), 19'200);
    const char* verdict = R"({"verdict":{"result":{"first":50,"second":50},"status":"movecap"}})";
    EXPECT_EQ(WasmModule(SANKI_MODULE, ample).check_extreme_session(request, verdict).failure, std::nullopt);
}

TEST(EngineModule, GivesTheBytesOfTheNativeEngine) {
    WasmModule module(SANKI_MODULE, ample);
    for (const char* request : {
             R"({"op":"describe"})",
             R"({"op":"ggn","variant":"xiongqi"})",
             R"({"op":"legal_moves","position":"4k^3/8/8/8/8/8/8/4K^3 2F/ J/j"})",
             R"({"op":"charges","start":0,"timings":[1099511627775,4294967296]})",
             R"({"op":"elapsed","anchor":0,"timing":9223372036854775808})",
             "{\"op\":\"\xff\"}",
             "",
         }) {
        EXPECT_TRUE(module.ask(request) == abi::answer(request).value()) << request;
    }
}

TEST(EngineModule, AnswersTheLongestRequestsWithinItsFixedMemory) {
    WasmModule module(SANKI_MODULE, ample);
    const auto ask_longest = [&](std::string request, std::string_view filling, std::string_view end) {
        while (request.size() + filling.size() + end.size() <= abi::max_request_bytes) request += filling;
        return module.ask(request.append(end)).value_or("trapped");
    };
    EXPECT_EQ(ask_longest(R"({"op":"elapsed","anchor":1,"timing":3)", " ", "}"), R"({"elapsed":2})");
    EXPECT_THAT(ask_longest(R"({"op":"charges","start":0,"timings":[)", "0,0,0,0,", "0]}"),
                testing::HasSubstr("malformed"));
}

}  // namespace
}  // namespace sanki
