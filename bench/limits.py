"""Inputs far past each limit, given to a program that has little memory and time."""

import contextlib
import resource
import shlex
import subprocess
from collections.abc import Iterator
from typing import NamedTuple

from measuring import Bench, Row

MEMORY_MIB = 512
INPUT_MIB = 640
CPU_SECONDS = 5


class Excess(NamedTuple):
    """`start`, then `filler` until the input is larger than the memory, on stdin. `huge` names a file of 4 GiB."""

    what: str
    arguments: str
    status: int
    message: str
    start: bytes = b""
    filler: bytes = b""


CHECK = "check --jobs 1 --only vectors"
EXCESSES = (
    Excess("a long request", "serve", 0, '"oversized"', b'{"op":"', b"a"),
    Excess("a deep request", "serve", 0, "more than 8", b'{"op":' + b"[" * 30_000_000),
    Excess("a long case", f"{CHECK} --vectors -", 2, "64 MiB", b'{"id":"', b"a"),
    Excess("a deep case", f"{CHECK} --vectors -", 2, "deep", b'{"id":"a","request":', b"["),
    Excess("a long list of known failures", f"{CHECK} --known-failures huge", 2, "limit of"),
    Excess("a large module", f"{CHECK} --wasm huge", 2, "limit of"),
    Excess("an endless response", f"{CHECK} --fail-fast -- sh -c 'read request; cat /dev/zero'", 1, "12 MiB"),
    Excess("a long event", "verify --jobs 1 -", 1, "4 MiB", b'{"content":"', b"a"),
    Excess("a deep event", "verify --jobs 1 -", 1, "4 MiB", b'{"tags":', b"["),
    Excess("a long accepted id", "verify --accepted huge -", 2, "expected an event id"),
    Excess("a large file to explain", "explain huge", 2, "limit of"),
)


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def refusal(bench: Bench, excess: Excess) -> Row:
    caps = f'ulimit -v {MEMORY_MIB * 1024} -t {CPU_SECONDS} -c 0 && exec timeout 120 "$@"'
    command = ["bash", "-c", caps, "bash", *bench.sanki(*shlex.split(excess.arguments))]
    output = bench.scratch / "refusal"
    before = children_seconds()
    with output.open("wb") as sink:
        child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=sink, stderr=sink, cwd=bench.scratch)
        with contextlib.suppress(BrokenPipeError), child.stdin as feed:
            feed.write(excess.start)
            mebibyte = excess.filler * 2**20
            for _ in range(INPUT_MIB):
                feed.write(mebibyte)
        status = child.wait()
    said = " ".join(output.read_text(errors="replace").split())
    met = status == excess.status and excess.message in said
    result = f"exit {status}" if met else f"exit {status}: {said[:400]}"
    return Row(excess.what, f"{children_seconds() - before:.2f} s", "", result, f"refused in {MEMORY_MIB} MiB, {CPU_SECONDS} s", met)


def refusals(bench: Bench) -> Iterator[Row]:
    with (bench.scratch / "huge").open("wb") as sparse:
        sparse.truncate(4 << 30)
    for excess in EXCESSES:
        yield refusal(bench, excess)
