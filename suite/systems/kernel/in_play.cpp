#include "suite/systems/kernel/in_play.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>
#include <numeric>
#include <set>
#include <stdexcept>

#include "engine/abi/request.hpp"
#include "engine/position/legality.hpp"
#include "engine/position/status.hpp"
#include "properties/harness/json.hpp"
#include "properties/harness/random.hpp"
#include "suite/systems/kernel/authoring/trial.hpp"

namespace sanki {
namespace {

using authoring::Trial;

constexpr std::string_view position_topic = "positions/";
/// No piece reaches more squares than a Queen's 27.
constexpr int fewest_squares_beyond_reach = 64 - 27;

/// The parts of `positions/castling/both-wings/e1g1/ogi-chess/first`. A vector that is not cast has a stem alone.
struct CastId {
    std::string stem;
    std::string question{};
    std::string casting{};

    explicit CastId(std::string_view id) : stem(id.substr(position_topic.size())) {
        if (!id.ends_with("/first") && !id.ends_with("/second")) return;
        const auto cut = [&] {
            std::string last = stem.substr(stem.rfind('/'));
            stem.resize(stem.size() - last.size());
            return last;
        };
        casting = cut();
        casting.insert(0, cut());
        question = cut();
    }
};

/// Contents that one position refuses.
struct Refusals {
    NamedVector heading;
    Position position;
    std::vector<std::string> contents{};
};

/// A verdict shows whether a move was played and how the game stands, but neither markers nor hands.
bool can_show_in_a_verdict(const NamedVector& vector) {
    const std::string& rule = vector.rules.front();
    return !rule.starts_with("MARK-") && !rule.starts_with("CAPT-") && !rule.starts_with("FEEN-");
}

/// How pieces move and attack, and what material is dead: many cases that no operation treats in a way of its own.
bool is_plain(const NamedVector& vector) {
    const std::string& rule = vector.rules.front();
    return rule.starts_with("PIECE-") || rule == "CHECK-1" || rule == "TERM-5";
}

std::vector<Move> moves_in(const Json& contents) {
    std::vector<Move> moves;
    for (const Json& content : contents) {
        if (const auto move = parse_move(content.get<std::string>()); move && move->from) moves.push_back(*move);
    }
    return moves;
}

/// Whether the same piece goes further the same way.
bool is_outreached(Move move, std::span<const Move> listed) {
    const int files = file_of(move.to) - file_of(*move.from);
    const int ranks = rank_of(move.to) - rank_of(*move.from);
    const int length = std::gcd(files, ranks);
    return std::ranges::any_of(listed, [&](Move other) {
        return other.from == move.from && file_of(other.to) == file_of(move.to) + (files / length) &&
               rank_of(other.to) == rank_of(move.to) + (ranks / length);
    });
}

class Derivation {
  public:
    void add(const NamedVector& source) {
        const auto request = abi::decode_request(source.request);
        if (!request) return add_refused_position(source);
        if (source.level != Level::Required) return;
        if (const auto* asked = std::get_if<abi::Apply>(&*request)) add_move(source, asked->position, asked->move);
        if (const auto* asked = std::get_if<abi::Classify>(&*request)) add_status(source, asked->position);
        if (const auto* asked = std::get_if<abi::LegalMoves>(&*request)) add_reach(source, asked->position);
    }

    std::vector<NamedVector> finish() && {
        for (const Refusals& refusals : refusals_) {
            emit(refusals.heading, Trial::of_contents(refusals.position, refusals.contents), true);
        }
        if (!unreached_.empty()) throw std::invalid_argument("no session reaches the position of:" + unreached_);
        return std::move(vectors_);
    }

  private:
    /// A case's first casting is asked for verdicts too.
    void emit(NamedVector heading, const std::optional<Trial>& trial, bool has_verdicts) {
        if (!trial) {
            unreached_ += "\n" + heading.id;
            return;
        }
        const CastId id(heading.id);
        heading.id.replace(0, position_topic.size(), "in-play/");
        if (!ids_.insert(heading.id).second) return;
        vectors_.push_back(trial->as_state(heading));
        const std::string question = id.stem + id.question;
        if (!has_verdicts || !asked_for_verdicts_.insert(question).second) return;
        const std::vector<NamedVector> verdicts = trial->as_verdicts(heading);
        const bool is_chess = id.casting.empty() || id.casting.starts_with("/chess-chess/");
        if (is_chess && !is_plain(heading)) {
            vectors_.insert(vectors_.end(), verdicts.begin(), verdicts.end());
        } else if (is_chess || !is_plain(heading)) {
            vectors_.push_back(option(verdicts, std::accumulate(question.begin(), question.end(), std::size_t{0})));
        }
    }

    static NamedVector renamed(NamedVector source, std::string_view question) {
        const CastId id(source.id);
        if (!id.casting.empty()) source.id = fmt::format("{}{}/{}{}", position_topic, id.stem, question, id.casting);
        return source;
    }

