#pragma once

#include <cstddef>
#include <stdexcept>
#include <utility>

#include "properties/model/position_flaws.hpp"
#include "properties/model/session_flaws.hpp"

namespace sanki::model {

inline constexpr std::size_t flaw_count = position_flaws.size() + session_flaws.size();

constexpr const Flaw& flaw_at(std::size_t index) {
    return index < position_flaws.size() ? position_flaws[index] : session_flaws[index - position_flaws.size()];
}

/// The name of a flaw, looked up by the compiler: one that is not in the catalogue does not compile.
struct FlawName {
    consteval FlawName(const char* name) {
        while (flaw_at(index).name != name) {
            if (++index == flaw_count) throw std::invalid_argument("no such flaw");
        }
    }

    std::size_t index = 0;
};

/// Plants one flaw, on this thread only and for as long as it lives. The rules need no parameter for it.
class Planting {
  public:
    explicit Planting(std::size_t index) : previous_(std::exchange(current_, index)) {}
    Planting(const Planting&) = delete;
    Planting& operator=(const Planting&) = delete;
    ~Planting() { current_ = previous_; }

    static std::size_t current() { return current_; }

  private:
    static inline thread_local constinit std::size_t current_ = flaw_count;
    std::size_t previous_;
};

/// Always false in the fault-free model.
inline bool planted(FlawName name) { return Planting::current() == name.index; }

}  // namespace sanki::model
