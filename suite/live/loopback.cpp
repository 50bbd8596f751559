#include "suite/live/loopback.hpp"

#include <fmt/format.h>
#include <sys/random.h>
#include <unistd.h>

#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <system_error>

#include "suite/support/platform.hpp"

namespace sanki::live {
namespace {

constexpr std::size_t longest_line = std::size_t{64} << 10;

std::string secret_seed() {
    std::string seed(32, '\0');
    if (getentropy(seed.data(), seed.size()) != 0)
        throw std::system_error(errno, std::generic_category(), "getentropy");
    return seed;
}

/// Takes the whole lines off a text. What is left is cut at a limit.
std::vector<std::string> take_lines(std::string& text) {
    std::vector<std::string> lines;
    std::size_t start = 0;
    for (std::size_t end = text.find('\n'); end != std::string::npos; end = text.find('\n', start)) {
        lines.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    text = text.substr(start, longest_line);
    return lines;
}

}  // namespace

Loopback::Scratch::Scratch() {
    std::string name = (std::filesystem::temp_directory_path() / "sanki-live-XXXXXX").string();
    if (mkdtemp(name.data()) == nullptr) throw std::system_error(errno, std::generic_category(), "cannot make " + name);
    path = absolute(std::filesystem::path(name));
    create_directory(path / "data");
}

Loopback::Scratch::~Scratch() {
    std::error_code ignored;
    remove_all(path, ignored);
}

Loopback::Loopback(LoopbackOptions options, const Interruption& interruption)
    : options_(std::move(options)),
      interruption_(&interruption),
      listener_(listen()),
      bed_(secret_seed(), url("ws"), url("http") + "/sanki.wasm", nostr::sha256(options_.module),
           std::chrono::floor<Span>(std::chrono::system_clock::now())) {}

std::unique_ptr<relay::Listener> Loopback::listen() const {
    relay::Site site{.port = options_.port,
                     .documents = {{"/", {"application/nostr+json", relay::information_document()}},
                                   {"/sanki.wasm", {"application/wasm", options_.module}}}};
    if (!options_.is_plain) {
        site.certificates = relay::make_certificates();
        if (!(std::ofstream(scratch_.path / "authority.pem") << site.certificates->authority << std::flush))
            throw std::runtime_error("cannot write to " + scratch_.path.string());
    }
    return listen_on_loopback(site);
}

std::string Loopback::url(std::string_view scheme) const {
    return fmt::format("{}{}://127.0.0.1:{}", scheme, options_.is_plain ? "" : "s", listener_->port());
}

std::vector<std::pair<std::string, std::string>> Loopback::environment() const {
    std::vector<std::pair<std::string, std::string>> variables{{"SANKI_RELAY", bed_.relay_url},
                                                               {"SANKI_SECRET_KEY", bed_.client_secret()},
                                                               {"SANKI_RULES", bed_.rules.id.hex()},
                                                               {"SANKI_MATCHMAKER", bed_.matchmaker.key().hex()},
                                                               {"SANKI_DATA", scratch_.path / "data"}};
    if (options_.is_controlled) variables.emplace_back("SANKI_CONTROLLED", "1");
    for (const char* name : {"SSL_CERT_FILE", "NODE_EXTRA_CA_CERTS"}) {
        if (!options_.is_plain) variables.emplace_back(name, scratch_.path / "authority.pem");
    }
    return variables;
}

Time Loopback::now() const { return std::chrono::floor<Span>(std::chrono::system_clock::now()); }

News Loopback::wait(Span at_most) {
    News news{.arrivals = listener_->poll(at_most), .is_interrupted = interruption_->raised()};
    if (!client_) return news;
    news.exit = client_->ending(Span{0});
    std::string_view unsent = unsent_;
    client_->advance(unsent, output_, errors_, std::chrono::steady_clock::now(), nullptr);
    unsent_.erase(0, unsent_.size() - unsent.size());
    news.output = take_lines(output_);
    news.errors = take_lines(errors_);
    if (!news.exit) return news;
    if (!errors_.empty()) news.errors.push_back(errors_);
    kill_client();
    return news;
}

void Loopback::start_client() {
    if (!runs_client()) return;
    set_for_children("SANKI_CONTROLLED", std::nullopt);
    for (const auto& [name, value] : environment()) set_for_children(name, value);
    client_.emplace(options_.command);
}

void Loopback::kill_client() {
    client_.reset();
    for (std::string* buffer : {&unsent_, &output_, &errors_}) buffer->clear();
}

}  // namespace sanki::live
