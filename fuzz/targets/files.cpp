// Any bytes as each kind of file that users hand us: what is read can be written and read again, and what is refused
// is refused with its place, in text that is safe to print.
#include <algorithm>
#include <sstream>

#include "fuzz/oracle.hpp"
#include "fuzz/target.hpp"
#include "suite/cases/known_failures.hpp"
#include "suite/cases/reader.hpp"
#include "suite/cases/writer.hpp"
#include "suite/support/text.hpp"
#include "suite/verify/dump.hpp"

namespace sanki::fuzz {
namespace {

void expect_clear(const std::string& error) {
    expect(error.starts_with("input") && printable(error) == error, "an error names its file and is safe to print");
}

/// Each case that is read, written again.
std::string rewritten_cases(const std::string& bytes) {
    std::istringstream input(bytes);
    std::string lines;
    const auto read = read_cases(input, "input", [&](Case&& one) {
        lines += to_json_line(one) + '\n';
        return true;
    });
    if (!read) expect_clear(read.error());
    return lines;
}

void test_known_failures(std::string_view bytes) {
    const auto known = parse_known_failures(bytes, "input");
    if (!known) return expect_clear(known.error());
    const auto again = parse_known_failures(rewrite_known_failures(bytes, *known), "input");
    expect(again && again->ids == known->ids && again->rules == known->rules, "an updated list keeps its entries");
}

void test_dump(const std::string& bytes) {
    nostr::Dump dump;
    std::istringstream input(bytes);
    if (const auto read = dump.read(input, "input"); !read) return expect_clear(read.error());
    expect(std::ranges::is_sorted(dump.damage, {}, &nostr::Damage::place), "damage is listed by line");
    for (const nostr::Damage& damage : dump.damage) expect_cites_rule(damage.reason);

    const std::size_t events = dump.bag.size();
    const std::size_t damage = dump.damaged_places;
    std::istringstream copy(bytes);
    expect(dump.read(copy, "copy") && dump.bag.size() == events && dump.damaged_places == 2 * damage,
           "a second copy of a dump adds its damage and no event");
}

void test_files(std::string_view input) {
    const std::string bytes(input);
    const std::string cases = rewritten_cases(bytes);
    expect(rewritten_cases(cases) == cases, "cases that are written are read as they were");
    test_known_failures(bytes);
    test_dump(bytes);
}

}  // namespace

const Target files_target{test_files};

}  // namespace sanki::fuzz
