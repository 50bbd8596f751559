#include <boost/asio/connect.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <boost/beast/websocket/ssl.hpp>
#include <optional>
#include <type_traits>

#include "suite/relay/link.hpp"

namespace sanki::relay {
namespace client_side {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;
using boost::system::error_code;
using Tcp = asio::ip::tcp;
using TlsSocket = asio::ssl::stream<Tcp::socket>;

/// Takes the outcome of any operation. Being of one type, it keeps down what Beast has to instantiate.
struct Completion {
    std::optional<error_code>* outcome;

    template <class... Rest>
    void operator()(const error_code& error, const Rest&... /*rest*/) const {
        *outcome = error;
    }
};

/// One connection, in which each operation is waited for until a deadline.
template <class Socket>
class Connection {
  public:
    explicit Connection(const Url& url) : url_(url), stream_(new_stream()) {}

    Result<std::string> get_information(Deadline deadline) {
        http::request<http::empty_body> request(http::verb::get, url_.target, 11);
        request.set(http::field::host, url_.authority);
        request.set(http::field::accept, "application/nostr+json");
        request.set(http::field::user_agent, "sanki-conformance");
        http::response_parser<http::string_body> parser;
        parser.body_limit(max_received_bytes);
        Socket& socket = stream_.next_layer();
        auto done = connect(deadline);
        if (done) done = await(deadline, [&](Completion then) { http::async_write(socket, request, then); });
        if (done) done = await(deadline, [&](Completion then) { http::async_read(socket, buffer_, parser, then); });
        if (!done) return tl::unexpected(done.error());
        if (parser.get().result() != http::status::ok) return tl::unexpected(status_of(parser.get()));
        return std::move(parser.get().body());
    }

    Result<void> open(Deadline deadline) {
        if (auto connected = connect(deadline); !connected) return connected;
        // The buffer sets the limit. This one would start a closing handshake, whose errors hide the cause.
        stream_.read_message_max(0);
        websocket::response_type response;
        auto opened = await(
            deadline, [&](Completion then) { stream_.async_handshake(response, url_.authority, url_.target, then); });
        if (outcome_ == error_code(websocket::error::upgrade_declined)) return tl::unexpected(status_of(response));
        return opened;
    }

    Result<void> send(const std::string& message, Deadline deadline) {
        return await(deadline, [&](Completion then) { stream_.async_write(asio::buffer(message), then); });
    }

    Result<std::string> receive(Deadline deadline) {
        buffer_.clear();
        const auto read = await(deadline, [&](Completion then) { stream_.async_read(buffer_, then); });
        if (!read) return tl::unexpected(read.error());
        return boost::beast::buffers_to_string(buffer_.data());
    }

  private:
    static constexpr bool is_secure = std::is_same_v<Socket, TlsSocket>;
    using Stream = websocket::stream<Socket, false>;

    Stream new_stream() {
        if constexpr (is_secure) {
            asio::ssl::context tls(asio::ssl::context::tls_client);
            tls.set_options(asio::ssl::context::no_tlsv1 | asio::ssl::context::no_tlsv1_1);
            tls.set_default_verify_paths();
            tls.set_verify_mode(asio::ssl::verify_peer);
            return Stream(events_, tls);
        } else {
            return Stream(events_);
        }
    }

    static std::string status_of(const http::response_header<>& response) {
        const bool redirects = response.result_int() / 100 == 3;
        return "HTTP status " + std::to_string(response.result_int()) +
               (redirects ? ", and no redirect is followed" : "");
    }

    template <class Start>
    Result<void> await(Deadline deadline, const Start& start) {
        outcome_.reset();
        start(Completion{&outcome_});
        events_.restart();
        while (!outcome_ && events_.run_one_until(deadline) > 0) continue;
        if (!outcome_) {
            // The operation has to end before its buffers do.
            error_code ignored;
            resolver_.cancel();
            std::ignore = boost::beast::get_lowest_layer(stream_).close(ignored);
            events_.restart();
            while (!outcome_ && events_.run_one() > 0) continue;
            return tl::unexpected<std::string>("no answer in time");
        }
        const error_code error = *outcome_;
        if (error == asio::error::eof || error == asio::ssl::error::stream_truncated ||
            error == websocket::error::closed)
            return tl::unexpected<std::string>("the connection was closed");
        static_assert(max_received_bytes == 4 << 20);
        if (error == websocket::error::buffer_overflow)
            return tl::unexpected<std::string>("it sent a message of over 4 MiB");
        if (error) return tl::unexpected(error.message());
        return {};
    }

    Result<void> connect(Deadline deadline) {
        Tcp::resolver::results_type addresses;
        auto done = await(deadline, [&](Completion then) {
            resolver_.async_resolve(url_.host, url_.port, Tcp::resolver::numeric_service,
                                    [&addresses, then](const error_code& error, Tcp::resolver::results_type found) {
                                        addresses = std::move(found);
                                        then(error);
                                    });
        });
        Tcp::socket& socket = boost::beast::get_lowest_layer(stream_);
        if (done) done = await(deadline, [&](Completion then) { asio::async_connect(socket, addresses, then); });
        if (!done) return done;
        // Each CLOSE is followed at once by a REQ, which would otherwise wait for the acknowledgement.
        error_code ignored;
        std::ignore = socket.set_option(Tcp::no_delay(true), ignored);
        if constexpr (is_secure) return secure(stream_.next_layer(), deadline);
        return done;
    }

    Result<void> secure(TlsSocket& socket, Deadline deadline) {
        SSL* tls = socket.native_handle();
        const char* host = url_.host.c_str();
        const bool is_address = X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(tls), host) == 1;
        if (!is_address && (SSL_set1_host(tls, host) != 1 || SSL_set_tlsext_host_name(tls, host) != 1))
            return tl::unexpected<std::string>("TLS cannot check that host name");
        auto shaken = await(deadline, [&](Completion then) { socket.async_handshake(TlsSocket::client, then); });
        if (const long verdict = SSL_get_verify_result(tls); verdict != X509_V_OK)
            return tl::unexpected(std::string("its certificate is not trusted: ") +
                                  X509_verify_cert_error_string(verdict));
        return shaken;
    }

    Url url_;
    asio::io_context events_;
    Tcp::resolver resolver_{events_};
    Stream stream_;
    boost::beast::flat_buffer buffer_{max_received_bytes};
    std::optional<error_code> outcome_;
};

template <class Socket>
class SocketLink final : public Link {
  public:
    explicit SocketLink(const Url& url) : url_(url), connection_(url) {}

    Result<std::string> information(Deadline deadline) override {
        return Connection<Socket>(url_).get_information(deadline);
    }
    Result<void> open(Deadline deadline) override { return connection_.open(deadline); }
    Result<void> send(const std::string& message, Deadline deadline) override {
        return connection_.send(message, deadline);
    }
    Result<std::string> receive(Deadline deadline) override { return connection_.receive(deadline); }

  private:
    Url url_;
    Connection<Socket> connection_;
};

}  // namespace
}  // namespace client_side

std::unique_ptr<Link> link_to(const Url& url) {
    using client_side::SocketLink;
    if (url.secure) return std::make_unique<SocketLink<client_side::TlsSocket>>(url);
    return std::make_unique<SocketLink<client_side::Tcp::socket>>(url);
}

}  // namespace sanki::relay
