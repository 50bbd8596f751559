#include "suite/process/wasm_module.hpp"

#include <gmock/gmock.h>

#include <cstdlib>
#include <map>

#include "engine/abi/request.hpp"
#include "suite/support/file.hpp"
#include "suite/support/text.hpp"

namespace sanki {
namespace {

using testing::Contains;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Pair;
using testing::ThrowsMessage;

struct Damage {
    std::string before;
    std::string after;
    std::string check;
    std::string cause;
};

class WasmModules : public testing::Test {
  protected:
    void TearDown() override { remove_all(folder_); }

    std::filesystem::path file_of(std::string_view bytes) const {
        create_directories(folder_);
        std::ofstream(folder_ / "module", std::ios::binary) << bytes;
        return folder_ / "module";
    }

    /// The bare module, with one piece of its text replaced.
    std::filesystem::path assemble(const std::string& before = "", const std::string& after = "") const {
        std::string text = or_throw(read_file(SANKI_SOURCE_DIR "/tests/process/bare_module.wat"));
        text.replace(text.find(before), before.size(), after);
        auto binary = folder_ / "module.wasm";
        const auto command = "wat2wasm --enable-all " + shell_word(file_of(text).string()) + " -o ";
        EXPECT_EQ(std::system((command + shell_word(binary.string())).c_str()), 0) << after;
        return binary;
    }

    static std::map<std::string, std::string> failures(const Inspection& inspection) {
        std::map<std::string, std::string> found;
        for (const ModuleCheck& check : inspection.checks) {
            if (check.failure) found[check.rule + " " + check.id] = *check.failure;
        }
        return found;
    }

    void expect_each_named(const std::vector<Damage>& damages) const {
        for (const auto& [before, after, check, cause] : damages) {
            EXPECT_THAT(failures(WasmModule(assemble(before, after)).inspect()),
                        Contains(Pair(check, HasSubstr(cause))))
                << after;
        }
    }

