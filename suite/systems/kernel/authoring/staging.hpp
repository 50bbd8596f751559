#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "properties/harness/json.hpp"
#include "suite/systems/kernel/authoring/casting.hpp"
#include "suite/systems/kernel/authoring/script.hpp"

namespace sanki::authoring {

enum class Mode : std::uint8_t { SelfTimed, Attested };

/// A session as its author writes it.
struct Draft {
    std::string pieces = "Ra1 Kc1 kf8 rh8";
    std::string control = "[[600,null,null]]";
    std::int64_t start = 1000;
    char timestamper = 'T';
    std::vector<Entry> plies;
};

/// A draft with its keys, ids and attestations filled in, for one casting and one mode.
///
/// A session starts with `first` to move, so a lead who sits second is preceded by a waiting move, timed t₀, which
/// makes the drafted position. Whatever a draft leaves open is set so as to mislead: between the four stagings of a
/// draft, the lists, the keys and the ids change their order, attestations sort against their events, and in an
/// attested session each created_at lies before t₀ or after every cutoff.
class Staging {
  public:
    Staging(const Draft& draft, Casting casting, Mode mode);

    const Casting& casting() const { return casting_; }
    Seat seat_of(char player) const { return player == 'F' ? casting_.lead : opponent(casting_.lead); }
    std::int64_t absolute(std::int64_t since_start) const { return draft_->start + since_start; }

    /// The members that the four session operations share, with the Conclusions as `conclusions` if there are any.
    Json request(std::string_view op, const std::vector<Entry>& conclusions = {}) const;

    /// The Plies that count, in play order, as OP-6 gives them.
    Json chain(std::int64_t cutoff) const;
    /// A verdict written as `timeout 100/0`, with the scores of F and S.
    Json verdict(std::string_view text) const;
    std::string conclusion_id(const std::vector<Entry>& conclusions, std::size_t index) const;

  private:
    std::string id_of(const Entry& entry, char kind, std::size_t index) const;
    std::int64_t step_for(const Entry& ply) const;
    Json event(const Entry& entry, const std::string& id, Json& attestations) const;

    const Draft* draft_;
    Casting casting_;
    Mode mode_;
    Position start_position_;
    std::vector<Entry> plies_;
};

}  // namespace sanki::authoring
