#include <benchmark/benchmark.h>
#include <secp256k1_schnorrsig.h>

#include "bench/games.hpp"
#include "engine/abi/kernel.hpp"
#include "engine/abi/request.hpp"
#include "engine/nostr/crypto.hpp"
#include "engine/position/perft.hpp"
#include "engine/session/conclusion.hpp"
#include "properties/harness/family.hpp"
#include "properties/kernel/generators/position/player.hpp"
#include "properties/kernel/generators/session_plan.hpp"

namespace sanki::bench {
namespace {

/// So many that the processor cannot learn their branches.
std::vector<Session> whole_games() {
    Random random(1);
    std::vector<Session> games(180);
    for (std::size_t game = 0; game < games.size(); ++game)
        games[game] = random_game(pairing_number(game), move_cap, random);
    return games;
}

/// Counts leaves.
void perft_5(benchmark::State& state) {
    const Position start = initial_position(pairing_number(state.range(0)));
    std::uint64_t leaves = 0;
    while (state.KeepRunning()) leaves += perft(start, 5);
    state.SetItemsProcessed(static_cast<std::int64_t>(leaves));
    state.SetLabel(name(start.pairing));
}
BENCHMARK(perft_5)->DenseRange(0, 8)->Unit(benchmark::kMillisecond);

/// Counts half-moves.
void replay_games(benchmark::State& state) {
    const std::vector<Session> games = whole_games();
    std::int64_t half_moves = 0;
    while (state.KeepRunning()) {
        for (const Session& game : games) half_moves += std::ssize(Replay(game).chain());
    }
    state.SetItemsProcessed(half_moves);
}
BENCHMARK(replay_games)->Unit(benchmark::kMillisecond);

/// Draws a plan, lengthens its game by a run of random moves, builds it, and rules on its invocations and Conclusions.
void generate_sessions(benchmark::State& state) {
    Random random(state.thread_index());
    double half_moves = 0;
    while (state.KeepRunning()) {
        Plan plan = draw_session_plan(random, max_plan_size);
        plan.insert(plan.begin(),
                    choice::Run{.style = Style::Random, .length = state.range(0), .seed = random.bytes<3>()});
        const SessionCase built = build_session(plan, Publishing::Signable);
        const Replay replay(built.session);
        for (const Invocation& asked : built.invocations) {
            benchmark::DoNotOptimize(replay.verdict_at(asked.invoker, asked.cutoff));
        }
        benchmark::DoNotOptimize(replay.state_at(built.horizon));
        benchmark::DoNotOptimize(select_conclusion(replay, built.conclusions));
        half_moves += static_cast<double>(replay.chain().size());
    }
    state.SetItemsProcessed(state.iterations());
    state.counters["half_moves"] = {half_moves, benchmark::Counter::kAvgIterations};
}
BENCHMARK(generate_sessions)->Arg(26)->Unit(benchmark::kMicrosecond);
BENCHMARK(generate_sessions)->Arg(26)->Unit(benchmark::kMicrosecond)->UseRealTime()->Threads(1)->Threads(2);

abi::Request usual_request() {
    Random random(1);
    Session session = random_game(pairing_number(1), 30, random);
    attest_plies(session, random);
    const Instant cutoff = session.plies.back().created_at;
    return abi::StateAt{std::move(session), cutoff};
}

void encode_request(benchmark::State& state) {
    const abi::Request request = usual_request();
    std::int64_t bytes = 0;
    while (state.KeepRunning()) bytes += std::ssize(abi::encode_request(request));
    state.SetBytesProcessed(bytes);
}
BENCHMARK(encode_request)->Unit(benchmark::kMicrosecond);

void answer_request(benchmark::State& state) {
    const std::string text = abi::encode_request(usual_request());
    while (state.KeepRunning()) benchmark::DoNotOptimize(abi::answer(text));
    state.SetBytesProcessed(state.iterations() * std::ssize(text));
}
BENCHMARK(answer_request)->Unit(benchmark::kMicrosecond);

/// The peer of `sanki verify`: libsecp256k1 alone, with the key parsed and the messages hashed beforehand.
void bare_signatures(benchmark::State& state) {
    const auto signer = nostr::Signer::from_seed("bench");
    Random random(1);
    std::vector<std::pair<nostr::Digest, nostr::Signature>> signed_messages(2000);
    for (auto& [message, signature] : signed_messages) {
        message = random_id(random).bytes;
        signature = signer.sign(message);
    }
    secp256k1_xonly_pubkey key;
    int valid = secp256k1_xonly_pubkey_parse(secp256k1_context_static, &key, signer.key().bytes.data());
    while (state.KeepRunningBatch(std::ssize(signed_messages))) {
        for (const auto& [message, signature] : signed_messages) {
            valid &= secp256k1_schnorrsig_verify(secp256k1_context_static, signature.data(), message.data(),
                                                 message.size(), &key);
        }
    }
    if (valid != 1) state.SkipWithError("a signature was refused");
    state.SetItemsProcessed(state.iterations());
}
BENCHMARK(bare_signatures)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace sanki::bench
