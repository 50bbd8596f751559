#pragma once

// The record of an answer: its parts, and the rules that each part rests on.
//
// A rule system retraces the right answer to a request and compares it, part by part, with the one that was given:
//
//     Grounds grounds;
//     grounds.add("DROP-4", "the file holds a Fu");
//     record.check("move", given.is(false), grounds);
//
// Grounds say why the right answer is what it is, and what nearly made it another. They never guess at a fault.

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "engine/abi/error.hpp"
#include "properties/harness/json.hpp"

namespace sanki {

/// A rule, and how it bears on one part of an answer. Its texts are literals.
struct Ground {
    std::string_view rule;
    std::string_view circumstance;
    std::uint32_t detail = 0;  ///< Tells apart the forms of one circumstance, such as the piece concerned.
    bool is_indirect = false;  ///< It bears on a step that leads to the part, and that the answer does not show.
    std::string_view part{};   ///< Set by the record, for a direct ground.
};

/// Several small values as one detail.
template <class... Values>
constexpr std::uint32_t detail_of(Values... values) {
    std::uint32_t detail = 0;
    ((detail = (detail * 131) + static_cast<std::uint32_t>(values)), ...);
    return detail;
}

/// Grounds without repeats, in the order in which they were added: the most particular should come first.
class Grounds {
  public:
    void add(std::string_view rule, std::string_view circumstance, std::uint32_t detail = 0) {
        add({rule, circumstance, detail});
    }
    void add_if(bool applies, std::string_view rule, std::string_view circumstance, std::uint32_t detail = 0) {
        if (applies) add({rule, circumstance, detail});
    }
    void add_indirect(std::string_view rule, std::string_view circumstance, std::uint32_t detail = 0) {
        add({rule, circumstance, detail, true});
    }
    void add_indirect_if(bool applies, std::string_view rule, std::string_view circumstance, std::uint32_t detail = 0) {
        if (applies) add_indirect(rule, circumstance, detail);
    }
    void add(const Ground& ground);
    void add(const Grounds& more);
    void add_indirect(const Grounds& more);

    /// The same, all indirect if `is_indirect`.
    Grounds indirect_if(bool is_indirect) const;

    bool has(std::string_view rule) const;
    bool empty() const { return grounds_.empty(); }
    std::size_t size() const { return grounds_.size(); }
    auto begin() const { return grounds_.begin(); }
    auto end() const { return grounds_.end(); }

  private:
    std::vector<Ground> grounds_;
    std::vector<std::uint64_t> keys_;
};

/// A place in the response that was given, which may have any shape. As constructed, it stands for the right one.
class Given {
  public:
    Given() = default;
    explicit Given(const Json& value) : value_(&value) {}

    /// What is not there is null.
    Given operator[](std::string_view member) const;
    Given operator[](std::size_t index) const;

    bool is_right() const { return value_ == nullptr; }
    /// The second parameter lets this header do without the JSON library's definitions.
    template <class Value, class Tree = Json>
    bool is(const Value& right) const {
        return is_right() || *value_ == Tree(right);
    }
    /// Whether it is there exactly if it should be.
    bool is_there(bool should_be) const;
    /// Its text, which is empty unless it is a string.
    std::string_view text_or(std::string_view right) const;
    /// Only for a response that is not simply the right one.
    const Json& json() const { return *value_; }

  private:
    const Json* value_ = nullptr;
};

/// How near a request is to a game that people play.
enum class Realism : std::uint8_t {
    Play,
    Exercise,   ///< A rule asked about on its own, or events that no honest client writes.
    Contrived,  ///< A malformed request or a composed board.
};

class Record {
  public:
    /// Notes one part of the answer, and gives `is_right`. A part that only follows from a wrong one is not checked.
    bool check(std::string_view part, bool is_right, const Grounds& grounds);
    /// From now on every part rests on these too, indirectly.
    void assume(const Grounds& grounds) { assumed_.add_indirect(grounds); }
    /// The rules for reading this request and writing its response, which matter if no one part can be called wrong.
    void set_form(Grounds form) { form_ = std::move(form); }
    /// For a request that must be refused.
    void check_refusal(const abi::Error& error, Given given, const Grounds& more = {});
    /// Turns the record of the right answer into that of one which is wrong as a whole.
    void fail_whole();

    /// The grounds of the parts that are right.
    Grounds upheld() const;
    const std::vector<Grounds>& wrong_parts() const { return wrong_parts_; }

    Realism realism = Realism::Play;

  private:
    Grounds form_;
    Grounds assumed_;
    Grounds upheld_;
    std::vector<Grounds> wrong_parts_;
};

}  // namespace sanki
