#include "suite/run/journal.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>
#include <filesystem>
#include <functional>

#include "suite/run/pipeline.hpp"

namespace sanki {
namespace {

constexpr std::size_t journal_room = std::size_t{512} << 20;
constexpr std::size_t most_bytes_recalled = std::size_t{64} << 20;
constexpr std::size_t breakdown_mark = 0;

struct ExchangeHead {
    std::size_t request_bytes;
    std::size_t reply_mark;
};

/// Only its start counts, since evidence may hold no more of a long reply.
std::size_t mark_of(const Reply& reply) {
    return reply ? std::hash<std::string_view>()(std::string_view(*reply).substr(0, 16'384)) | 1U : breakdown_mark;
}

std::FILE* open_nameless_file() {
    std::error_code ignored;
    std::string name = std::filesystem::temp_directory_path(ignored) / "sanki-XXXXXX";
    const int descriptor = mkostemp(name.data(), O_CLOEXEC);
    if (descriptor < 0) return nullptr;
    unlink(name.c_str());
    return fdopen(descriptor, "w+");
}

}  // namespace

Journal::Record::Record(std::size_t room) : file_(open_nameless_file()), room_(file_ == nullptr ? 0 : room) {}

Journal::Record::~Record() {
    if (file_ != nullptr) std::fclose(file_);
}

void Journal::Record::add(std::string_view request, const Reply& reply) {
    const ExchangeHead head{request.size(), mark_of(reply)};
    const std::size_t bytes = sizeof head + request.size();
    const bool is_kept = bytes <= room_ && std::fwrite(&head, sizeof head, 1, file_) == 1 &&
                         (request.empty() || std::fwrite(request.data(), request.size(), 1, file_) == 1);
    room_ = is_kept ? room_ - bytes : 0;
}

std::optional<std::deque<std::string>> Journal::Record::before(const Evidence& evidence) {
    if (file_ == nullptr || std::fseek(file_, 0, SEEK_SET) != 0) return std::nullopt;
    const std::size_t wanted = mark_of(evidence.reply);
    std::deque<std::string> earlier;
    std::size_t bytes = 0;
    for (ExchangeHead head{}; std::fread(&head, sizeof head, 1, file_) == 1;) {
        std::string request(head.request_bytes, '\0');
        if (std::fread(request.data(), 1, request.size(), file_) != request.size()) break;
        if (head.reply_mark == wanted && request == evidence.request) return earlier;
        bytes += earlier.emplace_back(std::move(request)).size();
        const std::size_t most = head.reply_mark == breakdown_mark ? 0 : most_bytes_recalled;
        for (; bytes > most; earlier.pop_front()) bytes -= earlier.front().size();
    }
    return std::nullopt;
}

Journal::Journal(unsigned copies) : room_a_copy_(journal_room / copies) {}

std::unique_ptr<Implementation> Journal::recording(std::unique_ptr<Implementation> implementation) {
    return std::make_unique<Pipeline>(std::move(implementation), &new_record());
}

std::vector<std::string> Journal::requests_before(const Evidence& evidence) {
    for (Record& record : records_) {
        if (auto earlier = record.before(evidence)) {
            return {std::move_iterator(earlier->begin()), std::move_iterator(earlier->end())};
        }
    }
    return {};
}

}  // namespace sanki
