#include "suite/systems/kernel/authoring/script.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <stdexcept>

#include "engine/session/session.hpp"
#include "suite/systems/kernel/authoring/heading.hpp"

namespace sanki::authoring {
namespace {

class ScriptScanner {
  public:
    explicit ScriptScanner(std::string_view text) : rest_(text) {}

    bool done() const { return rest_.empty(); }
    bool at_letter() const { return !done() && std::isalpha(rest_.front()) != 0; }
    char letter() { return take(1).front(); }
    std::string_view until(std::string_view stops) { return take(rest_.find_first_of(stops)); }

    bool accept(std::string_view symbol) {
        if (!rest_.starts_with(symbol)) return false;
        rest_.remove_prefix(symbol.size());
        return true;
    }
    void expect(std::string_view symbol) {
        if (!accept(symbol)) fail(symbol);
    }
    std::int64_t number() {
        std::int64_t value = 0;
        const auto [end, error] = std::from_chars(rest_.data(), rest_.data() + rest_.size(), value);
        if (error != std::errc{}) fail("a number");
        take(end - rest_.data());
        return value;
    }

  private:
    std::string_view take(std::size_t length) {
        const std::string_view taken = rest_.substr(0, length);
        rest_.remove_prefix(taken.size());
        return taken;
    }
    [[noreturn]] void fail(std::string_view wanted) const {
        throw std::invalid_argument(fmt::format("a script lacks '{}' before '{}'", wanted, rest_));
    }

    std::string_view rest_;
};

bool read_modifier(ScriptScanner& scanner, Entry& entry) {
    if (scanner.accept("+draw")) {
        entry.draw = true;
    } else if (scanner.accept("+elsewhere")) {
        entry.elsewhere = true;
    } else if (scanner.accept("#")) {
        entry.id = scanner.until("+&~),");
    } else if (scanner.accept("~")) {
        entry.created_at = scanner.number();
    } else if (scanner.accept("&")) {
        const char signer = scanner.at_letter() ? scanner.letter() : 'T';
        entry.idle_attestations.push_back({signer, scanner.number()});
    } else {
        return false;
    }
    return true;
}

/// Gives each `junk` and each `miss` a content of its own, so that none is a twin.
Entry made_distinct(Entry entry, std::size_t serial) {
    if (entry.verbatim) return entry;
    if (entry.text == "junk") {
        entry.text = fmt::format("junk {}", serial);
        entry.verbatim = true;
    } else if (entry.text == "miss") {
        entry.text = "d4" + name(static_cast<Square>(serial % 24));
    }
    return entry;
}

void read_entry(ScriptScanner& scanner, std::vector<Entry>& entries) {
    Entry entry;
    entry.counts = !scanner.accept("(");
    entry.signer = scanner.letter();
    if (!scanner.accept(" ")) {
        entry.step = scanner.number();
        scanner.expect(" ");
    }
    entry.verbatim = scanner.accept("'");
    entry.text = scanner.until(entry.verbatim ? "'" : "@");
    scanner.expect(entry.verbatim ? "'@" : "@");
    if (!scanner.accept("?")) entry.timing = scanner.number();
    const std::int64_t copies = scanner.accept("..") ? scanner.number() - entry.timing.value() + 1 : 1;
    while (read_modifier(scanner, entry)) {
    }
    if (!entry.counts) scanner.expect(")");
    for (std::int64_t copy = 0; copy < copies; ++copy) {
        entries.push_back(made_distinct(entry, entries.size() + 1));
        if (entry.timing) ++*entry.timing;
    }
}

}  // namespace

std::vector<Entry> parse_script(std::string_view script) {
    std::vector<Entry> entries;
    for (ScriptScanner scanner(script); !scanner.done();) {
        if (!entries.empty()) scanner.expect(", ");
        read_entry(scanner, entries);
    }
    return entries;
}

std::vector<Entry> parse_moves(std::string_view moves) {
    BySeat<std::vector<std::string_view>> tours{
        {words("a2a3 a3a4 a4b4 b4b3 b3b2 b2a2"), words("a7a6 a6a5 a5b5 b5b7 b7a7")}};
    std::vector<Entry> entries;
    for (const std::string_view word : words(moves)) {
        ScriptScanner scanner(word);
        Entry entry;
        entry.counts = !scanner.accept("(");
        const bool shuffles = scanner.accept("~");
        if (!shuffles) entry.text = scanner.until(")");
        for (std::int64_t left = shuffles ? scanner.number() : 1; left > 0; --left) {
            const std::int64_t half_move = std::ssize(entries) + 1;
            const Seat seat = seat_on_move(half_move);
            entry.signer = seat == Seat::First ? 'F' : 'S';
            entry.step = step_of(half_move);
            entry.timing = half_move;
            if (shuffles) {
                entry.text = tours[seat].front();
                std::ranges::rotate(tours[seat], tours[seat].begin() + 1);
            }
            entries.push_back(entry);
        }
    }
    return entries;
}

}  // namespace sanki::authoring
