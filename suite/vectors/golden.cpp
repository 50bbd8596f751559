#include "suite/vectors/golden.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>

#include "properties/harness/operation.hpp"
#include "suite/cases/writer.hpp"
#include "suite/support/sha256.hpp"
#include "suite/support/text.hpp"
#include "suite/systems/registry.hpp"
#include "suite/vectors/statement.hpp"

namespace sanki {
namespace {

constexpr std::size_t quoted_bytes = 400;

Result<void> check_labels(const Case& vector) {
    constexpr std::string_view id_characters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789._/-";
    if (topic_in(vector.id) == vector.id || vector.id.find_first_not_of(id_characters) != std::string::npos) {
        return tl::make_unexpected("an id is a topic, a slash, and letters, digits or ._/-");
    }
    if (vector.rules.empty() || vector.note.empty()) return tl::make_unexpected("it needs a rule and a note");
    if (is_generated(vector) && vector.id != generated_id(topic_in(vector.id), vector.request)) {
        return tl::make_unexpected("its request is frozen, and has been changed");
    }
    return {};
}

Result<void> check_statement(const NamedVector& vector, std::string_view response) {
    const Json statement = parse_json(vector.response);
    const bool holds = vector.response.empty() ? vector.response_sha256 == sha256_hex(response)
                                               : !statement.empty() && meets_statement(parse_json(response), statement);
    if (holds) return {};
    return tl::unexpected(fmt::format("its author states {}{}, but the reference answers {}",
                                      printable(vector.response, quoted_bytes), vector.response_sha256,
                                      printable(response, quoted_bytes)));
}

Result<void> check_second_opinion(const Registration& registration, std::string_view request,
                                  std::string_view response) {
    if (!registration.second_opinion) return {};
    const std::string opinion = registration.second_opinion(request);
    if (opinion == response || response_texts_agree(opinion, response)) return {};
    return tl::unexpected(fmt::format("the reference answers {}, but the second implementation {}",
                                      printable(response, quoted_bytes), printable(opinion, quoted_bytes)));
}

}  // namespace

std::string_view topic_in(std::string_view id) { return id.substr(0, id.find('/')); }

std::string fingerprint(std::string_view request) { return sha256_hex(request).substr(0, 12); }

std::string generated_id(std::string_view topic, std::string_view request) {
    return fmt::format("{}/generated/{}", topic, fingerprint(request));
}

bool is_generated(const Case& vector) {
    return std::string_view(vector.id).substr(topic_in(vector.id).size()).starts_with("/generated/");
}

Result<Case> answered(const Registration& registration, const Case& vector) {
    const std::string response = registration.system->reference(vector.request);
    const Result<void> checked =
        check_labels(vector)
            .and_then([&] { return is_generated(vector) ? Result<void>() : check_statement(vector, response); })
            .and_then([&] { return check_second_opinion(registration, vector.request, response); });
    if (!checked) return tl::unexpected(fmt::format("{}: {}", printable(vector.id), checked.error()));

    Case golden = make_case(vector.id, vector.request, response);
    golden.exact_bytes = golden.exact_bytes || vector.exact_bytes;
    golden.level = vector.level;
    golden.rules = vector.rules;
    golden.pairing = vector.pairing;
    golden.note = vector.note;
    golden.history = vector.history;
    return golden;
}

Result<std::vector<Case>> golden_vectors(std::span<const Case> stored, const Registration* only) {
    std::vector<Case> vectors;
    std::vector<Case> kept;
    std::set<std::string> ids;
    std::string refusals;
    const auto add = [&](const Registration& registration, const Case& vector) {
        if (!ids.insert(vector.id).second) refusals += fmt::format("\n{}: the id is used twice", printable(vector.id));
        if (Result<Case> golden = answered(registration, vector)) {
            vectors.push_back(std::move(*golden));
        } else {
            refusals += "\n" + golden.error();
        }
    };
    for (const Registration& registration : registrations()) {
        if (only != nullptr && &registration != only) continue;
        for (const NamedVector& vector : registration.named_vectors()) add(registration, vector);
    }
    const std::ptrdiff_t named = std::ssize(vectors);
    for (const Case& vector : stored) {
        const Registration& registration = registration_for(operation_of(vector.request));
        if (only != nullptr && &registration != only) {
            kept.push_back(vector);
        } else if (is_generated(vector)) {
            add(registration, vector);
        }
    }
    if (!refusals.empty()) return tl::unexpected("some vectors are refused:" + refusals);
    std::ranges::sort(vectors.begin() + named, vectors.end(), {}, &Case::id);
    std::ranges::move(kept, std::back_inserter(vectors));
    return vectors;
}

}  // namespace sanki
