#include "suite/relay/listener.hpp"

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <boost/beast/websocket/ssl.hpp>
#include <deque>
#include <functional>
#include <stdexcept>
#include <type_traits>
#include <utility>

namespace sanki::relay {
namespace server_side {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
namespace websocket = boost::beast::websocket;
using boost::system::error_code;
using Tcp = asio::ip::tcp;
using TlsSocket = asio::ssl::stream<Tcp::socket>;

/// So that a flood of messages cannot keep `poll` from returning.
constexpr std::size_t max_arrivals = 256;

/// Follows any operation. Being of one type, it keeps down what Beast has to instantiate.
struct Then {
    std::function<void(const error_code&)> next;

    template <class... Rest>
    void operator()(const error_code& error, const Rest&... /*rest*/) const {
        next(error);
    }
};

class Peer {
  public:
    virtual ~Peer() = default;
    virtual void start() = 0;
    virtual void send(std::optional<std::string> text) = 0;
};

/// What the peers share with their listener.
struct Exchange {
    Site site;
    std::map<ConnectionId, std::shared_ptr<Peer>> peers{};
    std::vector<Arrival> arrivals{};
};

template <class Socket>
class SocketPeer final : public Peer, public std::enable_shared_from_this<SocketPeer<Socket>> {
  public:
    template <class... Arguments>
    SocketPeer(Exchange& exchange, ConnectionId id, Arguments&&... socket)
        : exchange_(exchange), id_(id), stream_(std::forward<Arguments>(socket)...) {}

    void start() override {
        if constexpr (std::is_same_v<Socket, TlsSocket>) {
            stream_.next_layer().async_handshake(asio::ssl::stream_base::server, then(&SocketPeer::read_request));
        } else {
            read_request();
        }
    }

    void send(std::optional<std::string> text) override {
        unsent_bytes_ += text ? text->size() : 0;
        if (unsent_bytes_ > max_unsent_bytes) return end();
        unsent_.push_back(std::move(text));
        if (unsent_.size() == 1) write();
    }

  private:
    Then then(void (SocketPeer::*next)()) {
        return {[self = this->shared_from_this(), next](const error_code& error) {
            std::invoke(error ? &SocketPeer::end : next, *self);
        }};
    }

    void read_request() { http::async_read(stream_.next_layer(), buffer_, request_, then(&SocketPeer::answer)); }

    void answer() {
        if (!websocket::is_upgrade(request_)) return serve_document();
        stream_.read_message_max(max_message_bytes);
        stream_.auto_fragment(false);
        stream_.async_accept(request_, then(&SocketPeer::open));
    }

    void serve_document() {
        const auto document = exchange_.site.documents.find(std::string(request_.target()));
        if (document == exchange_.site.documents.end()) {
            response_.result(http::status::not_found);
        } else {
            response_.set(http::field::content_type, document->second.type);
            if (request_.method() == http::verb::get) response_.body() = document->second.bytes;
        }
        // NIP-11 asks for these, so that a page in a browser can read it.
        response_.set(http::field::access_control_allow_origin, "*");
        response_.set(http::field::access_control_allow_headers, "*");
        response_.set(http::field::access_control_allow_methods, "GET");
        response_.keep_alive(false);
        response_.prepare_payload();
        http::async_write(stream_.next_layer(), response_, then(&SocketPeer::end));
    }

    void open() {
        exchange_.arrivals.push_back({Arrival::Kind::Opened, id_});
        read();
    }

    void read() {
        buffer_.clear();
        stream_.async_read(buffer_, then(&SocketPeer::take_message));
    }

    void take_message() {
        exchange_.arrivals.push_back({Arrival::Kind::Message, id_, boost::beast::buffers_to_string(buffer_.data())});
        read();
    }

    void write() {
        if (!unsent_.front()) return end();
        stream_.async_write(asio::buffer(*unsent_.front()), then(&SocketPeer::write_next));
    }

    void write_next() {
        unsent_bytes_ -= unsent_.front()->size();
        unsent_.pop_front();
        if (!unsent_.empty()) write();
    }

    void end() {
        const auto self = this->shared_from_this();
        if (exchange_.peers.erase(id_) > 0) exchange_.arrivals.push_back({Arrival::Kind::Closed, id_});
        boost::beast::close_socket(boost::beast::get_lowest_layer(stream_));
    }

    Exchange& exchange_;
    ConnectionId id_;
    websocket::stream<Socket, false> stream_;
    boost::beast::flat_buffer buffer_;
    http::request<http::empty_body> request_;
    http::response<http::string_body> response_;
    std::deque<std::optional<std::string>> unsent_;
    std::size_t unsent_bytes_ = 0;
};

class LoopbackListener final : public Listener {
  public:
    explicit LoopbackListener(Site site) : exchange_{std::move(site)} {
        if (const auto& certificates = exchange_.site.certificates) {
            tls_.use_certificate_chain(asio::buffer(certificates->server));
            tls_.use_private_key(asio::buffer(certificates->server_key), asio::ssl::context::pem);
        }
        acceptor_.open(Tcp::v4());
        acceptor_.set_option(Tcp::acceptor::reuse_address(true));
        try {
            acceptor_.bind({asio::ip::address_v4::loopback(), exchange_.site.port});
        } catch (const boost::system::system_error& error) {
            throw std::runtime_error("cannot listen on port " + std::to_string(exchange_.site.port) + ": " +
                                     error.code().message());
        }
        acceptor_.listen();
        accept();
    }

    std::uint16_t port() const override { return acceptor_.local_endpoint().port(); }

    std::vector<Arrival> poll(std::chrono::milliseconds at_most) override {
        const auto deadline = std::chrono::steady_clock::now() + at_most;
        while (exchange_.arrivals.empty() && context_.run_one_until(deadline) > 0) {
        }
        while (exchange_.arrivals.size() < max_arrivals && context_.poll_one() > 0) {
        }
        return std::exchange(exchange_.arrivals, {});
    }

    void send(Departure departure) override {
        const auto peer = exchange_.peers.find(departure.to);
        if (peer != exchange_.peers.end()) peer->second->send(std::move(departure.text));
    }

  private:
    void accept() {
        acceptor_.async_accept([this](const error_code& error, Tcp::socket socket) {
            if (!error && exchange_.peers.size() < max_connections) admit(std::move(socket));
            accept();
        });
    }

    void admit(Tcp::socket socket) {
        socket.set_option(Tcp::no_delay(true));
        const ConnectionId id = ++last_id_;
        std::shared_ptr<Peer>& peer = exchange_.peers[id];
        if (exchange_.site.certificates) {
            peer = std::make_shared<SocketPeer<TlsSocket>>(exchange_, id, std::move(socket), tls_);
        } else {
            peer = std::make_shared<SocketPeer<Tcp::socket>>(exchange_, id, std::move(socket));
        }
        peer->start();
    }

    asio::ssl::context tls_{asio::ssl::context::tls_server};
    asio::io_context context_{1};
    Tcp::acceptor acceptor_{context_};
    Exchange exchange_;
    ConnectionId last_id_ = 0;
};

}  // namespace
}  // namespace server_side

std::unique_ptr<Listener> listen_on_loopback(const Site& site) {
    return std::make_unique<server_side::LoopbackListener>(site);
}

}  // namespace sanki::relay
