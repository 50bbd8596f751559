#pragma once

#include <rapidcheck.h>

#include <iosfwd>

#include "engine/abi/request.hpp"

// RapidCheck generators of the game's own types, for properties about a client:
//
//     RC_GTEST_PROP(MyClient, KnowsAMate, (const sanki::Position& position)) {
//         RC_ASSERT(my_is_mate(position) == (classify(position) == sanki::PositionStatus::Checkmate));
//     }
//
// They draw the cases of `sanki check`, on regular positions only. A failing value shrinks, and is printed with the
// request that `sanki explain` takes. properties/invariants.cpp has three such properties.
namespace sanki {

/// A `position`, and the content of a `move` in it: legal, nearly legal or misspelled.
using TriedMove = abi::Apply;
/// A `session`, an `invoker`, and a `cutoff` at or near an instant that matters.
using Cutoff = abi::VerdictAt;
/// A `session` and its `conclusions`: right, wrong, pending, tied and foreign ones.
using ConclusionRace = abi::SelectConclusion;

namespace gen {

rc::Gen<Position> positions();
rc::Gen<TriedMove> tried_moves();
/// Short games of every kind: races, clocks, endings on the board, repetitions.
rc::Gen<Session> sessions();
/// Only those in which Plies race for a slot: rivals, premoves, twins and floods.
rc::Gen<Session> ply_races();
rc::Gen<Cutoff> cutoffs();
rc::Gen<ConclusionRace> conclusion_races();

}  // namespace gen

// RapidCheck finds these by their name, in the namespace of the value.
void showValue(const Position& position, std::ostream& out);
void showValue(const Session& session, std::ostream& out);

namespace abi {
void showValue(const TriedMove& tried, std::ostream& out);
void showValue(const Cutoff& asked, std::ostream& out);
void showValue(const ConclusionRace& race, std::ostream& out);
}  // namespace abi
}  // namespace sanki

template <>
struct rc::Arbitrary<sanki::Position> {
    static Gen<sanki::Position> arbitrary() { return sanki::gen::positions(); }
};

template <>
struct rc::Arbitrary<sanki::TriedMove> {
    static Gen<sanki::TriedMove> arbitrary() { return sanki::gen::tried_moves(); }
};

template <>
struct rc::Arbitrary<sanki::Session> {
    static Gen<sanki::Session> arbitrary() { return sanki::gen::sessions(); }
};

template <>
struct rc::Arbitrary<sanki::Cutoff> {
    static Gen<sanki::Cutoff> arbitrary() { return sanki::gen::cutoffs(); }
};

template <>
struct rc::Arbitrary<sanki::ConclusionRace> {
    static Gen<sanki::ConclusionRace> arbitrary() { return sanki::gen::conclusion_races(); }
};
