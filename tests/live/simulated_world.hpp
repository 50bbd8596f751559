#pragma once

#include <optional>

#include "suite/live/run.hpp"
#include "suite/live/scene_selection.hpp"
#include "tests/live/simulated_client.hpp"

namespace sanki::live {

/// A run of a minute takes a moment here, and goes the same way each time.
class SimulatedWorld : public World {
  public:
    explicit SimulatedWorld(Character character, const char* url = "wss://127.0.0.1:1")
        : character_(character), bed_("seed", url, "https://127.0.0.1:1/sanki.wasm", {}, now_) {}

    const Bed& bed() const override { return bed_; }
    Time now() const override { return now_; }
    News wait(Span at_most) override {
        now_ += at_most + stall;
        News news;
        if (client_) client_->run(now_, news);
        return news;
    }
    void send(relay::Departure departure) override {
        if (client_) client_->receive(departure);
    }
    bool runs_client() const override { return true; }
    void start_client() override { client_.emplace(bed_, character_, now_, starts_++ > 0); }
    void kill_client() override { client_.reset(); }
    void tell_client(const std::string& line) override { client_->obey(line); }

    RunResults run(const RunOptions& options) {
        Interruption interruption;
        return run_live(*this, reference_subject({}), options, {.is_controlled = character_.is_controlled},
                        interruption);
    }

    Span stall{0};  ///< How late the suite is, at every turn.

  private:
    Time now_ = instant(1'800'000'000);
    Character character_;
    Bed bed_;
    std::optional<SimulatedClient> client_;
    int starts_ = 0;
};

/// Those of `sanki live` with no option, or with `--id`.
inline RunOptions default_options(std::vector<std::string> ids = {}) {
    RunOptions options;
    options.vector_paths = {"bundled"};
    options.vectors_are_bundled = true;
    options.cases = default_scene_count;
    options.jobs = default_games_at_a_time;
    options.selection.ids = std::move(ids);
    return options;
}

}  // namespace sanki::live
