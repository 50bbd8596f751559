#pragma once

#include <chrono>
#include <memory>
#include <span>
#include <vector>

#include "properties/harness/probe.hpp"
#include "suite/process/child_process.hpp"
#include "suite/run/journal.hpp"

namespace sanki {

/// One copy of an implementation, which is sent many requests at once if it is a program, a quick one, and has shown
/// that it copes. Whatever goes wrong among them is tried again one request at a time, so the replies are those that
/// asking one at a time would give.
class Pipeline final : public Implementation {
  public:
    /// `record`, if given, gets every exchange.
    Pipeline(std::unique_ptr<Implementation> implementation, Journal::Record* record);

    Reply ask(std::string_view request) override;
    bool can_carry(std::string_view request) const override { return implementation_->can_carry(request); }
    bool is_reference() const override { return implementation_->is_reference(); }
    std::optional<Breakdown> finish() override { return implementation_->finish(); }

    /// The replies to the first few requests: at least one, and seldom more than take a quarter of a second. Only the
    /// last can be a breakdown.
    std::vector<Reply> ask_some(std::span<const std::string_view> requests);

  private:
    using Seconds = std::chrono::duration<double>;
    enum class Mode : std::uint8_t { Learning, Together, Singly };

    void learn(std::string_view request, const std::string& response);
    bool copes_with_a_burst();
    std::vector<Reply> ask_with_markers(std::vector<std::string_view> requests);
    std::vector<Reply> ask_again_singly(std::span<const std::string_view> requests, std::size_t suspect,
                                        const std::optional<Breakdown>& trouble);
    std::vector<Reply> send(std::span<const std::string_view> requests);
    std::optional<Breakdown> restart();
    void note_time(Seconds time, std::size_t requests);

    std::unique_ptr<Implementation> implementation_;
    ChildProcess* program_;  ///< The same, if it is a program.
    Journal::Record* record_;
    Mode mode_;
    /// Short exchanges from the start of the run. In the end, two whose responses differ.
    std::vector<Exchange> markers_;
    Seconds time_a_request_{};
    bool has_answered_ = false;  ///< The first answer of a process says nothing of its speed.
    std::size_t answers_until_trusted_ = 0;
};

}  // namespace sanki
