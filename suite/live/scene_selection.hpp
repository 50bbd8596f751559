#pragma once

#include <optional>
#include <set>
#include <vector>

#include "suite/live/scenes/catalogue.hpp"
#include "suite/run/results.hpp"

namespace sanki::live {

inline constexpr std::uint64_t default_scene_count = 24;

/// A scene that the run is to play.
struct Item {
    Scene scene;
    Origin origin = Origin::Vector;
};

/// What the options choose.
class SceneSelection {
  public:
    /// Throws if a file cannot be read, or a filter matches nothing.
    explicit SceneSelection(const RunOptions& options);

    const Probes& probes() const { return probes_; }
    bool is_chosen(const Scene& probe) const { return chosen_probes_.contains(probe.id); }
    /// The named scenes but for the probes, or those of the user's files.
    const std::vector<Item>& written() const { return written_; }
    /// Those that are chosen among the generated scenes with these numbers.
    std::vector<Item> generated(std::uint64_t first, std::uint64_t count) const;

  private:
    bool admits(const Scene& scene, std::uint64_t ordinal) const;

    const RunOptions* options_;
    std::vector<Pairing> pairings_;
    Probes probes_;
    std::set<std::string> chosen_probes_;
    std::vector<Item> written_;
};

/// Scenes of one wave can share the client. Outages get their own, and so do games that take it long to read.
enum class Wave : std::uint8_t { Calm, Dropped, Restarted, Apart };

Wave wave_of(const Scene& scene);

}  // namespace sanki::live
