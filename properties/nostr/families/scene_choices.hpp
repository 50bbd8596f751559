#pragma once

#include "properties/harness/plan.hpp"
#include "properties/harness/random.hpp"
#include "properties/nostr/scene.hpp"

// The kinds of choice in a plan of departures. A plan asks about one bag after another, in one process.
namespace sanki::nostr {

enum class SceneChoice : std::uint8_t {
    Setting,
    FirstDeparture,
    FurtherDeparture,
    AnyDeparture,
    OtherGame,
    Concluding,
    Withholding,
    Last = Withholding,
};

/// The last one in a plan holds for all its scenes.
struct SceneSetting {
    static constexpr SceneChoice kind = SceneChoice::Setting;
    Byte pairing{};
    Flag attested{};
    Flag paired{};
    OneOf<seats> challenger{};
    Byte cast{};
    Byte move{};
    Flag lists_accepted{};
};

/// A place in `departures()`.
struct RowNumber {
    Byte low{};
    Byte high{};

    static RowNumber of(std::size_t row) { return {row, row >> 8}; }
    std::size_t operator*() const { return low | high << 8; }
};

/// This kind and the next reach only the `first_release_departures`.
struct FirstDeparture {
    static constexpr SceneChoice kind = SceneChoice::FirstDeparture;
    RowNumber row{};
};

struct FurtherDeparture {
    static constexpr SceneChoice kind = SceneChoice::FurtherDeparture;
    RowNumber row{};
};

enum class Joining : std::uint8_t { NewBag, SameBag, SameScene, Last = SameScene };

struct AnyDeparture {
    static constexpr SceneChoice kind = SceneChoice::AnyDeparture;
    RowNumber row{};
    Among<Joining> joining{};
    Flag may_stop_short{};  ///< At its Game Sessions, if the row needs no more.
};

inline constexpr std::array origins{Origin::Challenge, Origin::Pairing, Origin::Rematch};

/// A game on other terms, in the open bag. The keys are the same, in other roles.
struct OtherGame {
    static constexpr SceneChoice kind = SceneChoice::OtherGame;
    RowNumber row{};
    Flag attested{};
    OneOf<origins> origin{};
    Byte cast{};
};

/// A new bag: a game played to one of the `endings`, and three of its `claims_for`.
struct Concluding {
    static constexpr SceneChoice kind = SceneChoice::Concluding;
    Byte ending{};
    OneOf<seats> concluder{};
    OneOf<origins> origin{};
    Flag leaves_terms_open{};
    Bytes<3> claims{};
};

/// The last bag again without one event, and then whole once more.
struct Withholding {
    static constexpr SceneChoice kind = SceneChoice::Withholding;
    Byte event{};
};

Setting setting_of(const Plan& plan);

Plan draw_scene_plan(Random& random, unsigned size);

}  // namespace sanki::nostr
