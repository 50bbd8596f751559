#pragma once

#include "suite/live/play/context.hpp"
#include "suite/live/play/opponent.hpp"
#include "suite/live/play/relay_faults.hpp"
#include "suite/live/play/scene_result.hpp"

namespace sanki::live {

/// One scene as it is played. It takes steps for as long as none has to wait.
class SceneRun {
  public:
    enum class State : std::uint8_t {
        Busy,
        NeedsClient,  ///< The client is away.
        Gathering,
        AtOutage,  ///< It wants the next drop or kill, which all scenes share.
        Done,
    };

    /// `start` is not `Any`, and `number` is new to the run.
    SceneRun(const Scene& scene, Start start, Context& context, std::size_t number);
    SceneRun(const SceneRun&) = delete;
    SceneRun& operator=(const SceneRun&) = delete;

    State advance(Time now);
    bool wants_kill() const { return next_ < scene_->steps.size() && step().act == Act::Kill; }
    void stop_gathering() { ++next_; }
    /// Tells it of an outage, whether or not it asked for one.
    void note_outage(Time now, bool is_kill, bool was_asked_for);

    /// Whether a text names its opponent or one of its events.
    bool is_named_in(std::string_view text) const;
    void on_event(std::string_view text, relay::Handling& handling, Time now);
    void on_display(const Display& display);
    /// `end` is how other scenes want the read to end.
    void on_read(std::span<const relay::Filter> filters, std::vector<relay::StoredPointer>& answer, relay::ReadEnd& end,
                 Time now);

    /// Judges the scene, and then ends its game so that the client can let go of it.
    SceneResult finish(Time now);

  private:
    const Step& step() const { return scene_->steps[next_]; }
    bool is_done() const { return next_ == scene_->steps.size() || overdue_ || !skipped_because_.empty(); }
    bool needs_client() const;
    /// Each of these gives whether the step is over.
    bool take_step();
    bool found();
    bool settle();
    bool await_attempt();
    bool await_answer();
    bool await_conclusion();

    void inject();
    void order(const std::string& action);
    void keep_ordering_a_move();
    void presume_deliveries();
    bool precedes_the_step(const Entry& entry) const;
    /// When the client must have known all that a verdict depends on; nothing while some of it is undelivered.
    std::optional<Time> informed_at() const;
    /// Whether that long has passed since the step began, the client was informed, and the relay last misbehaved.
    bool has_waited(Span span) const;
    Span patience() const;
    bool may_hold_it_over() const;
    bool has_moved(const Turn& turn) const;
    const Attempt* last_attempt(nostr::EventKind kind) const;
    const Display* shown() const;
    bool give_up(std::vector<std::string> rules, const std::string& what, Level level = Level::Required);
    bool skip(std::string because);

    const Scene* scene_;
    Start start_;
    Context* context_;
    std::size_t number_;
    GameLog log_;
    Opponent opponent_;
    RelayFaults relay_faults_;
    std::string opponent_key_;
    std::size_t next_ = 0;
    Time now_;
    Time began_;
    std::optional<Time> step_began_;
    bool awaits_move_ = false;
    Time last_order_;
    std::optional<Time> first_read_;
    bool is_in_outage_ = false;
    bool was_founded_in_outage_ = false;
    std::optional<Finding> overdue_;
    std::string skipped_because_;
};

}  // namespace sanki::live
