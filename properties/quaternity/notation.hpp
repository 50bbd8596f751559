#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/quaternity/request.hpp"

/// A short notation for the matches that we write ourselves. A slip in it throws `std::invalid_argument`.
namespace sanki::quaternity {

/// The parts of a text between spaces.
std::vector<std::string_view> tokens_of(std::string_view text);

/// Pieces as in QJSON-2, and whatever differs from the seating of the opening: `red=frozen`, `turn=green`, and
/// `black>red` for the black army under red.
Setup read_setup(std::string_view text);

/// `a1-a2`, `d11-e12=Q`, `pass`, `offer`, `accept:red`, `refuse:red`, `resign:red`, `time_loss:red`,
/// `walkover:red` or `undo`.
Action read_action(std::string_view token);
std::vector<Action> read_actions(std::string_view text);

/// As `read_action` reads it.
std::string notation_of(const Action& action);

}  // namespace sanki::quaternity
