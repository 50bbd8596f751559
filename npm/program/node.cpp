#include "npm/program/node.hpp"

#include <emscripten/emscripten.h>
#include <emscripten/proxying.h>
#include <emscripten/threading.h>

extern "C" void sanki_begin_call(void* call, const char* service, const char* given, const char* bytes,
                                 std::size_t size);

namespace sanki {
namespace {

struct Call {
    const char* service;
    std::string given;
    std::string_view bytes;
    std::string reply{};  ///< A line of JSON, then the bytes.
    em_proxying_ctx* context = nullptr;
};

}  // namespace

extern "C" EMSCRIPTEN_KEEPALIVE char* sanki_room_for_reply(void* call, std::size_t size) {
    std::string& reply = static_cast<Call*>(call)->reply;
    reply.resize(size);
    return reply.data();
}

extern "C" EMSCRIPTEN_KEEPALIVE void sanki_end_call(void* call) {
    emscripten_proxy_finish(static_cast<Call*>(call)->context);
}

Result<NodeReply> call_node(const char* service, const nlohmann::json& given, std::string_view bytes) {
    static em_proxying_queue* const queue = em_proxying_queue_create();
    Call call{service, given.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace), bytes};
    const auto begin = [](em_proxying_ctx* context, void* pending) {
        Call& begun = *static_cast<Call*>(pending);
        begun.context = context;
        sanki_begin_call(pending, begun.service, begun.given.c_str(), begun.bytes.data(), begun.bytes.size());
    };
    emscripten_proxy_sync_with_ctx(queue, emscripten_main_runtime_thread_id(), begin, &call);

    const std::size_t line_end = call.reply.find('\n');
    auto head = nlohmann::json::parse(std::string_view(call.reply).substr(0, line_end));
    if (head.contains("cause")) return tl::unexpected(head["cause"].get<std::string>());
    return NodeReply{std::move(head["value"]), call.reply.substr(line_end + 1)};
}

}  // namespace sanki
