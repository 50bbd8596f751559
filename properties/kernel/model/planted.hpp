#pragma once

#include <bitset>
#include <cstddef>
#include <stdexcept>
#include <utility>

#include "properties/kernel/model/position_faults.hpp"
#include "properties/kernel/model/session_faults.hpp"

namespace sanki::model {

inline constexpr std::size_t fault_count = position_faults.size() + session_faults.size();

constexpr const FaultEntry& fault_at(std::size_t index) {
    return index < position_faults.size() ? position_faults[index] : session_faults[index - position_faults.size()];
}

/// The name of a fault, looked up by the compiler: one that is not in the catalogue does not compile.
struct FaultName {
    consteval FaultName(const char* name) {
        while (fault_at(index).name != name) {
            if (++index == fault_count) throw std::invalid_argument("no such fault");
        }
    }

    std::size_t index = 0;
};

using FaultSet = std::bitset<fault_count>;

/// Plants faults, on this thread only and for as long as it lives. The rules need no parameter for them.
class Planting {
  public:
    explicit Planting(const FaultSet& faults) : previous_(std::exchange(current_, faults)) {}
    explicit Planting(std::size_t index) : Planting(FaultSet().set(index)) {}
    Planting(const Planting&) = delete;
    Planting& operator=(const Planting&) = delete;
    ~Planting() { current_ = previous_; }

    static const FaultSet& current() { return current_; }

  private:
    static inline thread_local constinit FaultSet current_{};
    FaultSet previous_;
};

/// Always false in the fault-free model.
inline bool planted(FaultName name) { return Planting::current()[name.index]; }

}  // namespace sanki::model