  private:
    std::filesystem::path folder_ = testing::TempDir() + "sanki-wasm-" + std::to_string(getpid());
};

TEST_F(WasmModules, OneThatKeepsTheProtocolPassesAndCarriesAnyBytes) {
    WasmModule module(assemble());
    const Inspection inspection = module.inspect();
    EXPECT_THAT(failures(inspection), IsEmpty());
    EXPECT_EQ(inspection.checks.size(), 16);
    EXPECT_EQ(module.ask(std::string("\n\r\0\xff}", 5)).value(), "{}");
    EXPECT_THAT(module.ask("").value(), HasSubstr("malformed"));
    EXPECT_EQ(module.ask(std::string(abi::max_request_bytes, '}')).value(), "");
    EXPECT_THAT(module.ask(std::string(abi::max_request_bytes + 1, '}')).value(), HasSubstr("oversized"));
}

TEST_F(WasmModules, ExcludedFeaturesAreNamed) {
    const auto using_feature = [](const std::string& text, const std::string& feature) {
        return Damage{"(global $", text + " (global $", "WASM-3 wasm/valid", "uses " + feature};
    };
    expect_each_named({
        using_feature("(func (drop (i32x4.splat (i32.const 0))))", "SIMD"),
        using_feature("(func (drop (i32.atomic.load (i32.const 0))))", "threads"),
        using_feature("(func (try (do) (catch_all)))", "exceptions"),
        using_feature("(func $f (return_call $f))", "tail calls"),
        using_feature("(data (i32.add (i32.const 200) (i32.const 1)) \"x\")", "extended constants"),
        using_feature("(memory 1)", "multiple memories"),
        using_feature("(memory i64 1)", "64-bit memory"),
    });
}

TEST_F(WasmModules, AllowedFeaturesPass) {
    const auto file = assemble("(global $", R"(
        (table 2 funcref) (elem (i32.const 0) $f) (elem funcref (ref.null func)) (data $passive "x")
        (func $f (param externref) (result i32 i64)
          (memory.copy (i32.const 0) (i32.const 0) (i32.extend8_s (i32.trunc_sat_f64_s (f64.const 253))))
          (memory.init $passive (i32.const 0) (i32.const 0) (table.size 0))
          (block (block (br_table 0 1 0 (i32.const 253))))
          (call_indirect (i32.const 1))
          (block (result i32 i64) (ref.is_null (local.get 0)) (i64.const -253)))
        (global $)");
    EXPECT_THAT(failures(WasmModule(file).inspect()), IsEmpty());
}

TEST_F(WasmModules, AWrongShapeIsNamed) {
    expect_each_named({
        {"(memory", R"((import "env" "now" (func)) (memory)", "WASM-1 wasm/no-imports", "imports env.now"},
        {"(global $", "(func $s) (start $s) (global $", "WASM-1 wasm/no-start", "has a start section"},
        {"\"alloc\"", "\"malloc\"", "WASM-1 wasm/exports", "no function named \"alloc\""},
        {"\"memory\"", "\"heap\"", "WASM-1 wasm/exports", "no memory named"},
        {"\"abi\")", "\"abi\") (param i64)", "WASM-1 wasm/exports", "\"abi\" as (i64) -> (i32)"},
        {"2048 2048", "2048", "WASM-2 wasm/memory", "2048 pages and no maximum"},
        {"2048 2048", "17 2048", "WASM-2 wasm/memory", "a minimum of 17 pages"},
        {"(data (i32.const 16)", "(data (i32.const -1)", "WASM-1 wasm/instantiates", "out of bounds"},
    });
}

TEST_F(WasmModules, ABreachOfTheBufferProtocolIsNamed) {
    expect_each_named({
        {"abi/1", "abi/2", "WASM-5 wasm/abi-name", "names its ABI \"sashite.sanki.kernel-abi/2\""},
        {"(i32.const 64)))", "unreachable))", "WASM-4 wasm/buffer", "trapped in call(1024, 40): unreachable"},
        {"(i32.const 64)))", "(i32.const -2)))", "WASM-4 wasm/buffer", "past the end of memory"},
        {R"(\02\00\00\00)", R"(\00\00\00\02)", "WASM-4 wasm/buffer", "more than ABI-5 allows"},
        {"0x2000000", "0x1ffffff", "WASM-6 wasm/alloc-limits", "returned 0 from alloc(33554432)"},
        {"i32.gt_u", "i32.gt_s", "WASM-6 wasm/alloc-limits", "an address from alloc(2147483648)"},
        {"(global.set $reserved (i32.const -1))", "", "WASM-6 wasm/alloc-releases", "refused alloc"},
        {"(i32.const 128))))", "(i32.const 0))))", "WASM-7 wasm/oversized", "gave no answer"},
        {"(i32.ne (local.get $ptr)", "(i32.lt_u (local.get $ptr)", "WASM-7 wasm/reservation", "inside the reservation"},
        {"1023 (local.get $len)", "1023 (global.get $reserved)", "WASM-7 wasm/shorter-length", "other bytes followed"},
        {"0x400000", "0x500000", "WASM-7 wasm/long-response", "gave {} where"},
        {"(return (i32.const 80))", "(i32.store8 (i32.const 68) (i32.const 0x21)) (return (i32.const 80))",
         "WASM-8 wasm/reuse", "gave !} after errors"},
        {"(return (i32.const 80))", "(return (call 2 (local.get $ptr) (local.get $len)))", "WASM-8 wasm/stack",
         "call stack"},
    });
}

TEST_F(WasmModules, AFileThatIsNoModuleCannotBeAsked) {
    const std::string whole = or_throw(read_file(assemble()));
    const std::vector<std::pair<std::string, std::string>> files{
        {"", "not a WebAssembly binary"},
        {"(module)", "not a WebAssembly binary"},
        {whole.substr(0, whole.size() / 2), "does not validate"},
    };
    for (const auto& [bytes, cause] : files) {
        const Inspection inspection = WasmModule(file_of(bytes)).inspect();
        EXPECT_FALSE(inspection.can_be_asked);
        EXPECT_THAT(failures(inspection), Contains(Pair("WASM-3 wasm/valid", HasSubstr(cause))));
    }
}

TEST_F(WasmModules, ATrapOrAHangCostsOneRequest) {
    const std::vector<std::pair<std::string, std::string>> breakdowns{
        {"(i32.store8 (i32.const 68) (i32.const 0x21)) unreachable", "the module trapped in call(1024, 1)"},
        {"(loop (br 0))", "timed out"},
    };
    for (const auto& [code, cause] : breakdowns) {
        WasmModule module(assemble("(return (i32.const 80))", code), {.timeout = std::chrono::seconds(2)});
        const Reply reply = module.ask("x");
        ASSERT_FALSE(reply);
        EXPECT_THAT(reply.error().cause, HasSubstr(cause));
        EXPECT_EQ(module.ask("}").value(), "{}");
    }
}

TEST_F(WasmModules, TheExtremeSessionNeedsTheRightAnswer) {
    WasmModule module(assemble());
    EXPECT_FALSE(module.check_extreme_session("}", "{}").failure);
    EXPECT_EQ(module.check_extreme_session("}", R"({"a":1})").failure, R"(the module gave `{}`, and not `{"a":1}`)");
}

TEST_F(WasmModules, AMissingFileOrNodeMeansThatTheTestCannotRun) {
    EXPECT_THAT([] { const WasmModule module("no-such.wasm"); }, ThrowsMessage<CannotStart>(HasSubstr("no-such.wasm")));
    const auto file = assemble();
    const std::string path = std::getenv("PATH");
    setenv("PATH", file.parent_path().c_str(), 1);
    EXPECT_THAT([&] { const WasmModule module(file); }, ThrowsMessage<CannotStart>(HasSubstr("Node.js 18 or later")));
    setenv("PATH", path.c_str(), 1);
}

}  // namespace
}  // namespace sanki
