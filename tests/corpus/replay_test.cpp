#include <gtest/gtest.h>

#include <map>

#include "fuzz/oracle.hpp"
#include "fuzz/target.hpp"
#include "properties/kernel/model/planted.hpp"
#include "suite/fuzzing/targets.hpp"
#include "suite/support/file.hpp"

namespace sanki::fuzz {
namespace {

const std::map<std::string_view, const Target*> targets_by_name{
    {"abi", &abi_target},         {"bag", &bag_target},
    {"clock", &clock_target},     {"event", &event_target},
    {"feen", &feen_target},       {"files", &files_target},
    {"move", &move_target},       {"relay", &relay_target},
    {"session", &session_target}, {"quaternity", &quaternity_target}};

/// The stored inputs of a target, by path.
std::map<std::string, std::string> corpus_of(std::string_view target) {
    std::map<std::string, std::string> inputs;
    for (const auto& file :
         std::filesystem::directory_iterator(std::filesystem::path(SANKI_SOURCE_DIR "/corpus") / target)) {
        inputs[file.path()] = or_throw(read_file(file.path()));
    }
    return inputs;
}

void replay_corpus(std::string_view target) {
    for (const auto& [path, bytes] : corpus_of(target)) targets_by_name.at(target)->test(bytes);
}

class Corpus : public testing::TestWithParam<std::string_view> {};

TEST_P(Corpus, Replays) {
    const auto inputs = corpus_of(GetParam());
    EXPECT_GE(inputs.size(), 10U);
    for (const auto& [path, bytes] : inputs) EXPECT_NO_THROW(targets_by_name.at(GetParam())->test(bytes)) << path;
}

INSTANTIATE_TEST_SUITE_P(Targets, Corpus, testing::ValuesIn(target_names),
                         [](const auto& target) { return std::string(target.param); });

TEST(CorpusFolder, HoldsUnderFiveMegabytes) {
    std::size_t total = 0;
    for (const std::string_view target : target_names) {
        for (const auto& [path, bytes] : corpus_of(target)) total += bytes.size();
    }
    EXPECT_LT(total, 5'000'000U);
}

TEST(CorpusFolder, ExposesPlantedFaults) {
    const auto expect_exposes = [](std::string_view target, model::FaultName fault) {
        const model::Planting planting(fault.index);
        EXPECT_THROW(replay_corpus(target), Discrepancy) << target;
    };
    expect_exposes("feen", "feen-digits-summed");
    expect_exposes("move", "content-trailing-text");
    expect_exposes("clock", "quota-rolls-over");
    expect_exposes("abi", "clock-runs-to-cutoff");
    expect_exposes("session", "live-move-beats-premove");
    expect_exposes("bag", "player-on-move-resigns");
}

TEST(Oracle, RefusesResponsesThatAreNotCanonical) {
    EXPECT_NO_THROW(expect_canonical(R"({"a":1,"b":"/"})"));
    for (const char* response :
         {"", "[]", R"({"b":1,"a":1})", R"({"a": 1})", R"({"a":"\/"})", R"({"error":{"code":"illegal"}})"}) {
        EXPECT_THROW(expect_canonical(response), Discrepancy) << response;
    }
}

}  // namespace
}  // namespace sanki::fuzz
