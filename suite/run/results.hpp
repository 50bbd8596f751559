#pragma once

#include <array>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "properties/driver/shrink.hpp"
#include "suite/run/extent.hpp"
#include "suite/run/history.hpp"
#include "suite/run/options.hpp"

namespace sanki {

enum class Outcome : std::uint8_t {
    Passed,
    Failed,
    Warned,  ///< Wrong at a level that does not bind this run.
    Known,   ///< Wrong, and excused by the list of known failures.
    Skipped,
};

inline constexpr std::array outcomes{Outcome::Passed, Outcome::Failed, Outcome::Warned, Outcome::Known,
                                     Outcome::Skipped};

std::string_view name(Outcome outcome);

class Tally {
  public:
    void add(Outcome outcome, std::size_t count = 1) { counts_[static_cast<std::size_t>(outcome)] += count; }
    std::size_t operator[](Outcome outcome) const { return counts_[static_cast<std::size_t>(outcome)]; }
    Tally& operator+=(const Tally& other);

    /// All but the skipped.
    std::size_t checked() const;
    /// The gravest outcome among them; `Skipped` if none was checked.
    Outcome worst() const;

  private:
    std::array<std::size_t, outcomes.size()> counts_{};
};

enum class Origin : std::uint8_t {
    Vector,
    ShrunkVector,  ///< What was left of a vector once it was shrunk.
    Generated,     ///< As drawn.
    Shrunk,
    Protocol,  ///< A check of the program or the module itself.
};

/// What is needed to shrink a generated case.
struct Lineage {
    const Family* family = nullptr;
    Plan plan{};
    const Law* law = nullptr;  ///< The one that asked, if any.
};

struct Failure {
    std::string id;
    Origin origin = Origin::Vector;
    Outcome outcome = Outcome::Failed;
    Level level = Level::Required;
    const Registration* registration = nullptr;
    /// Those that the case names for itself, the main one first. Once it is in a group, those that are blamed lead.
    std::vector<std::string> rules{};
    std::string pairing{};
    std::string note{};
    std::vector<BrokenLaw> laws{};
    Evidence evidence{};            ///< A check of the protocol may have no request.
    std::string expected_sha256{};  ///< In place of the expected response, if that is all a vector gives.
    RequestHistory history{};
    std::optional<Explanation> explanation{};  ///< If the request alone does not give it.
    std::size_t cases = 1;                     ///< Itself, and those like it that were not kept.
    /// The grounds of each wrong part of the answer. None if it cannot be retraced, and then `rules` stand in.
    std::vector<Grounds> wrong_parts{};
    Realism realism = Realism::Play;
    Lineage lineage{};
    bool is_minimal = false;  ///< A vector that shrinking could not make smaller.

    bool is_shrunk() const { return is_minimal || origin == Origin::Shrunk || origin == Origin::ShrunkVector; }
    bool is_generated() const { return origin == Origin::Generated || origin == Origin::Shrunk; }
    /// A failed check of a module or of a running client has no reply either, but names a rule of its own.
    bool is_breakdown() const { return !evidence.reply && !rules.empty() && rules.front() == "ABI-1"; }
    /// Fills `wrong_parts` and `realism` from the evidence.
    void retrace();
    bool has_request() const { return origin != Origin::Protocol || !evidence.request.empty(); }
};

/// Failures that look like one bug.
struct FailureGroup {
    std::string rule;  ///< Empty if they cite none.
    Outcome outcome = Outcome::Failed;
    const Fault* behaves_like = nullptr;
    std::size_t cases = 0;
    std::vector<Failure> examples{};  ///< The plainest first.
    std::size_t warnings = 0;         ///< Cases of the same bug at a level that does not bind.
    std::string_view circumstance{};  ///< In which the rule goes wrong, if there is one that most of the cases share.
};

/// The check that every right answer is in canonical form (ABI-6).
inline constexpr std::string_view canonical_bytes_id = "protocol/canonical-bytes";

inline constexpr std::string_view unsupported_reason = "the operation is not supported";

/// Of a vector, or of a check of the protocol.
struct VectorResult {
    std::string id;
    Outcome outcome = Outcome::Passed;
    std::string remark{};  ///< Why it did not pass.
};

struct LawResult {
    std::string id;
    std::string statement;
    std::vector<std::string> rules;
    Tally cases{};
    std::string skipped_because{};
};

struct ClassCount {
    std::string family;
    std::string name;
    std::size_t cases = 0;
};

struct SystemResults {
    const RuleSystem* system = nullptr;
    std::vector<std::string> unsupported{};
    bool is_skipped = false;  ///< None of its operations is both chosen and supported, so reports leave it out.
    std::vector<LawResult> laws{};
    std::vector<ClassCount> coverage{};
};

enum class Ending : std::uint8_t { Completed, FirstFailure, Breakdowns, UnusableModule, Interrupted };

/// The command that made a run.
struct RunCommand {
    std::string name = "check";
    std::uint64_t default_cases = default_case_count;
};

struct RunResults {
    RunCommand command{};
    RunOptions options{};
    std::string subject{};
    std::vector<std::string> subject_arguments{};
    bool ids_name_laws = false;
    Ending ending = Ending::Completed;
    std::string advice{};              ///< After breakdowns.
    std::vector<std::string> notes{};  ///< Sentences for the reports.
    Duration duration{};

    std::array<Tally, levels.size()> vectors{};  ///< By level.
    std::array<Tally, levels.size()> generated{};
    Tally protocol{};
    std::uint64_t cases_drawn = 0;  ///< With the seed, it repeats a timed run.
    bool met_time_limit = false;
    std::vector<VectorResult> vector_results{};
    std::map<std::string, Tally> vectors_by_rule{};
    std::vector<SystemResults> systems{};
    std::map<std::string, std::size_t> skips{};     ///< Cases, by the reason.
    std::set<std::filesystem::path> passed_over{};  ///< Files in the folders of cases that were not read.
    Extent extent{};

    std::vector<FailureGroup> groups{};  ///< Failures, then warnings.
    /// The cases that each entry of the known failures set aside. An entry that is here with none is still needed.
    std::map<std::string, std::size_t> excused{};
    KnownFailures to_accept{};             ///< The narrowest entries that would excuse what failed.
    std::vector<std::string> stale_ids{};  ///< Listed as known failures, but passed.
    std::filesystem::path saved_to{};

    Tally total() const;
    /// A `required` one, or any if `--id` or `--rule` chose none of those.
    bool passed_a_decisive_case() const;
    /// Why the run fails, one clause each; none if it passes.
    std::vector<std::string> objections() const;
    bool passed() const { return ending == Ending::Completed && objections().empty(); }
};

Tally sum(const std::array<Tally, levels.size()>& by_level);

}  // namespace sanki
