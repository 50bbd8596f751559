#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "suite/systems/kernel/authoring/casting.hpp"
#include "suite/systems/kernel/authoring/heading.hpp"

namespace sanki::authoring {

/// A position and what is said of it, in the notation of `Casting`. It becomes vectors for either seat in every
/// pairing: an `apply` for each move, and a `legal_moves` that must agree with them.
class BoardCase {
  public:
    explicit BoardCase(Heading heading) : heading_(std::move(heading)) {}

    BoardCase& on(std::string_view pieces);
    BoardCase& among(std::string_view pairings);

    /// The move is legal. Its origin is emptied, and `changes` says everything else that differs afterwards.
    BoardCase& allows(std::string_view move, std::string_view changes, std::string_view status = {});
    BoardCase& refuses(std::string_view moves);
    /// The piece on a square is listed with these destinations and no other.
    BoardCase& reaches(std::string_view from, std::string_view destinations);
    /// These are the only legal moves, so the game goes on.
    BoardCase& has_only(std::string_view moves);
    /// Adds a `classify`.
    BoardCase& is(std::string_view status);
    /// Leaves out the `legal_moves`, for a case that a neighbour's list already covers or that no list can show.
    BoardCase& unlisted();

    void expand(std::vector<NamedVector>& vectors) const;

  private:
    struct Attempt {
        std::string move;
        std::optional<std::string> changes;
        std::string status;
    };

    std::string statement_of(const Attempt& attempt, const Casting& casting) const;
    std::string list_statement(const Casting& casting) const;
    void expand(const Casting& casting, std::vector<NamedVector>& vectors) const;

    Heading heading_;
    std::string pieces_;
    std::string pairings_ = "**";
    std::vector<Attempt> attempts_;
    std::vector<std::string> listed_;
    std::vector<std::string> absent_;
    std::string status_;
    bool lists_all_ = false;
    bool with_list_ = true;
};

}  // namespace sanki::authoring
