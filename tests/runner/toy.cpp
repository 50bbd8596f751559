#include "tests/runner/toy.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <numeric>

#include "properties/harness/operation.hpp"
#include "suite/cases/writer.hpp"

namespace sanki::toy {
namespace {

using Numbers = std::vector<int>;
using Answer = tl::expected<std::string, abi::Error>;

std::string value_response(int value) { return R"({"value":)" + std::to_string(value) + '}'; }

Numbers numbers_in(std::string_view text) {
    const Json parsed = parse_json(text);
    return parsed.is_object() ? parsed.value("numbers", Numbers{}) : Numbers{};
}

Answer sum_of(const Json& asked) {
    const Numbers numbers = asked.at("numbers");
    return value_response(std::accumulate(numbers.begin(), numbers.end(), 0));
}

Answer largest_of(const Json& asked) {
    const Numbers numbers = asked.at("numbers");
    return value_response(numbers.empty() ? 0 : std::ranges::max(numbers));
}

struct List final : Scenario {
    Numbers numbers;

    std::vector<Question> questions() const override {
        return {{"sum", request("sum", numbers)}, {"largest", request("largest", numbers)}};
    }
    std::vector<std::string> classes() const override { return {numbers.empty() ? "empty" : "filled"}; }
    std::string pairing() const override { return numbers.size() % 2 == 0 ? "even" : "odd"; }
};

Plan draw_list(Random& random, unsigned size) {
    Plan plan(random.below(size / 4 + 4));
    for (Choice& choice : plan) choice.values[0] = static_cast<std::uint8_t>(random.below(40));
    return plan;
}

std::unique_ptr<Scenario> build_list(const Plan& plan) {
    auto list = std::make_unique<List>();
    for (const Choice& choice : plan) list->numbers.push_back(choice.values[0]);
    return list;
}

Finding largest_ignores_order(Probe& probe, const List& list) {
    const Json forwards = probe.ask(request("largest", list.numbers));
    if (forwards == probe.ask(request("largest", {list.numbers.rbegin(), list.numbers.rend()}))) return std::nullopt;
    return Violation{"reversing the list changes its largest number"};
}

std::vector<std::string> shorter_lists(std::string_view text) {
    const Numbers numbers = numbers_in(text);
    std::vector<std::string> shorter;
    for (std::size_t place = 0; place < numbers.size(); ++place) {
        Numbers rest = numbers;
        rest.erase(rest.begin() + static_cast<std::ptrdiff_t>(place));
        shorter.push_back(request(operation_of(text), rest));
    }
    return shorter;
}

Record retrace(std::string_view text, Given given) {
    const Numbers numbers = numbers_in(text);
    const bool is_sum = operation_of(text) == "sum";
    Grounds grounds;
    grounds.add(is_sum ? "TOY-1" : "TOY-2", "there are numbers");
    Record record;
    record.set_form(grounds);
    const int largest = numbers.empty() ? 0 : std::ranges::max(numbers);
    record.check("value", given["value"].is(is_sum ? std::accumulate(numbers.begin(), numbers.end(), 0) : largest),
                 grounds);
    return record;
}

const RuleSystem& tally_system() {
    static const RuleSystem system{
        .name = "tally",
        .operations = {{"sum", request("sum", {1})}, {"largest", request("largest", {1})}},
        .extensions = {{"sum", sum_of}, {"largest", largest_of}},
        .families = {{"lists",
                      1,
                      1,
                      draw_list,
                      build_list,
                      {{"order-is-irrelevant",
                        "Reversal keeps the largest.",
                        {"TOY-2"},
                        {"largest"},
                        on(largest_ignores_order)}},
                      1,
                      {"empty", "filled", "unreachable"}}},
        .faults = {{"skips-13", "TOY-1", "13 is left out of a sum", Level::Required, with_faults({"skips-13"})},
                   {"skips-third", "TOY-2", "the third number is overlooked", Level::Required,
                    with_faults({"skips-third"})},
                   {"skips-99", "TOY-1", "99, which is never drawn, is left out", Level::Required,
                    with_faults({"skips-99"})}},
        .simplify = shorter_lists,
        .retrace = retrace,
        .pairings = {"even", "odd"},
        .pairing_of = [](std::string_view text) -> std::string {
            return numbers_in(text).size() % 2 == 0 ? "even" : "odd";
        },
        .moves_member = "numbers"};
    return system;
}

const RuleSystem& mirror_system() {
    static const RuleSystem system{
        .name = "mirror",
        .operations = {{"reflect", request("reflect", {})}},
        .extensions = {{"reflect", [](const Json& asked) -> Answer { return asked.dump(); }}},
        .families = {},
        .faults = {},
        .simplify = shorter_lists,
        .retrace = retrace};
    return system;
}

Explanation show_list(std::string_view text) {
    Explanation explanation{Diagram{1, 1, {{"<i>", 0}}, "one square"}, {}, {}};
    for (const int number : numbers_in(text))
        explanation.timeline.push_back({Moment::Kind::Counted, number, "lane", "a number"});
    return explanation;
}

}  // namespace

Registrations systems() {
    static const std::vector<Registration> all{{&tally_system(), nullptr, nullptr, nullptr, show_list, {}},
                                               {&mirror_system(), nullptr, nullptr, nullptr, nullptr, {}}};
    return all;
}

Answerer with_faults(const std::vector<std::string>& names) {
    return [names](std::string_view text) {
        const std::string op = operation_of(text);
        const RuleSystem& system = *owner_of(systems(), op).system;
        Numbers numbers = numbers_in(text);
        const std::size_t length = numbers.size();
        for (const std::string& fault : names) {
            if (op == "sum" && fault != "skips-third")
                std::erase(numbers, std::stoi(fault.substr(fault.find('-') + 1)));
            if (op == "largest" && fault == "skips-third" && length > 2) numbers.erase(numbers.begin() + 2);
        }
        return system.reference(numbers.size() == length ? std::string(text) : request(op, numbers));
    };
}

Answerer without(const std::string& op) {
    return [op](std::string_view text) {
        return operation_of(text) == op ? R"({"error":{"code":"unsupported_op"}})" : with_faults()(text);
    };
}

std::string request(const std::string& op, const Numbers& numbers) {
    return R"({"op":")" + op + R"(","numbers":)" + Json(numbers).dump() + '}';
}

std::string vector_line(const std::string& id, const std::string& request, Level level) {
    Case made = make_case(id, request, with_faults()(request));
    made.level = level;
    made.rules = {operation_of(request) == "sum" ? "TOY-1" : "TOY-2"};
    return to_json_line(made) + '\n';
}

RunResults run(const Answerer& answer, const RunOptions& options) {
    Interruption interruption;
    return run_check(systems(), in_process_subject("the toy", answer), options, interruption);
}

}  // namespace sanki::toy
