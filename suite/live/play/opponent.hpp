#pragma once

#include <string>
#include <vector>

#include "engine/nostr/compose.hpp"
#include "suite/live/judging/game_log.hpp"
#include "suite/live/scene.hpp"

namespace sanki::live {

/// A legal move that does not end the game if another will do, and always the same one for a position.
std::string quiet_move(const Position& position);

/// Everyone in a scene but the client and the relay: it signs events, and puts them on the relay and in the log.
class Opponent {
  public:
    /// `number` tells the game from all others of the run.
    Opponent(const Scene& scene, GameLog& log, relay::Server& server, std::size_t number);

    void set_time(Time now) { now_ = now; }

    /// The log has a session afterwards, unless the client is to accept a challenge.
    void found(Start start, const std::string& how);
    /// Takes a Game Session that the client signed as the game's, if that has no canonical one.
    void adopt(const nostr::Event& session);
    void move(const Step& step);
    void premove();
    void conclude(const Step& step);
    void crowd();
    void repeat();
    void hold() { is_holding_ = true; }
    void release();
    void attest(const nostr::Event& event, const nostr::Signer& signer, Instant at, bool is_noise = false);

    // What bad events are made of.
    const GameLog& log() const { return *log_; }
    const nostr::Match& match() const { return match_; }
    Seat seat() const { return opponent(log_->seat); }
    const nostr::Signer& signer() const { return signer_; }
    nostr::Signer stranger() const { return log_->bed().signer("stranger"); }
    /// The present, or the anchor if the client has stamped ahead.
    Instant stamp(int seconds_ahead = 0) const;
    /// The opponent's Ply for the slot that is due. It is neither dated nor signed.
    nostr::Event ply(const std::string& content, bool draw = false) const;
    nostr::Event conclusion(const Claim& claim) const;
    /// Dates it, mines it if it has no nonce and needs one, and signs it.
    nostr::Event sealed(nostr::Event event, const nostr::Signer& signer, Instant at);
    /// Publishes a Pairing and its entries, stamped `at`.
    EventId pair(Instant at);

    struct Manner {
        std::string remark{};
        bool is_noise = false;
        bool is_timed = true;  ///< In an attested game, the timestamper attests it.
    };
    void publish(const nostr::Event& event, const Manner& manner);
    /// Publishes invalid texts that pass for the event. `altered` is another content for it.
    void publish_forgeries(const nostr::Event& event, const std::string& altered);

  private:
    Instant past_start() const;
    void store_past(Instant start, bool takes_time);
    void add(relay::Stored stored, bool is_noise, const std::string& text);
    void put_on_relay(Entry& entry);

    const Scene* scene_;
    GameLog* log_;
    relay::Server* server_;
    std::size_t number_;
    nostr::Signer signer_;
    nostr::Match match_;
    Time now_;
    std::uint64_t nonces_ = 0;
    bool is_holding_ = false;
    std::vector<std::string> held_texts_;
};

}  // namespace sanki::live
