#include "suite/run/history.hpp"

namespace sanki {

Reply ask_after(Implementation& subject, std::span<const std::string> earlier, std::string_view request) {
    for (const std::string& one : earlier) {
        if (Reply reply = subject.ask(one); !reply) return reply;
    }
    return subject.ask(request);
}

}  // namespace sanki
