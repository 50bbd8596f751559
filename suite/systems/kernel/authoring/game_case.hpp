#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "suite/systems/kernel/authoring/heading.hpp"
#include "suite/systems/kernel/authoring/staging.hpp"

namespace sanki::authoring {

/// A session and what is said of it, in the notation of `parse_script`. Each question becomes four vectors: the lead
/// in either seat, in either timing mode. The plainest is chess against chess, and the others take pairings in turn.
/// The topic `restaged` has it again for the clients of one pairing that those four would leave out.
/// Instants count from t₀, and verdicts are written `timeout 100/0`, with the scores of F and S.
class GameCase {
  public:
    explicit GameCase(Heading heading) : heading_(std::move(heading)) {}

    GameCase& on(std::string_view pieces);
    GameCase& control(std::string_view json);
    GameCase& start(std::int64_t instant);
    GameCase& timestamper(char signer);
    GameCase& plies(std::string_view script);
    /// See `parse_moves`.
    GameCase& moves(std::string_view moves);

    GameCase& among(std::string_view pairings);
    /// Stages all of these pairings for each seat, in alternating modes, for a rule that the variants bear on.
    GameCase& in_each(std::string_view pairings);
    GameCase& only(Mode mode);
    GameCase& only(Seat lead);

    /// What an ongoing end holds besides its half-move. Clocks are written `period,plies,remaining`.
    struct Standing {
        std::int64_t cutoff = 500;
        std::optional<std::int64_t> anchor = std::nullopt;
        std::string_view lead_clock = {};
        std::string_view other_clock = {};
        std::string_view pieces = {};
    };
    /// The chain is the Plies that count, and the game is not over.
    GameCase& goes_on(const Standing& standing);
    GameCase& goes_on();
    /// The chain is the Plies that count, and the last of them ends the game.
    GameCase& ends(std::string_view verdict, std::int64_t cutoff = 700);
    /// `outcome` is a verdict, or the one word that says why there is none.
    GameCase& invoked(char invoker, std::int64_t cutoff, std::string_view outcome);
    GameCase& upholds(std::string_view conclusion);
    /// `outcome` is the verdict that should have been claimed, or the one word that says why there is none.
    GameCase& rejects(std::string_view conclusion, std::string_view outcome);
    /// The Conclusion that counts, if any does, is the canonical one.
    GameCase& settles(std::string_view conclusions);

    void expand(std::vector<NamedVector>& vectors) const;

  private:
    struct Asked;
    struct Stage {
        Casting casting;
        Mode mode;
    };
    using Question = std::function<Asked(const Staging&)>;

    GameCase& checks(std::string_view conclusion, std::string_view outcome);
    std::vector<Stage> stages() const;
    std::vector<Stage> further_stages(const std::vector<Stage>& staged) const;
    void expand(const Stage& stage, std::string_view id_prefix, std::vector<NamedVector>& vectors) const;

    Heading heading_;
    Draft draft_;
    std::string pairings_ = "**";
    bool in_each_pairing_ = false;
    std::vector<Mode> modes_{Mode::SelfTimed, Mode::Attested};
    std::vector<Seat> leads_{Seat::First, Seat::Second};
    std::vector<Question> questions_;
};

/// A clock written `period,plies,remaining`, as JSON text.
std::string clock_json(std::string_view text);

}  // namespace sanki::authoring
