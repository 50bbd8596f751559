#include <gmock/gmock.h>

#include "properties/kernel/system.hpp"
#include "suite/faults/detection.hpp"
#include "suite/report/scope_table.hpp"
#include "suite/systems/registry.hpp"
#include "tests/scratch.hpp"

// A fault must be caught through whatever a client has.
namespace sanki {
namespace {

using Names = std::set<std::string>;

Names required_faults() {
    Names names;
    for (const Fault& fault : kernel_system().faults) {
        if (fault.level == Level::Required) names.insert(fault.name);
    }
    return names;
}

/// Those that generated cases show to a client with one group of operations.
Names shown_through(const std::string& group, const Names& pairings) {
    Scope scope{.closed_operations = {""}, .closed_levels = {Level::Abi, Level::Advisory}, .pairings = pairings};
    for (const Operation& op : kernel_system().operations) {
        if (op.group != group) scope.closed_operations.insert(op.name);
    }
    const Names names = required_faults();
    // With no vector, each fault that shows is a miss.
    const Scratch scratch;
    const std::vector<std::string> shown =
        detect_faults(registrations().first(1), {.names = {names.begin(), names.end()},
                                                 .vector_paths = {scratch.write("none", "")},
                                                 .is_table_only = true,
                                                 .cases = default_case_count,
                                                 .scope = scope,
                                                 .jobs = 2})
            .missed();
    return {shown.begin(), shown.end()};
}

Names without(Names names, const Names& shown) {
    for (const std::string& name : shown) names.erase(name);
    return names;
}

TEST(Scopes, SessionsAloneShowEveryFaultThatAReplayCanHave) {
    EXPECT_THAT(without(required_faults(), shown_through("sessions", {})),
                testing::UnorderedElementsAre("uchifuzume-only-in-replay", "capture-promotions-unlisted",
                                              "dead-position-lists-nothing"));
}

TEST(Scopes, SessionsOfChessAloneShowWhatItsPositionsDo) {
    const Names by_positions = shown_through("positions", {"chess/chess"});
    EXPECT_GT(by_positions.size(), 30U);
    EXPECT_THAT(without(by_positions, shown_through("sessions", {"chess/chess"})),
                testing::UnorderedElementsAre("capture-promotions-unlisted", "dead-position-lists-nothing"));
}

TEST(Scopes, VectorsCatchEachFaultWhereverItCanShow) {
    const Detection detection = detect_faults(
        registrations(), {.vector_paths = {SANKI_SOURCE_DIR "/vectors"}, .is_table_only = true, .seed = 1, .jobs = 2});
    EXPECT_THAT(detection.missed(), testing::IsEmpty()) << scope_table(detection);
}

}  // namespace
}  // namespace sanki
