#pragma once

#include <deque>
#include <functional>
#include <list>
#include <optional>
#include <span>
#include <vector>

#include "suite/live/play/scene_run.hpp"

namespace sanki::live {

/// A scene, and the way in which its game starts.
struct Job {
    const Scene* scene;
    Start start;
};

/// Why no more scenes can be played.
struct Abort {
    std::string cause{};  ///< Empty if the run was interrupted.
    std::vector<std::string> rules{};
};

/// Plays scenes side by side against one client, as the relay that they share. It starts the client when the first
/// scene needs it. The client is dropped or killed once every scene in play is waiting for that.
class Scheduler final : private relay::Conduct {
  public:
    Scheduler(World& world, Tolerance tolerance, bool is_controlled);

    /// One result for each job, or nothing for those that an abort cut short.
    std::vector<std::optional<SceneResult>> play(std::span<const Job> jobs, std::size_t at_a_time);

    /// Lets the client work off what earlier scenes left it with.
    void rest();

    const std::optional<Abort>& aborted() const { return abort_; }
    /// The last lines that the client wrote.
    std::string client_log() const;
    bool has_seen_a_display() const { return has_seen_a_display_; }

  private:
    struct Running {
        std::size_t place;
        std::unique_ptr<SceneRun> scene;
        SceneRun::State state = SceneRun::State::Busy;
        bool was_late = false;
    };

    void on_event(std::string_view text, relay::Handling& handling) override;
    relay::ReadEnd on_read(std::span<const relay::Filter> filters, std::vector<relay::StoredPointer>& answer) override;

    /// Gives whether any scene can now go on.
    bool direct();
    void begin_outage(bool is_kill, bool was_asked_for);
    void listen();
    void take_output(const std::string& line);
    void log(const std::string& line);
    void watch_absence();

    World& world_;
    relay::Server server_;
    Context context_;
    std::list<Running> running_;
    std::size_t games_ = 0;
    std::size_t finished_games_ = 0;  ///< Those of earlier calls.
    bool is_started_ = false;
    Time now_;
    Time away_since_;
    Time last_heard_;
    std::string absence_rule_;  ///< What it breaks by staying away; empty before it has ever connected.
    bool has_connected_ = false;
    bool has_seen_a_display_ = false;
    std::deque<std::string> log_;
    std::optional<Abort> abort_;
};

}  // namespace sanki::live
