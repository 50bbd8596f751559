#include "properties/harness/record.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <string>

namespace sanki {
namespace {

/// One bug can put hundreds of moves wrong, but not in this many different ways.
constexpr std::size_t most_wrong_parts = 48;

/// Literals are told apart by address, which is quick. Two copies of one only leave a harmless repeat.
std::uint64_t key_of(const Ground& ground) {
    std::uint64_t key = (std::uint64_t{ground.detail} * 2) + (ground.is_indirect ? 1 : 0);
    for (const std::string_view text : {ground.rule, ground.circumstance, ground.part}) {
        key = (key * 0x9E3779B97F4A7C15) + reinterpret_cast<std::uintptr_t>(text.data());
    }
    return key;
}

void add_as_part(Grounds& all, std::string_view part, const Grounds& grounds) {
    for (Ground ground : grounds) {
        if (!ground.is_indirect) ground.part = part;
        all.add(ground);
    }
}

const Json& absent_value() {
    static const Json absent;
    return absent;
}

}  // namespace

void Grounds::add(const Ground& ground) {
    const std::uint64_t key = key_of(ground);
    if (std::ranges::find(keys_, key) != keys_.end()) return;
    keys_.push_back(key);
    grounds_.push_back(ground);
}

void Grounds::add(const Grounds& more) {
    for (const Ground& ground : more) add(ground);
}

void Grounds::add_indirect(const Grounds& more) {
    for (const Ground& ground : more) add_indirect(ground.rule, ground.circumstance, ground.detail);
}

Grounds Grounds::indirect_if(bool is_indirect) const {
    if (!is_indirect) return *this;
    Grounds indirect;
    indirect.add_indirect(*this);
    return indirect;
}

bool Grounds::has(std::string_view rule) const { return std::ranges::find(grounds_, rule, &Ground::rule) != end(); }

Given Given::operator[](std::string_view member) const {
    if (is_right()) return {};
    const auto found = value_->find(member);
    return Given(found == value_->end() ? absent_value() : *found);
}

Given Given::operator[](std::size_t index) const {
    if (is_right()) return {};
    return Given(value_->is_array() && index < value_->size() ? (*value_)[index] : absent_value());
}

bool Given::is_there(bool should_be) const { return is_right() || value_->is_null() != should_be; }

std::string_view Given::text_or(std::string_view right) const {
    if (is_right()) return right;
    return value_->is_string() ? std::string_view(value_->get_ref<const std::string&>()) : std::string_view();
}

bool Record::check(std::string_view part, bool is_right, const Grounds& grounds) {
    if (is_right) {
        add_as_part(upheld_, part, grounds);
    } else if (wrong_parts_.size() < most_wrong_parts) {
        Grounds& wrong = wrong_parts_.emplace_back();
        add_as_part(wrong, part, grounds.empty() ? form_ : grounds);
        wrong.add(assumed_);
    }
    return is_right;
}

void Record::check_refusal(const abi::Error& error, Given given, const Grounds& more) {
    realism = Realism::Contrived;
    Grounds grounds;
    // A message names the place and the cause, and only its letters say what kind of each.
    std::uint32_t kind = 0;
    for (const char letter : error.message) kind = letter >= 'a' && letter <= 'z' ? detail_of(kind, letter) : kind;
    grounds.add(error.rule, "the request is refused", kind);
    grounds.add(more);
    set_form(grounds);
    if (!check("refusal", given["error"].is_there(true), grounds)) return;
    grounds.add("ABI-30", "the first failing step gives the code", detail_of(error.code));
    check("code", given["error"]["code"].is(name(error.code)), grounds);
}

void Record::fail_whole() {
    assume(upheld_);
    upheld_ = {};
    check("form", false, form_);
}

Grounds Record::upheld() const {
    Grounds all = upheld_;
    if (!wrong_parts_.empty()) return all;
    add_as_part(all, "form", form_);
    all.add(assumed_);
    return all;
}

}  // namespace sanki
