#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <tl/expected.hpp>
#include <utility>

namespace sanki {

/// The implementation crashed, hung or broke the protocol, and gave no response.
struct Breakdown {
    std::string cause;
    std::string stderr_tail;
    bool timed_out = false;
};

/// The bytes of a response. They are empty for "no answer" (ABI-5), as on the line protocol.
using Reply = tl::expected<std::string, Breakdown>;

/// Anything that answers requests. One object is used by one thread at a time.
class Implementation {
  public:
    virtual ~Implementation() = default;

    virtual Reply ask(std::string_view request) = 0;

    /// False if the request cannot be delivered, as CR, LF and invalid UTF-8 cannot over the line protocol.
    virtual bool can_carry(std::string_view /*request*/) const { return true; }

    /// True for the reference itself, which is not asked a second time to be compared with its own answer.
    virtual bool is_reference() const { return false; }

    /// Called after the last request. A breakdown here, such as a surplus line that came late, fails the run.
    virtual std::optional<Breakdown> finish() { return std::nullopt; }
};

/// A pure, thread-safe function from request bytes to response bytes.
using Answerer = std::function<std::string(std::string_view request)>;

class InProcess : public Implementation {
  public:
    explicit InProcess(Answerer answer) : answer_(std::move(answer)) {}

    Reply ask(std::string_view request) override { return answer_(request); }

  private:
    Answerer answer_;
};

}  // namespace sanki
