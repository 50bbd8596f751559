"""Our speed, beside each peer's in the same run."""

import json
import lzma
import shutil
from collections.abc import Iterator
from pathlib import Path

from measuring import ROOT, Bench, Row, at_least, at_most, expect, median_pair

CHESS_LEAVES_AT_6 = 119_060_324
# By variant: the back rank and the foot soldier, as the second seat writes them, and the style.
ARMIES = {"chess": ("-rnbqk^bn-r", "+p", "w"), "ōgi": ("-rnbik^bn-r", "+f", "j"), "xiongqi": ("-rnbeg^bn-r", "+s", "c")}
SESSION_OPERATIONS = "natural_state,verdict_at,check,select_conclusion"


def initial_feen(first: str, second: str) -> str:
    back, soldier, style = (part.upper() for part in ARMIES[first])
    other_back, other_soldier, other_style = ARMIES[second]
    return f"{other_back}/{other_soldier * 8}/8/8/8/8/{soldier * 8}/{back} / {style}/{other_style}"


def perft(bench: Bench) -> Iterator[Row]:
    def rate(first: str, second: str, times: int) -> float:
        cost = bench.run(bench.sanki("perft", initial_feen(first, second), 6), times=times)
        return int(cost.output) / cost.cpu / 1e6

    def stockfish_seconds(depth: int, leaves: int) -> float:
        commands = bench.scratch / "uci"
        commands.write_text(f"go perft {depth}\nquit\n")
        program = shutil.which("stockfish") or "/usr/games/stockfish"
        return expect(bench.run([program], commands, times=3), f"Nodes searched: {leaves}\n").cpu

    # Stockfish is not charged for loading its network.
    peer = CHESS_LEAVES_AT_6 / (stockfish_seconds(6, CHESS_LEAVES_AT_6) - stockfish_seconds(1, 20)) / 1e6
    chess = rate("chess", "chess", 3)
    yield at_least("`perft` 6, chess", f"{chess:.0f} M leaves/s", f"Stockfish: {peer:.0f} M", chess / peer, 0.7)
    others = {f"{a}/{b}": rate(a, b, 1) for a in ARMIES for b in ARMIES if (a, b) != ("chess", "chess")}
    slowest = min(others, key=lambda pairing: others[pairing])
    work = f"`perft` 6, slowest other pairing ({slowest})"
    yield at_least(work, f"{others[slowest]:.0f} M leaves/s", "our chess rate", others[slowest] / chess, 0.6)


def replay(bench: Bench) -> Iterator[Row]:
    rate = bench.benchmarks("replay_games")[0]["items_per_second"] / 1e6
    yield Row("replay of whole games", f"{rate:.1f} M half-moves/s", target="≥ 2 M", met=rate >= 2)


def session_requests(bench: Bench) -> Path:
    if bench.recorded:
        cases = lzma.decompress((bench.recorded / "session.jsonl.xz").read_bytes())
    else:
        generated = bench.scratch / "generated"
        bench.run(bench.sanki("generate", "--seed", 1, "--count", 4000, "--op", SESSION_OPERATIONS), keep=generated)
        cases = generated.read_bytes()
    requests = (case["request"] for case in map(json.loads, cases.splitlines()) if "request" in case)
    lines = "".join(json.dumps(request, separators=(",", ":"), ensure_ascii=False) + "\n" for request in requests)
    path = bench.scratch / "requests"
    path.write_bytes(lines.encode() * 4)
    return path


def serve(bench: Bench) -> Iterator[Row]:
    requests = session_requests(bench)
    megabytes = requests.stat().st_size / 1e6
    ours = bench.run(bench.sanki("serve"), requests, times=3).cpu
    peer = bench.run([bench.build / "bench/json_accept"], requests, times=3).cpu
    work = f"`serve`, {'recorded' if bench.recorded else 'generated'} session requests"
    beside = f"`json::accept`: {megabytes / peer:.0f} MB/s"
    yield Row(work, f"{megabytes / ours:.0f} MB/s", beside, f"{ours / peer:.2f}× its time", "≤ 1.4×", ours / peer <= 1.4)


