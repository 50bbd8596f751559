#pragma once

#include "properties/kernel/generators/session/events.hpp"
#include "properties/kernel/generators/session/stage.hpp"

namespace sanki {

/// Turns the choices about Plies into Plies on a stage.
class PlyMaker {
  public:
    PlyMaker(Stage& stage, Publishing publishing) : stage_(stage), publishing_(publishing) {}

    void make(const choice::Move& move);
    void make(const choice::Run& run);
    void make(const choice::Rival& rival);
    void make(const choice::Flood& flood);
    void make(const choice::Stray& stray);
    void make(const choice::Outsider& outsider);

  private:
    Move aim(Trait trait, std::size_t pick);
    Move foreseen_move(std::int64_t ahead, std::size_t pick);
    std::string junk() const;
    Ply dressed(std::int64_t half_move, Move move, Dress dress) const;
    std::optional<Ply> earlier_rival(std::size_t pick) const;
    Ply ply_of(const choice::Rival& rival);
    Ply ply_of(const choice::Stray& stray);
    void publish(Ply ply, const Envelope& envelope);

    Stage& stage_;
    Publishing publishing_;
};

}  // namespace sanki
