#pragma once

#include <string>
#include <string_view>

namespace sanki {

/// The Markdown of one paragraph of a rule page as HTML: code, emphasis, and the text of links. All else stays text.
std::string html_of_markdown(std::string_view markdown);

/// Text as HTML, in which each id, key and signature shows only its two ends. Copying it gives the whole.
std::string html_with_short_ids(std::string_view text);

}  // namespace sanki
