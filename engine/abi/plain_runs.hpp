#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <string>
#include <string_view>

#include "engine/abi/plain_length.hpp"

namespace sanki::abi {

/// A JSON text, less the plain run that opens each string: ASCII, with no escape but that of a quote. Such
/// runs are most of a request, and are what the JSON library is slowest at. It reads the rest, and so still finds every
/// error.
class TextLessPlainRuns {
  public:
    /// Walks the text once. The default value is the end.
    struct Iterator {
        using iterator_category = std::input_iterator_tag;
        using value_type = char;
        using difference_type = std::ptrdiff_t;
        using pointer = const char*;
        using reference = char;

        TextLessPlainRuns* text = nullptr;

        char operator*() const { return text->rest_.front(); }
        Iterator& operator++() {
            text->advance();
            return *this;
        }
        bool operator==(const Iterator& /*the end*/) const { return text->rest_.empty(); }
    };

    explicit TextLessPlainRuns(std::string_view text) : whole_(text), rest_(text), run_(text.substr(0, 0)) {}

    std::string_view whole() const { return whole_; }

    /// Must be called as each string ends, with what the library made of it. The result points into `tail`, or into the
    /// text if `tail` is left empty.
    std::string_view whole_string(std::string& tail) {
        in_string_ = false;
        if (tail.empty() && escapes_ == 0) return run_;
        tail.insert(0, run_.size() - escapes_, '\0');
        std::ranges::remove_copy(run_, tail.data(), '\\');
        return tail;
    }

    /// The place in the whole text of a byte that the library counts, from 1.
    std::size_t true_offset(std::size_t offset) const {
        const std::size_t but_for_last_run = offset + left_out_ - run_.size();
        return but_for_last_run <= static_cast<std::size_t>(run_.data() - whole_.data()) ? but_for_last_run
                                                                                         : offset + left_out_;
    }

  private:
    void advance() {
        const bool opens_string = rest_.front() == '"' && !in_string_;
        rest_.remove_prefix(1);
        if (opens_string) leave_out_run();
    }

    void leave_out_run() {
        std::size_t length = 0;
        std::size_t escapes = 0;
        for (;; length += 2, ++escapes) {
            length += plain_length(rest_.substr(length));
            if (length + 1 >= rest_.size() || rest_[length] != '\\' || rest_[length + 1] != '"') break;
        }
        escapes_ = escapes;
        run_ = rest_.substr(0, length);
        rest_.remove_prefix(length);
        left_out_ += length;
        in_string_ = true;
    }

    std::string_view whole_;
    std::string_view rest_;
    std::string_view run_;
    std::size_t escapes_ = 0;  ///< In the last run.
    std::size_t left_out_ = 0;
    bool in_string_ = false;
};

}  // namespace sanki::abi
