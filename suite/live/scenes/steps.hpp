#pragma once

#include <string>
#include <utility>

#include "suite/live/scene.hpp"

// The words in which scenes are written.
namespace sanki::live::steps {

inline Step found(std::string how = "") { return {Act::Found, std::move(how)}; }
inline Step play(std::string how = "") { return {Act::Move, std::move(how)}; }
inline Step play_ahead(int seconds, std::string how = "") {
    return {.act = Act::Move, .how = std::move(how), .seconds = seconds};
}
inline Step offer_draw() { return {.act = Act::Move, .draw = true}; }
inline Step conclude(std::string how = "", int seconds_ahead = 0) {
    return {.act = Act::Conclude, .how = std::move(how), .seconds = seconds_ahead};
}
inline Step inject(std::string_view how) { return {Act::Inject, std::string(how)}; }
inline Step mishandle(nostr::EventKind kind, std::string how, int held_for = 0) {
    return {Act::Mishandle, std::move(how), kind, held_for};
}
inline Step cut(nostr::EventKind kind, std::string how) { return {Act::Cut, std::move(how), kind}; }
inline Step order(std::string action) { return {Act::Order, std::move(action)}; }
inline Step wait(int seconds) { return {.act = Act::Pause, .seconds = seconds}; }

inline const Step premove{Act::Premove};
inline const Step crowd{Act::Crowd};
inline const Step repeat{Act::Repeat};
inline const Step reverse_reads{Act::Reverse};
inline const Step hold{Act::Hold};
inline const Step release{Act::Release};
inline const Step gather{Act::Gather};
inline const Step drop{Act::Drop};
inline const Step restart{Act::Kill};
inline const Step settle{Act::Settle};
inline const Step flag_falls{Act::Flag};
inline const Step last_second{.act = Act::Flag, .seconds = -1};
inline const Step attempt{Act::Attempt};
inline const Step answer{Act::Answer};
inline const Step conclusion{Act::Conclusion};
inline const Step watch{Act::Watch};

}  // namespace sanki::live::steps
