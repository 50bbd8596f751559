#pragma once

#include <iosfwd>
#include <string>

#include "suite/support/result.hpp"
#include "suite/verify/verification.hpp"

namespace sanki {

inline constexpr std::size_t max_explained_bytes = std::size_t{128} << 20;

/// Explains a file (`-` is stdin) of cases, of bare requests or of signed events, or a folder of cases. Any other
/// text is the id of a rule or of a golden vector, or a shell pattern for several. `inquiry` bears on signed events
/// only.
Result<void> explain(const std::string& subject, std::ostream& out, const nostr::Inquiry& inquiry = {});

/// Explains signed games that have been read already.
void explain(const nostr::Verification& verification, std::ostream& out);

/// Explains the requests that an input of a fuzz target stands for. `explain` does this too, for a file whose path
/// shows its target.
Result<void> explain_fuzz_input(const std::string& file, std::string_view target, std::ostream& out);

}  // namespace sanki
