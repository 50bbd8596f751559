#include "suite/relay/filter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>
#include <nlohmann/json.hpp>

#include "properties/harness/json.hpp"

namespace sanki::relay {
namespace {

template <class Number>
std::optional<Number> natural_in(const Json& value) {
    const bool fits = value.is_number_unsigned() &&
                      value.get<std::uint64_t>() <= static_cast<std::uint64_t>(std::numeric_limits<Number>::max());
    return fits ? std::optional(value.get<Number>()) : std::nullopt;
}

std::optional<std::string> string_in(const Json& value) {
    return value.is_string() ? std::optional(value.get<std::string>()) : std::nullopt;
}

template <class Bytes>
std::optional<Bytes> hex_in(const Json& value) {
    return Bytes::parse(string_in(value).value_or(""));
}

std::optional<nostr::EventKind> kind_in(const Json& value) {
    const auto number = natural_in<std::uint16_t>(value);
    return number ? std::optional(nostr::EventKind{*number}) : std::nullopt;
}

template <class Element>
std::optional<std::set<Element>> list_in(const Json& list, std::optional<Element> (*read)(const Json&)) {
    if (!list.is_array()) return std::nullopt;
    std::set<Element> elements;
    for (const Json& value : list) {
        auto element = read(value);
        if (!element) return std::nullopt;
        elements.insert(std::move(*element));
    }
    return elements;
}

/// False if the value is not of the member's type.
bool read_condition(const std::string& name, const Json& value, Filter& filter) {
    if (name == "ids") return (filter.ids = list_in(value, hex_in<EventId>)).has_value();
    if (name == "authors") return (filter.authors = list_in(value, hex_in<PublicKey>)).has_value();
    if (name == "kinds") return (filter.kinds = list_in(value, kind_in)).has_value();
    if (name == "since") return (filter.since = natural_in<std::int64_t>(value)).has_value();
    if (name == "until") return (filter.until = natural_in<std::int64_t>(value)).has_value();
    if (name == "limit") return (filter.limit = natural_in<std::size_t>(value)).has_value();
    if (name.size() != 2 || name.front() != '#') return true;
    auto values = list_in(value, string_in);
    if (values) filter.tags[name.back()] = std::move(*values);
    return values.has_value();
}

template <class Bytes>
Json hex_list(const std::set<Bytes>& values) {
    Json list = Json::array();
    for (const Bytes& value : values) list.push_back(value.hex());
    return list;
}

}  // namespace

bool Filter::matches(const nostr::Event& event) const {
    const auto allows = [](const auto& list, const auto& value) { return !list || list->contains(value); };
    const auto has_tag = [&](const auto& wanted) {
        return std::ranges::any_of(event.tags, [&](const nostr::Tag& tag) {
            return tag.size() > 1 && tag[0] == std::string_view(&wanted.first, 1) && wanted.second.contains(tag[1]);
        });
    };
    return allows(ids, event.id) && allows(authors, event.pubkey) && allows(kinds, event.kind) &&
           (!since || event.created_at >= *since) && (!until || event.created_at <= *until) &&
           std::ranges::all_of(tags, has_tag);
}

std::string to_text(const Filter& filter) {
    Json object = Json::object();
    if (filter.ids) object["ids"] = hex_list(*filter.ids);
    if (filter.authors) object["authors"] = hex_list(*filter.authors);
    if (filter.kinds) object["kinds"] = *filter.kinds;
    for (const auto& [letter, values] : filter.tags) object[std::string{'#', letter}] = values;
    if (filter.since) object["since"] = *filter.since;
    if (filter.until) object["until"] = *filter.until;
    if (filter.limit) object["limit"] = *filter.limit;
    return object.dump();
}

Result<Filter> parse_filter(std::string_view text) {
    const Json object = parse_json(text);
    if (!object.is_object()) return tl::unexpected<std::string>("a filter must be a JSON object");
    Filter filter;
    for (const auto& [name, value] : object.items()) {
        if (!value.is_null() && !read_condition(name, value, filter))
            return tl::unexpected(fmt::format("the filter's \"{}\" is malformed", name));
    }
    return filter;
}

}  // namespace sanki::relay
