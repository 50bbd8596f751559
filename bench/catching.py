"""What generated cases cost a client, beside the first release's."""

import math
import re
from collections.abc import Iterator

from measuring import ROOT, Bench, Command, Row

FIRST_RELEASE = "4e1ffd3"
SEEDS = range(1, 6)


def first_release(bench: Bench) -> Command:
    """Built once, from this repository's history."""
    folder = bench.build.parent / "first-release"
    if not folder.exists():
        bench.run(["git", "clone", "--quiet", "--shared", "--no-checkout", ROOT, folder])
    bench.run(["git", "-C", folder, "checkout", "--quiet", FIRST_RELEASE])
    bench.run([folder / "scripts/sanki", "--version"])
    return [folder / "build/release/sanki"]


def output_of(bench: Bench, command: Command) -> str:
    path = bench.scratch / "output"
    bench.run(command, keep=path)
    return path.read_text()


def generated(seed: int, cases: int) -> Command:
    return ["check", "--only", "properties", "--jobs", "1", "--seed", str(seed), "--cases", str(cases)]


def sent_until_caught(bench: Bench, program: Command, faults: list[str], seed: int) -> tuple[int, int]:
    """The bytes and the requests, up to the case that brings the faults caught to 95%."""
    report = output_of(bench, [*program, "faults", "--only", "properties", "--no-shrink", "--seed", str(seed), *faults])
    catches = sorted(int(cases.replace(",", "")) for cases in re.findall(r"agreement after ([\d,]+)", report))
    sent = bench.requests_of(program, generated(seed, catches[math.ceil(0.95 * len(faults)) - 1])).read_bytes()
    return len(sent), sent.count(b"\n")


def bytes_until_caught(bench: Bench) -> Iterator[Row]:
    first = first_release(bench)
    faults = [line.split("\t")[0] for line in output_of(bench, [*first, "faults", "--list"]).splitlines()]

    def mean_of(program: Command) -> list[float]:
        return [sum(figures) / len(SEEDS) for figures in zip(*(sent_until_caught(bench, program, faults, seed) for seed in SEEDS))]

    ours, theirs = mean_of(bench.sanki()), mean_of(first)
    figure, beside = (f"{sent / 1e6:.1f} MB, {requests:,.0f} requests" for sent, requests in (ours, theirs))
    ratio = ours[0] / theirs[0]
    work = f"sent until generated cases catch 95% of {len(faults)} faults"
    yield Row(work, figure, f"1.0.0: {beside}", f"{ratio:.2f}×", "≤ 0.5×", ratio <= 0.5)


def reuse_of_events(bench: Bench) -> Iterator[Row]:
    sent = bench.requests_of(bench.sanki(), [*generated(1, 5000), "--op", "judge_events"]).read_bytes()
    signatures = re.findall(rb'sig\\":\\"([0-9a-f]{128})', sent)
    work = "signatures that a verifier with a cache must check, in 5,000 cases of `--op judge_events`"
    yield Row(work, f"{len(set(signatures)):,}", f"all sent: {len(signatures):,}", f"{len(set(signatures)) / len(signatures):.2f}×")