    void add_refused_position(NamedVector vector) {
        const Trial opening = Trial::of_contents(initial_position({}), {R"(["e2","e4",null])"}).value();
        Json request = parse_json(opening.as_state(vector).request);
        request["session"]["position"] = parse_json(vector.request).at("position");
        vector.id.replace(0, position_topic.size(), "in-play/");
        vector.request = request.dump();
        vectors_.push_back(std::move(vector));
    }

    void add_move(const NamedVector& source, const Position& position, const std::string& content) {
        // No Ply of `second` is looked at once the game is over.
        const PositionStatus status = classify(position);
        const bool is_over = status != PositionStatus::Ongoing &&
                             (status != PositionStatus::Insufficient || source.rules.front() == "SET-2");
        if (position.to_move == Seat::Second && is_over) return;
        if (judge_content(position, content)) {
            emit(source, Trial::of_contents(position, {content}), can_show_in_a_verdict(source));
        } else {
            add_refusal(source, position, content);
        }
    }

    /// A case's refused moves share a slot, as far as the cap lets each be looked at.
    void add_refusal(const NamedVector& source, const Position& position, const std::string& content) {
        for (int serial = 1;; ++serial) {
            NamedVector heading = renamed(source, serial == 1 ? "refused" : fmt::format("refused-{}", serial));
            const auto [place, is_new] = places_.try_emplace(heading.id, refusals_.size());
            if (is_new) refusals_.push_back({std::move(heading), position});
            Refusals& refusals = refusals_[place->second];
            if (refusals.contents.size() == candidate_cap) continue;
            for (const std::string& rule : source.rules) {
                if (std::ranges::count(refusals.heading.rules, rule) == 0) refusals.heading.rules.push_back(rule);
            }
            if (refusals.heading.note != source.note) refusals.heading.note = "Every Ply of the slot is passed over.";
            if (std::ranges::count(refusals.contents, content) == 0) refusals.contents.push_back(content);
            return;
        }
    }

    /// Material is dead whoever is to move, and a game that has it ends on `first`'s move.
    void add_status(const NamedVector& source, const Position& position) {
        if (position.to_move == Seat::First && (source.rules.front() == "TERM-5" || is_dead(position))) return;
        // Only a capture reaches this one, as in natural-state/replay/mate-by-a-general.
        if (CastId(source.id).stem == "status/uchifuzume-bars-the-drop") return;
        emit(source, Trial::of_status(position), true);
    }

    /// Where a list states all that a piece reaches, it goes its furthest in each direction, and is refused the
    /// nearest other squares in scan order, which include those round an edge. One pairing for each variant will do.
    void add_reach(const NamedVector& source, const Position& position) {
        const Json stated = parse_json(source.response)["moves"];
        if (position.pairing[Seat::First] != position.pairing[Seat::Second] || !stated.is_object()) return;
        if (classify(position) != PositionStatus::Ongoing && !is_dead(position)) return;
        const std::vector<Move> listed = moves_in(stated["including"]);
        const std::vector<Move> absent = moves_in(stated["excluding"]);
        for (const Square from : Squares{position.board.of(position.to_move)}) {
            if (std::ranges::count(absent, from, &Move::from) < fewest_squares_beyond_reach) continue;
            for (const Move move : listed) {
                if (move.from != from || is_outreached(move, listed)) continue;
                emit(renamed(source, name(from) + name(move.to)), Trial::of_contents(position, {to_content(move)}),
                     false);
            }
            std::vector<std::string> misses;
            for (const int offset : {1, -1, 7, -7, 8, -8, 9, -9, 6, -6, 10, -10, 15, -15, 16, -16, 17, -17}) {
                const int index = index_of(from) + offset;
                if (index < 0 || index >= 64 || misses.size() == candidate_cap) continue;
                const Move move{from, static_cast<Square>(index)};
                if (std::ranges::count(absent, move) > 0) misses.push_back(to_content(move));
            }
            if (position.to_move == Seat::First && !misses.empty()) {
                emit(renamed(source, "beyond-" + name(from)), Trial::of_contents(position, misses), false);
            }
        }
    }

    std::vector<NamedVector> vectors_;
    std::set<std::string> ids_;
    std::set<std::string> asked_for_verdicts_;
    std::vector<Refusals> refusals_;
    std::map<std::string, std::size_t> places_;  ///< In `refusals_`, by id.
    std::string unreached_;
};

}  // namespace

std::vector<NamedVector> positions_in_play(std::span<const NamedVector> named) {
    Derivation derivation;
    for (const NamedVector& vector : named) {
        if (vector.id.starts_with(position_topic)) derivation.add(vector);
    }
    return std::move(derivation).finish();
}

}  // namespace sanki
