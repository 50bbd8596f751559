#include "suite/run/history_search.hpp"

#include <algorithm>
#include <cctype>
#include <numeric>
#include <unordered_map>

#include "suite/run/saving.hpp"
#include "suite/run/vector_phase.hpp"
#include "suite/support/text.hpp"

namespace sanki {
namespace {

using Requests = std::vector<std::string>;

// Each try starts a process, which may take seconds. So the examples that the terminal shows in full get a few tries
// whatever they cost, and the rest is bounded by time: little of it, until an answer has proved to depend on history.
constexpr std::size_t groups_always_searched = 3;
constexpr std::size_t tries_always_made = 10;
constexpr Duration time_while_all_stand_alone{2};
constexpr Duration time_in_all{20};
/// A longer sequence could not be saved and read back.
constexpr std::size_t most_sequence_bytes = std::size_t{16} << 20;

/// Calls `take` with each run of letters and digits.
template <class Take>
void for_each_word(std::string_view text, Take take) {
    const auto is_in_word = [](unsigned char byte) { return std::isalnum(byte) != 0; };
    for (auto start = text.begin(); (start = std::find_if(start, text.end(), is_in_word)) != text.end();) {
        const auto end = std::find_if_not(start, text.end(), is_in_word);
        take(std::string_view(start, end));
        start = end;
    }
}

/// In their order, those that share the rarest words with the request: a cache is keyed by such a word, as by an id.
Requests most_alike(const Requests& earlier, std::string_view request, std::size_t count) {
    std::unordered_map<std::string_view, std::vector<std::size_t>> places_of_word;
    for_each_word(request, [&](std::string_view word) { places_of_word.try_emplace(word); });
    for (std::size_t place = 0; place < earlier.size(); ++place) {
        for_each_word(earlier[place], [&](std::string_view word) {
            const auto found = places_of_word.find(word);
            if (found == places_of_word.end()) return;
            if (found->second.empty() || found->second.back() != place) found->second.push_back(place);
        });
    }
    std::vector<double> likeness(earlier.size());
    for (const auto& [word, places] : places_of_word) {
        for (const std::size_t place : places) likeness[place] += 1.0 / static_cast<double>(places.size());
    }
    std::vector<std::size_t> chosen(earlier.size());
    std::iota(chosen.begin(), chosen.end(), 0);
    std::ranges::sort(chosen, std::greater(), [&](std::size_t place) { return std::pair(likeness[place], place); });
    chosen.resize(std::min(count, chosen.size()));
    std::ranges::sort(chosen);
    Requests alike;
    for (const std::size_t place : chosen) alike.push_back(earlier[place]);
    return alike;
}

Requests latest(const Requests& earlier, std::size_t count) {
    return {earlier.end() - static_cast<std::ptrdiff_t>(std::min(count, earlier.size())), earlier.end()};
}

bool is_wrong_answer(const Failure& failure, const Reply& reply) {
    if (failure.expected_sha256.empty()) return match(failure.evidence.expected, reply) == Match::Different;
    Case by_digest;
    by_digest.response_sha256 = failure.expected_sha256;
    return match(by_digest, reply) == Match::Different;
}

/// A hang is left alone, since each try would wait for it.
bool is_worth_searching(const Failure& failure) {
    const Reply& reply = failure.evidence.reply;
    return failure.origin != Origin::Protocol && (reply || !reply.error().timed_out) && is_wrong_answer(failure, reply);
}

class HistorySearch {
  public:
    HistorySearch(const Subject& subject, Journal& journal, const Interruption& interruption)
        : subject_(subject), journal_(journal), interruption_(interruption) {}

    bool has_found_any() const { return has_found_any_; }
    bool has_time() const {
        return std::chrono::steady_clock::now() - start_ < (has_found_any_ ? time_in_all : time_while_all_stand_alone);
    }

    void search(Failure& failure) {
        tries_ = 0;
        if (!is_worth_searching(failure) || is_wrong_answer(failure, ask_afresh(failure, failure.history.requests))) {
            return;
        }
        has_found_any_ = true;
        if (auto sequence = find_sequence(failure)) {
            shorten(failure, *sequence);
            std::size_t bytes = 0;
            for (const std::string& request : *sequence) bytes += request.size();
            // A program that errs by chance may have passed for one that remembers.
            if (bytes <= most_sequence_bytes && (interruption_.raised() || reproduces(failure, *sequence))) {
                failure.history = {std::move(*sequence), RequestHistory::Finding::Reproduced};
                return;
            }
        }
        failure.history.finding = RequestHistory::Finding::Elusive;
    }

  private:
    bool may_try() const { return !interruption_.raised() && (tries_ < tries_always_made || has_time()); }

    Reply ask_afresh(const Failure& failure, const Requests& earlier) try {
        ++tries_;
        return ask_after(*subject_.start(), earlier, failure.evidence.request);
    } catch (const CannotStart& error) {
        return tl::unexpected(Breakdown{error.what(), ""});
    }

    bool reproduces(const Failure& failure, const Requests& earlier) {
        const Reply reply = ask_afresh(failure, earlier);
        return !interruption_.raised() && reply.has_value() == failure.evidence.reply.has_value() &&
               is_wrong_answer(failure, reply);
    }

    /// The cheapest guesses come first.
    std::optional<Requests> find_sequence(const Failure& failure) {
        Requests earlier = journal_.requests_before(failure.evidence);
        std::erase_if(earlier, [](const std::string& request) { return !is_utf8(request); });
        for (std::size_t count = 1; !earlier.empty() && may_try(); count *= 16) {
            if (count >= earlier.size()) return reproduces(failure, earlier) ? std::optional(earlier) : std::nullopt;
            for (Requests guess : {most_alike(earlier, failure.evidence.request, count), latest(earlier, count)}) {
                if (reproduces(failure, guess)) return guess;
            }
        }
        return std::nullopt;
    }

    /// Drops halves, then quarters, and so on down to single requests.
    void shorten(const Failure& failure, Requests& sequence) {
        for (auto run = std::ssize(sequence); run > 1;) {
            run = (run + 1) / 2;
            for (std::ptrdiff_t start = 0; start < std::ssize(sequence) && may_try();) {
                Requests rest = sequence;
                rest.erase(rest.begin() + start, rest.begin() + std::min(start + run, std::ssize(rest)));
                if (!rest.empty() && reproduces(failure, rest)) {
                    sequence = std::move(rest);
                } else {
                    start += run;
                }
            }
        }
    }

    const Subject& subject_;
    Journal& journal_;
    const Interruption& interruption_;
    std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
    std::size_t tries_ = 0;  ///< For the present failure.
    bool has_found_any_ = false;
};

}  // namespace

void search_histories(std::vector<FailureGroup>& groups, const Subject& subject, Journal& journal,
                      const Interruption& interruption) {
    HistorySearch search(subject, journal, interruption);
    for (std::size_t place = 0; place < groups.size() && !interruption.raised(); ++place) {
        FailureGroup& group = groups[place];
        if (!search.has_time() && (place >= groups_always_searched || group.outcome != Outcome::Failed)) break;
        search.search(group.examples.front());
        // No planted fault remembers anything.
        if (group.examples.front().history.finding != RequestHistory::Finding::AsGiven) group.behaves_like = nullptr;
    }
    for (FailureGroup& group : groups) {
        for (std::size_t place = 1; place < leading_examples(group).size(); ++place) {
            if (!search.has_found_any() || !search.has_time() || interruption.raised()) return;
            search.search(group.examples[place]);
        }
    }
}

}  // namespace sanki
