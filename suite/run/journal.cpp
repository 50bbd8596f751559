#include "suite/run/journal.hpp"

#include <fcntl.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <deque>
#include <filesystem>
#include <functional>
#include <optional>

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

class Journal::Record {
  public:
    explicit Record(std::size_t room) : file_(open_nameless_file()), room_(file_ == nullptr ? 0 : room) {}
    Record(const Record&) = delete;
    Record& operator=(const Record&) = delete;
    ~Record() {
        if (file_ != nullptr) std::fclose(file_);
    }

    void add(std::string_view request, const Reply& reply) {
        const ExchangeHead head{request.size(), mark_of(reply)};
        const std::size_t bytes = sizeof head + request.size();
        const bool is_kept = bytes <= room_ && std::fwrite(&head, sizeof head, 1, file_) == 1 &&
                             (request.empty() || std::fwrite(request.data(), request.size(), 1, file_) == 1);
        room_ = is_kept ? room_ - bytes : 0;
    }

    std::optional<std::deque<std::string>> before(const Evidence& evidence) {
        if (file_ == nullptr) return std::nullopt;
        std::rewind(file_);
        const std::size_t wanted = mark_of(evidence.reply);
        std::deque<std::string> earlier;
        std::size_t bytes = 0;
        for (ExchangeHead head{}; std::fread(&head, sizeof head, 1, file_) == 1;) {
            std::string request(head.request_bytes, '\0');
            if (std::fread(request.data(), 1, request.size(), file_) != request.size()) break;
            if (head.reply_mark == wanted && request == evidence.request) return earlier;
            bytes += earlier.emplace_back(std::move(request)).size();
            // After a breakdown the program starts afresh.
            const std::size_t most = head.reply_mark == breakdown_mark ? 0 : most_bytes_recalled;
            for (; bytes > most; earlier.pop_front()) bytes -= earlier.front().size();
        }
        return std::nullopt;
    }

  private:
    std::FILE* file_;
    std::size_t room_;
};

class Journal::Recording final : public Implementation {
  public:
    Recording(std::unique_ptr<Implementation> inner, Record& record) : inner_(std::move(inner)), record_(&record) {}

    Reply ask(std::string_view request) override {
        Reply reply = inner_->ask(request);
        record_->add(request, reply);
        return reply;
    }
    bool can_carry(std::string_view request) const override { return inner_->can_carry(request); }
    std::optional<Breakdown> finish() override { return inner_->finish(); }

  private:
    std::unique_ptr<Implementation> inner_;
    Record* record_;
};

Journal::Journal(unsigned copies) : room_a_copy_(journal_room / copies) {}

Journal::~Journal() = default;

std::unique_ptr<Implementation> Journal::recording(std::unique_ptr<Implementation> implementation) {
    return std::make_unique<Recording>(std::move(implementation),
                                       *records_.emplace_back(std::make_unique<Record>(room_a_copy_)));
}

std::vector<std::string> Journal::requests_before(const Evidence& evidence) {
    for (const auto& record : records_) {
        if (auto earlier = record->before(evidence)) {
            return {std::move_iterator(earlier->begin()), std::move_iterator(earlier->end())};
        }
    }
    return {};
}

}  // namespace sanki
