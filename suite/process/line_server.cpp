#include "suite/process/line_server.hpp"

#include <unistd.h>

#include <cerrno>
#include <system_error>
#include <vector>

#include "engine/abi/request.hpp"

namespace sanki {
namespace {

constexpr std::size_t block_bytes = std::size_t{256} << 10;

std::size_t bytes_moved(ssize_t result, const char* failure) {
    if (result < 0) throw std::system_error(errno, std::generic_category(), failure);
    return static_cast<std::size_t>(result);
}

class LineServer {
  public:
    LineServer(const Answerer& answer, int output) : answer_(answer), output_(output) {}

    /// Every whole line is answered and flushed before the next read, which may block.
    void take(std::string_view block) {
        for (auto end = block.find('\n'); end != std::string_view::npos; end = block.find('\n')) {
            end_line(block.substr(0, end));
            block.remove_prefix(end + 1);
            if (responses_.size() > block_bytes) flush();
        }
        hold(block);
        flush();
    }

    void finish() {
        if (!started_line_.empty()) end_line({});
        flush();
    }

  private:
    void hold(std::string_view part) {
        if (started_line_.size() + part.size() > block_bytes) started_line_.reserve(abi::max_request_bytes + 1);
        started_line_.append(part.substr(0, abi::max_request_bytes + 1 - started_line_.size()));
    }

    void end_line(std::string_view line) {
        if (!started_line_.empty()) {
            hold(line);
            line = started_line_;
        }
        responses_.append(answer_(line)).push_back('\n');
        started_line_.clear();
    }

    void flush() {
        for (std::string_view unsent = responses_; !unsent.empty();) {
            unsent.remove_prefix(bytes_moved(write(output_, unsent.data(), unsent.size()), "cannot write a response"));
        }
        responses_.clear();
    }

    const Answerer& answer_;
    int output_;
    std::string started_line_;
    std::string responses_;
};

}  // namespace

void serve_lines(const Answerer& answer, int input, int output) {
    LineServer server(answer, output);
    std::vector<char> block(block_bytes);
    while (const std::size_t size = bytes_moved(read(input, block.data(), block.size()), "cannot read a request")) {
        server.take({block.data(), size});
    }
    server.finish();
}

}  // namespace sanki
