#include <gmock/gmock.h>

#include "tests/runner/toy.hpp"
#include "tests/scratch.hpp"

namespace sanki {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Choosing : public testing::Test {
  protected:
    std::vector<std::string> ids_run(Selection selection) const {
        std::vector<std::string> ids;
        const RunOptions options{
            .vector_paths = {file}, .generates = false, .selection = std::move(selection), .lists_every_vector = true};
        for (const VectorResult& vector : toy::run(toy::with_faults(), options).vector_results)
            ids.push_back(vector.id);
        return ids;
    }

    Scratch scratch;
    std::filesystem::path file =
        scratch.write("cases", toy::vector_line("sum/one", toy::request("sum", {13})) +
                                   toy::vector_line("sum/two", toy::request("sum", {1, 2}), Level::Abi) +
                                   toy::vector_line("largest/one", toy::request("largest", {1})));
};

TEST_F(Choosing, FiltersVectors) {
    EXPECT_THAT(ids_run({.ids = {"*/one"}}), ElementsAre("sum/one", "largest/one"));
    EXPECT_THAT(ids_run({.rules = {"TOY-2"}}), ElementsAre("largest/one"));
    EXPECT_THAT(ids_run({.levels = {"abi"}}), ElementsAre("sum/two"));
    EXPECT_THAT(ids_run({.operations = {"sum"}}), ElementsAre("sum/one", "sum/two"));
    EXPECT_THAT(ids_run({.pairings = {"even"}}), ElementsAre("sum/two"));
    EXPECT_THAT(ids_run({.operations = {"sum"}, .pairings = {"odd"}}), ElementsAre("sum/one"));
}

TEST_F(Choosing, RefusesAFilterThatMatchesNothing) {
    EXPECT_THROW(ids_run({.levels = {"requierd"}}), std::runtime_error);
    EXPECT_THROW(ids_run({.operations = {"product"}}), std::runtime_error);
    EXPECT_THROW(ids_run({.pairings = {"prime"}}), std::runtime_error);
}

TEST_F(Choosing, AsksNothingOutsideTheChosenOperationsAndPairings) {
    const Answerer picky = [](std::string_view request) {
        const bool is_odd_sum =
            request.find("sum") != std::string::npos && toy::systems()[0].system->pairing_of(request) == "odd";
        return is_odd_sum ? toy::with_faults()(request) : "{}";
    };
    const RunResults results =
        toy::run(picky, {.cases = 50, .selection = {.operations = {"sum"}, .pairings = {"odd"}}});
    EXPECT_TRUE(results.passed());
    EXPECT_EQ(results.total().checked(), 50U);
}

TEST_F(Choosing, RunsOneGeneratedCaseByItsId) {
    const Answerer faulty = toy::with_faults({"skips-13"});
    const Failure found = toy::run(faulty, {.seed = 9, .fail_fast = true}).groups.at(0).examples.at(0);
    const RunResults again = toy::run(faulty, {.vector_paths = {file}, .seed = 10, .selection = {.ids = {found.id}}});
    EXPECT_EQ(again.total().checked(), 1U);
    EXPECT_EQ(again.groups.at(0).examples.at(0).evidence.request, found.evidence.request);
}

TEST_F(Choosing, RunsOneLawByItsId) {
    const RunOptions options{.cases = 100, .selection = {.ids = {"law/order-*"}}};
    EXPECT_TRUE(toy::run(toy::with_faults({"skips-13"}), options).passed());
    EXPECT_FALSE(toy::run(toy::with_faults({"skips-third"}), options).passed());
}

TEST_F(Choosing, ShardsLeaveNoGapAndNoOverlap) {
    const auto requests_of = [&](Shard shard, std::multiset<std::string>& asked) {
        const Answerer noting = [&](std::string_view request) {
            if (request.find("[1]") == std::string::npos && request.find("reflect") == std::string::npos)
                asked.emplace(request);
            return toy::with_faults()(request);
        };
        return toy::run(noting, {.vector_paths = {file}, .cases = 50, .selection = {.shard = shard}}).total().checked();
    };
    std::multiset<std::string> whole;
    std::multiset<std::string> parts;
    EXPECT_EQ(requests_of({}, whole), 53U);
    std::size_t checked = 0;
    for (const char* shard : {"1/3", "2/3", "3/3"}) checked += requests_of(*parse_shard(shard), parts);
    EXPECT_EQ(checked, 53U);
    EXPECT_EQ(parts, whole);
    for (const char* shard : {"0/3", "4/3", "1/0", "1", "-1/3", "1/3x", ""}) EXPECT_FALSE(parse_shard(shard)) << shard;
}

}  // namespace
}  // namespace sanki
