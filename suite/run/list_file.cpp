#include "suite/run/list_file.hpp"

#include <algorithm>

namespace sanki {
namespace {

/// Almost any text parses as a list, so one that lacks our heading must have entries that look like ours.
bool resembles_list(std::string_view text, bool has_any_ids) {
    const auto known = parse_known_failures(text, "");
    if (!known || starts_like(text, "# Known failures")) return known.has_value();
    const auto has_blank = [](const std::string& id) { return id.find_first_of(" \t\"{") != std::string::npos; };
    const auto has_topic = [](const std::string& id) { return id.find('/', 1) < id.size() - 1; };
    if (std::ranges::any_of(known->ids, has_blank)) return false;
    return has_any_ids || !known->rules.empty() || std::ranges::all_of(known->ids, has_topic);
}

}  // namespace

ListFile::ListFile(std::filesystem::path path, bool is_also_read)
    : path_(std::move(path)),
      kind_{"a list of known failures (if it is one, save it as UTF-8 and make `# Known failures` its first line)",
            [is_also_read](std::string_view text) { return resembles_list(text, is_also_read); }} {
    or_throw(check_output(path_, kind_));
    if (!is_stream(path_) && std::filesystem::exists(path_)) initial_ = or_throw(read_known_failures(path_));
}

Result<KnownFailures> ListFile::write(const KnownFailures& accepted, const RunOptions& options) const {
    const bool saw_everything = options.selection.is_everything() && options.generates && !options.vector_paths.empty();
    KnownFailures merged;
    const auto merge = [&](const std::string& text, KnownFailures present) {
        merged = std::move(present);
        for (const auto entries : {&KnownFailures::ids, &KnownFailures::rules}) {
            const auto was_given = [&](const std::string& entry) { return (options.known.*entries).contains(entry); };
            const auto was_there = [&](const std::string& entry) { return (initial_.*entries).contains(entry); };
            std::erase_if(merged.*entries, [&](const std::string& entry) {
                return !(accepted.*entries).contains(entry) &&
                       (was_given(entry) || (saw_everything && was_there(entry)));
            });
            for (const std::string& entry : accepted.*entries) {
                if (!was_given(entry) || !was_there(entry)) (merged.*entries).insert(entry);
            }
        }
        return rewrite_known_failures(text, merged);
    };
    const auto revise = [&](const std::string& text) {
        return parse_known_failures(text, path_.native()).map([&](KnownFailures present) {
            return merge(text, std::move(present));
        });
    };
    return revise_output(path_, kind_, revise).map([&] { return merged; });
}

}  // namespace sanki
