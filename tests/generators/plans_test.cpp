#include <gtest/gtest.h>

#include <algorithm>

#include "engine/abi/request.hpp"
#include "engine/position/feen.hpp"
#include "engine/position/regular.hpp"
#include "engine/session/replay.hpp"
#include "properties/kernel/families.hpp"
#include "properties/kernel/generators/position/colour_swap.hpp"
#include "properties/kernel/generators/position/draw_setup.hpp"
#include "properties/kernel/generators/position/player.hpp"
#include "properties/kernel/generators/position/setup.hpp"
#include "properties/kernel/generators/primitive/choices.hpp"
#include "properties/kernel/generators/session_plan.hpp"
#include "suite/support/sha256.hpp"

namespace sanki {
namespace {

// The numbers of kinds that stored plans of the first release carry.
constexpr std::uint8_t first_game_kinds = 17;
constexpr std::uint8_t first_primitive_kinds = 6;

Plan plan_of_random_bytes(std::uint64_t seed, std::uint8_t kinds) {
    Random random(seed);
    std::vector<std::uint8_t> bytes(1 + (8 * random.below(16)), kinds);
    std::generate(bytes.begin() + 1, bytes.end(), [&] { return random.byte(); });
    return *decode_plan(bytes, kinds);
}

std::string digest_of_stored_plans(const Family& family, std::uint8_t kinds) {
    std::string requests;
    for (std::uint64_t seed = 0; seed < 400; ++seed) {
        for (const Question& question : family.build(plan_of_random_bytes(seed, kinds))->questions()) {
            EXPECT_TRUE(abi::decode_request(question.request)) << family.name << " plan " << seed;
            requests += sha256_hex(question.request);
        }
    }
    return sha256_hex(requests).substr(0, 16);
}

// A fuzz corpus is plans. If a digest changes, so has the meaning of users' files: add a kind of choice instead.
TEST(StoredPlans, AnyBytesBuildValidRequestsAndKeepTheirMeaning) {
    EXPECT_EQ(digest_of_stored_plans(position_family(), first_game_kinds), "df53b19870bda7fb");
    EXPECT_EQ(digest_of_stored_plans(session_family(), first_game_kinds), "754a779b02383eaa");
    EXPECT_EQ(digest_of_stored_plans(primitive_family(), first_primitive_kinds), "d2f108cf4299a94f");
}

TEST(Plans, TheEmptyOneIsAChessGameWithNoEvents) {
    const SessionCase built = build_session({});
    EXPECT_EQ(built.session.terms.position, initial_position({}));
    EXPECT_TRUE(built.session.plies.empty());
    EXPECT_EQ(built.horizon, built.session.terms.start);
}

TEST(Plans, AStartIsRegularUnlessThePlanHasAnOddity) {
    for (std::uint64_t seed = 0; seed < 3000; ++seed) {
        Random random(seed);
        Plan plan;
        draw_setup(random, Among<Motif>(seed), random.below(101)).add_to(plan);
        const Position position = build_setup(plan).position;
        ASSERT_TRUE(is_regular(position)) << to_feen(position);
        ASSERT_TRUE(is_regular(swap_colours(position))) << to_feen(position);
        ASSERT_EQ(swap_colours(swap_colours(position)), position);
        ASSERT_EQ(position.pairing, pairing_of(plan));
    }
}

TEST(Plans, ScriptedCyclesEndInRepetition) {
    const auto length_of_game = [](Motif motif, int twist) {
        const Session session =
            build_session({choice::Pairing{Pairing{{Variant::Ogi, Variant::Ogi}}},
                           choice::Motif{.motif = motif, .twist = twist}, choice::Run{Style::Script}})
                .session;
        const Replay replay(session);
        EXPECT_EQ(replay.verdict_at(Seat::First, session.plies.back().created_at), Verdict::draw(Status::Repetition));
        return replay.chain().size();
    };
    EXPECT_EQ(length_of_game(Motif::Exchange, 1), 12);
    // The Fu come back without their markers, so the start does not recur, and the position after both captures does.
    EXPECT_EQ(length_of_game(Motif::Exchange, 0), 14);
    EXPECT_EQ(length_of_game(Motif::Tour, 0), 80);
}

TEST(Plans, AHandoverRepeatsTheBoardAndNotThePosition) {
    for (const Variant other : variants) {
        const Session session =
            build_session({choice::Pairing{Pairing{{Variant::Ogi, other}}},
                           choice::Motif{.motif = Motif::Handover, .twist = 1}, choice::Run{Style::Script}})
                .session;
        const Replay replay(session);
        EXPECT_EQ(replay.chain().size(), 18);
        EXPECT_EQ(replay.verdict_at(Seat::First, session.plies.back().created_at),
                  Verdict::loss(Seat::First, Status::Resignation));
    }
}

TEST(Plans, IdsThatNoEventCouldHaveAreNotRequired) {
    const auto level_with = [](int stem, int repeats) {
        return primitive_family()
            .build({primitive::Candidate{}, primitive::Candidate{.id_stem = stem, .repeat = repeats}})
            ->level();
    };
    EXPECT_EQ(level_with(1, 0), Level::Required);
    EXPECT_EQ(level_with(9, 0), Level::Abi);
    EXPECT_EQ(level_with(1, primitive::Candidate::copy), Level::Abi);
}

TEST(Plans, ASignableSessionCanBePublished) {
    for (std::uint64_t seed = 0; seed < 500; ++seed) {
        Random random(seed);
        const Plan plan =
            seed % 2 == 0 ? draw_session_plan(random, 60) : plan_of_random_bytes(seed, session_choice_kinds);
        const Session session = build_session(plan, Publishing::Signable).session;
        ASSERT_EQ(session.terms.position, initial_position(pairing_of(plan)));
        for (const Ply& ply : session.plies) {
            ASSERT_FALSE(ply.content.empty());
            ASSERT_LE(ply.content.size(), 256);
            ASSERT_TRUE(std::ranges::none_of(ply.content, [](unsigned char byte) { return byte < 0x20; })) << seed;
        }
    }
}

TEST(Plans, NoTwoEventsShareAnId) {
    for (std::uint64_t seed = 0; seed < 300; ++seed) {
        Plan plan = plan_of_random_bytes(seed, session_choice_kinds);
        // A `Mode` choice may repeat an event exactly, which MODEL-5 allows.
        std::erase_if(plan, [](const Choice& choice) { return kind_of(choice) == GameChoice::Mode; });
        const SessionCase built = build_session(plan);
        std::vector<EventId> ids;
        ids.reserve(built.session.plies.size() + built.conclusions.size());
        for (const Ply& ply : built.session.plies) ids.push_back(ply.id);
        for (const Conclusion& conclusion : built.conclusions) ids.push_back(conclusion.id);
        std::ranges::sort(ids);
        ASSERT_EQ(std::ranges::adjacent_find(ids), ids.end()) << seed;
    }
}

}  // namespace
}  // namespace sanki
