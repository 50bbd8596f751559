#pragma once

#include <array>
#include <cstddef>
#include <iterator>
#include <string>
#include <string_view>

namespace sanki::abi {

/// A JSON text, less the run of unescaped printable ASCII that opens each string. Such runs are most of a request, need
/// no checking, and are what the JSON library is slowest at. It reads the rest, and so still judges the whole text.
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

    explicit TextLessPlainRuns(std::string_view text) : rest_(text) {}

    /// Must be called as each string ends, with what the library made of it. The result points into the text if `tail`
    /// is empty, and otherwise into `tail`.
    std::string_view whole_string(std::string& tail) {
        in_string_ = false;
        return tail.empty() ? run_ : tail.insert(0, run_);
    }

    /// The place in the whole text of a byte that the library counts, from 1.
    std::size_t true_offset(std::size_t offset) const {
        const bool past_last_run = !in_string_ || rest_.data() != run_.data() + run_.size() || rest_.empty();
        return offset + left_out_ - (past_last_run ? 0 : run_.size());
    }

  private:
    static constexpr auto is_plain = [] {
        std::array<bool, 256> plain{};
        for (std::size_t byte = ' '; byte <= '~'; ++byte) plain[byte] = byte != '"' && byte != '\\';
        return plain;
    }();

    void advance() {
        const bool opens_string = rest_.front() == '"' && !in_string_;
        rest_.remove_prefix(1);
        if (opens_string) leave_out_run();
    }

    void leave_out_run() {
        std::size_t length = 0;
        while (length < rest_.size() && is_plain[static_cast<unsigned char>(rest_[length])]) ++length;
        run_ = {rest_.data(), length};
        rest_.remove_prefix(length);
        left_out_ += length;
        in_string_ = true;
    }

    std::string_view rest_;
    std::string_view run_;
    std::size_t left_out_ = 0;
    bool in_string_ = false;
};

}  // namespace sanki::abi