def sessions(bench: Bench) -> Iterator[Row]:
    by_cpu, one_thread, two_threads = bench.benchmarks("generate_sessions")
    rate, one, two = (result["items_per_second"] for result in (by_cpu, one_thread, two_threads))
    work = f"sessions of {by_cpu['half_moves']:.0f} half-moves: drawn, built, judged"
    yield Row(work, f"{rate:,.0f}/s", target="≥ 40,000", met=rate >= 40_000)
    yield at_least("the same on two threads (wall)", f"{two:,.0f}/s", f"one: {one:,.0f}/s", two / one, 1.8)


def verify(bench: Bench) -> Iterator[Row]:
    events = 200_000
    rounds = [
        (bench.benchmarks("bare_signatures")[0]["items_per_second"], bench.verify_afresh(events, 1), bench.verify_afresh(events, 2))
        for _ in range(5)
    ]
    rate, peer = median_pair([(events / one.cpu, peer) for peer, one, _ in rounds])
    work = f"`verify`, {events:,} events (median of five)"
    yield at_least(work, f"{rate:,.0f}/s", f"libsecp256k1: {peer:,.0f}/s", rate / peer, 0.8)
    one, two = median_pair([(one.wall, two.wall) for _, one, two in rounds])
    work = "the same with `--jobs 2` (wall, median of five)"
    yield at_least(work, f"{events / two:,.0f}/s", f"one: {events / one:,.0f}/s", one / two, 1.8)


def check(bench: Bench) -> Iterator[Row]:
    cost = bench.run(bench.sanki("check", "--seed", 1, "--jobs", 1))
    yield Row("default `check`, `--jobs 1`", str(cost), target="< 10 s", met=cost.cpu < 10)
    wall = bench.run(bench.sanki("check", "--seed", 1, "--jobs", 2)).wall
    yield Row("the same with `--jobs 2` (wall)", f"{wall:.3g} s", target="< 8 s", met=wall < 8)
    only_sessions = ("check", "--seed", 1, "--only", "properties", "--op", SESSION_OPERATIONS)
    one, two = (bench.run(bench.sanki(*only_sessions, "--cases", 10_000, "--jobs", jobs)).wall for jobs in (1, 2))
    work = "`check` of generated sessions, with JSON and laws, `--jobs 2` (wall)"
    yield at_least(work, f"{10_000 / two:,.0f}/s", f"one: {10_000 / one:,.0f}/s", one / two, 1.8)


def programs(bench: Bench) -> Iterator[Row]:
    run = bench.sanki("check", "--seed", 1, "--cases", 20_000, "--jobs", 1)

    serve = bench.sanki("serve")
    ours, peer = median_pair([(bench.run([*run, "--", *serve]).wall, bench.run(run).wall) for _ in range(3)])
    yield at_most("`check --jobs 1 -- sanki serve` (wall)", ours, "in process", peer, 1.3)
    requests = bench.requests_of(bench.sanki(), run[1:])
    client = ["node", ROOT / "examples/live-client/adapter.mjs", bench.build / "sanki.wasm"]
    work = f"`check --jobs 1` on a JavaScript client, {requests.stat().st_size / 1e6:.0f} MB of requests (wall)"
    ours, peer = median_pair([(bench.run([*run, "--", *client]).wall, bench.run(client, requests).wall) for _ in range(3)])
    yield at_most(work, ours, "piped into it", peer, 1.2)


def npm_package(bench: Bench) -> Iterator[Row]:
    bench.run([ROOT / "scripts/package", bench.scratch / "packed", "npm"])
    (packed,) = (bench.scratch / "packed").glob("*.tgz")
    bench.run(["node", ROOT / "tests/npm/install.mjs", packed, bench.scratch / "client"])
    program = ["node", bench.scratch / "client/node_modules/sanki-conformance/bin/sanki.mjs"]
    pairs = [(bench.run([*program, "check", "--seed", "1"]).wall, bench.run(bench.sanki("check", "--seed", 1)).wall) for _ in range(5)]
    ours, native = median_pair(pairs)
    yield at_most(f"default `check` in the npm package of {packed.stat().st_size / 1e6:.1f} MB (wall)", ours, "native", native, 3)
