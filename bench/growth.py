"""What ten times the input costs."""

import os
from collections.abc import Iterator
from pathlib import Path

from measuring import Bench, Cost, Row, expect

# "About ten" leaves room for sorting and for caches that the larger input outgrows.
ABOUT_TEN = 13
CONSTANT = 1.25


def tenfold(work: str, small: Cost, large: Cost) -> Row:
    time, memory = large.cpu / small.cpu, large.megabytes / small.megabytes
    result = f"{time:.1f}× time, {memory:.1f}× memory"
    return Row(work, str(large), f"a tenth: {small}", result, f"≤ {ABOUT_TEN}×", max(time, memory) <= ABOUT_TEN)


def constant_memory(work: str, small: Cost, large: Cost) -> Row:
    ratio = large.megabytes / small.megabytes
    beside = f"a tenth: {small.megabytes:.0f} MB"
    return Row(work, f"{large.megabytes:.0f} MB", beside, f"{ratio:.2f}× memory", f"≤ {CONSTANT}×", ratio <= CONSTANT)


def requests(bench: Bench) -> Iterator[Row]:
    extreme = expect(bench.run(bench.sanki("serve"), bench.workload("extreme", 1), times=3), "movecap")
    met = extreme.cpu < 0.5 and extreme.megabytes < 100
    yield Row("the extreme session (WASM-13)", str(extreme), target="< 0.5 s, 100 MB", met=met)

    def cost(name: str, count: int, answer: str) -> Cost:
        """Of one request, asked several times so that starting the program counts for little."""
        repeats = 8
        path = bench.scratch / "repeated"
        path.write_bytes(bench.workload(name, count).read_bytes() * repeats)
        whole = expect(bench.run(bench.sanki("serve"), path, times=2), answer)
        return whole._replace(cpu=whole.cpu / repeats)

    for name, count, what, answer in (
        ("slot", 100_000, "Plies in one slot", '{"verdict":'),
        ("attestations", 100_000, "attestations", '{"verdict":'),
        ("conclusions", 8_000, "Conclusions beside 80,000 Plies", '{"canonical":'),
        ("periods", 1_000_000, "time-control periods", '{"verdict":'),
    ):
        yield tenfold(f"{count:,} {what}", cost(name, count // 10, answer), cost(name, count, answer))


def dumps(bench: Bench) -> Iterator[Row]:
    yield tenfold("a dump of 200,000 events", bench.verify(20_000, 1), bench.verify(200_000, 1))
    if bench.large:
        large = bench.verify(2_000_000, 2)
        row = tenfold("a dump of 2,000,000 events, `--jobs 2`", bench.verify(200_000, 2), large)
        yield row._replace(target=f"{row.target}, < 1,000 MB", met=row.met and large.megabytes < 1000)


def cases(bench: Bench) -> Iterator[Row]:
    few, many = bench.scratch / "few.jsonl", bench.scratch / "many.jsonl"
    generate = bench.sanki("generate", "--seed", 1, "--count")
    bench.run([*generate, "5000"], keep=few)
    # The peak is that of the largest case, which a short run may not draw.
    yield constant_memory("`generate`, 500,000 cases", bench.run([*generate, "50000"], keep=many), bench.run([*generate, "500000"], keep=Path(os.devnull)))
    check = bench.sanki("check", "--only", "vectors", "--jobs", 1, "--vectors")
    yield tenfold("a file of 50,000 cases", bench.run([*check, few]), bench.run([*check, many]))
    timed = bench.sanki("check", "--only", "properties", "--seed", 1, "--time")
    yield constant_memory("`check --time 30`", bench.run([*timed, "3"]), bench.run([*timed, "30"]))
