#include "suite/cases/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <optional>
#include <sstream>

#include "properties/harness/json_events.hpp"
#include "suite/cases/listing.hpp"
#include "suite/cases/members.hpp"
#include "suite/support/file.hpp"
#include "suite/support/text.hpp"

namespace sanki {
namespace {

/// The bytes on their way to the JSON parser. It keeps them, without white space, because a parsed value has
/// lost what a request may be testing: the spelling of numbers, and repeated members.
class Tap {
  public:
    /// Thrown through the parser, which would copy the whole token several times to report a cut-off text.
    struct Overflow {};

    struct Iterator {
        using iterator_category = std::input_iterator_tag;
        using value_type = char;
        using difference_type = std::ptrdiff_t;
        using pointer = const char*;
        using reference = char;

        Tap* tap;

        char operator*() const { return static_cast<char>(tap->peek()); }
        Iterator& operator++() {
            tap->advance();
            return *this;
        }
        bool operator==(const Iterator& /*end*/) const { return tap->peek() == EOF; }
    };

    explicit Tap(std::istream& input) : source_(input.rdbuf()) {}

    int peek() const { return source_->sgetc(); }
    std::size_t line() const { return line_; }
    std::string take() { return std::exchange(kept_, {}); }

    void start_case() { case_bytes_ = 0; }

    /// Passes over white space and byte order marks, which joined files have in their middle too.
    void skip_gap() {
        start_case();
        while (is_blank(peek()) || peek() == 0xEF || peek() == 0xBB || peek() == 0xBF) advance();
    }

  private:
    static bool is_blank(int byte) { return byte == ' ' || byte == '\t' || byte == '\r' || byte == '\n'; }

    void advance() {
        if (++case_bytes_ > max_case_bytes) throw Overflow{};
        const int byte = source_->sbumpc();
        if (byte == '\n' && !in_string_) ++line_;
        if (in_string_ || !is_blank(byte)) kept_ += static_cast<char>(byte);
        if (byte == '"' && !escaped_) in_string_ = !in_string_;
        escaped_ = byte == '\\' && !escaped_;
    }

    std::streambuf* source_;
    std::string kept_;
    std::size_t line_ = 1;
    std::size_t case_bytes_ = 0;
    bool in_string_ = false;
    bool escaped_ = false;
};

/// Finds the cases in a stream of JSON values.
class CaseFinder final : public JsonEvents {
  public:
    CaseFinder(std::istream& input, std::string_view name, bool may_be_other_data, const CaseSink& sink)
        : tap_(input), name_(name), may_be_other_data_(may_be_other_data), sink_(&sink) {}

    Result<void> read() try {
        for (tap_.skip_gap(); tap_.peek() != EOF; tap_.skip_gap()) {
            document_line_ = tap_.line();
            if (!Json::sax_parse(Tap::Iterator{&tap_}, Tap::Iterator{&tap_}, this, Json::input_format_t::json, false)) {
                break;
            }
        }
        return outcome_;
    } catch (const Tap::Overflow&) {
        fail(tap_.line(), fmt::format("a case is longer than the limit of {} MiB", max_case_bytes >> 20));
        return outcome_;
    }

    bool is_other_data() const { return other_data_line_.has_value(); }
    bool has_wrapper() const { return has_wrapper_; }

    bool open(bool object) override {
        if (other_data_line_) return fail(*other_data_line_, to_case({}).error());
        if (frames_.empty() || (!frames_.back().is_object && nested_ == 0)) {
            if (!object && !frames_.empty()) return scalar();
            has_wrapper_ = has_wrapper_ || !object;
            tap_.start_case();
            frames_.push_back({.is_object = object, .line = tap_.line()});
        } else if (nested_ == 0 && !object && is_at_list_of_cases()) {
            frames_.back().holds_vectors = has_wrapper_ = true;
            frames_.push_back({.is_object = false, .line = tap_.line()});
            return check_format(frames_.front());
        } else if (++nested_ > max_json_depth) {
            return fail(tap_.line(), fmt::format("a value nests deeper than the limit of {}", max_json_depth));
        }
        return true;
    }

    bool close() override {
        if (nested_ > 0) return --nested_ > 0 || keep_member(tap_.take());
        Frame frame = std::move(frames_.back());
        frames_.pop_back();
        if (frame.holds_vectors && !resembles_case(frame.members)) return check_format(frame);
        return !frame.is_object || deliver(std::move(frame));
    }

    bool key(std::string& name) override {
        if (nested_ > 0) return true;
        frames_.back().key = name;
        tap_.take();
        return true;
    }

    bool scalar() override {
        if (nested_ > 0) return true;
        if (frames_.empty() || !frames_.back().is_object) return fail(tap_.line(), "a case must be a JSON object");
        std::string text = tap_.take();
        // The parser reads one byte past a number.
        if (text.ends_with(',') || text.ends_with('}')) text.pop_back();
        return keep_member(std::move(text));
    }

    bool parse_error(std::size_t /*at*/, const std::string& /*token*/, const Json::exception& error) override {
        // The library's own idea of the line starts afresh with each value.
        std::string_view cause = error.what();
        if (const auto dash = cause.find(" - "); dash != std::string_view::npos) cause.remove_prefix(dash + 3);
        const std::size_t start = frames_.empty() ? document_line_ : frames_.back().line;
        const std::string since =
            start == tap_.line() ? "" : fmt::format(" (in the value that starts on line {})", start);
        return fail(tap_.line(), fmt::format("not JSON in UTF-8{}: {}", since, printable(cause, 160)));
    }

  private:
    /// An open case, file object or array of cases.
    struct Frame {
        bool is_object = false;
        std::size_t line = 0;
        bool holds_vectors = false;
        std::string key{};
        MemberTexts members{};
    };

    bool fail(std::size_t line, std::string_view cause) {
        outcome_ = tl::unexpected(fmt::format("{}:{}: {}", name_, line, cause));
        return false;
    }

    bool is_at_list_of_cases() const {
        const Frame& frame = frames_.back();
        return frames_.size() == 1 && (frame.key == "vectors" || frame.key == "cases") &&
               !resembles_case(frame.members);
    }

    bool keep_member(std::string colon_and_value) {
        Frame& frame = frames_.back();
        colon_and_value.erase(0, 1);
        return frame.members.emplace(frame.key, std::move(colon_and_value)).second ||
               fail(tap_.line(), fmt::format(R"("{}" appears twice)", printable(frame.key, 40)));
    }

    bool check_format(const Frame& file) {
        const auto format = file.members.find("format");
        if (format == file.members.end() || format->second == "1") return true;
        return fail(file.line, fmt::format("this release reads format 1, not {}", printable(format->second, 40)));
    }

    bool deliver(Frame frame) {
        if (std::exchange(may_be_other_data_, false) && !has_wrapper_ && !resembles_case(frame.members)) {
            other_data_line_ = frame.line;
            return true;
        }
        auto read = to_case(std::move(frame.members));
        return read ? (*sink_)(std::move(*read)) : fail(frame.line, read.error());
    }

    Tap tap_;
    std::string_view name_;
    bool may_be_other_data_;
    std::optional<std::size_t> other_data_line_;  ///< It is other data only if nothing follows it.
    bool has_wrapper_ = false;
    const CaseSink* sink_;
    std::vector<Frame> frames_;
    int nested_ = 0;  ///< The arrays and objects open inside a member's value.
    std::size_t document_line_ = 1;
    Result<void> outcome_;
};

/// Gives whether it was a file of cases.
Result<bool> read_case_file(const std::filesystem::path& path, bool may_be_other_data, const CaseSink& sink) {
    auto file = open_file(path);
    if (!file) return tl::unexpected(file.error());
    CaseFinder finder(*file, path.native(), may_be_other_data, sink);
    return finder.read().map([&] { return !finder.is_other_data(); });
}

Result<void> read_case_folder(const std::filesystem::path& folder, const CaseSink& sink,
                              std::set<std::filesystem::path>& passed_over, const OperationFilter& is_wanted) {
    const auto listing = list_case_folder(folder, is_wanted);
    if (!listing) return tl::unexpected(listing.error());
    passed_over.insert(listing->others.begin(), listing->others.end());
    bool wanted = true;
    const CaseSink watched = [&](Case&& read) { return wanted = sink(std::move(read)); };
    for (const auto& file : listing->case_files) {
        const auto held_cases = read_case_file(file, extension_of(file) == ".json", watched);
        if (!held_cases) return tl::unexpected(held_cases.error());
        if (!*held_cases) passed_over.insert(file);
        if (!wanted) break;
    }
    return {};
}

}  // namespace

Result<void> read_cases(std::istream& input, std::string_view name, const CaseSink& sink) {
    return CaseFinder(input, name, false, sink).read();
}

bool is_case_lines(std::string_view text) {
    std::istringstream input{std::string(text)};
    const CaseSink drop = [](Case&& /*read*/) { return true; };
    CaseFinder finder(input, "", false, drop);
    return finder.read() && !finder.has_wrapper();
}

Result<void> read_cases(const std::filesystem::path& path, const CaseSink& sink,
                        std::set<std::filesystem::path>* passed_over, const OperationFilter& is_wanted) {
    if (path == "-") return read_cases(std::cin, "stdin", sink);
    if (std::error_code ignored; !std::filesystem::is_directory(path, ignored)) {
        return read_case_file(path, false, sink).map([](bool /*held_cases*/) {});
    }
    std::set<std::filesystem::path> unwanted;
    return read_case_folder(path, sink, passed_over == nullptr ? unwanted : *passed_over, is_wanted);
}

Result<std::vector<Case>> load_cases(const std::filesystem::path& path) {
    std::vector<Case> cases;
    const auto keep = [&](Case&& read) {
        cases.push_back(std::move(read));
        return true;
    };
    return read_cases(path, keep).map([&] { return std::move(cases); });
}

}  // namespace sanki
