"""Runs programs, and takes their time and memory."""

import json
import os
import subprocess
import time
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parent.parent
Command = list[str | Path]


class Row(NamedTuple):
    work: str
    figure: str
    beside: str = ""
    result: str = ""
    target: str = ""
    met: bool | None = None


class Cost(NamedTuple):
    cpu: float
    wall: float
    megabytes: float
    output: str
    """The end of stdout."""

    def __str__(self) -> str:
        return f"{self.cpu:.3g} s, {self.megabytes:.0f} MB"


def at_least(work: str, figure: str, beside: str, ratio: float, target: float) -> Row:
    return Row(work, figure, beside, f"{ratio:.2f}×", f"≥ {target}×", ratio >= target)


def at_most(work: str, seconds: float, peer_name: str, peer: float, target: float) -> Row:
    return Row(work, f"{seconds:.3g} s", f"{peer_name}: {peer:.3g} s", f"{seconds / peer:.2f}×", f"≤ {target}×", seconds / peer <= target)


def median_pair(pairs: list[tuple[float, float]]) -> tuple[float, float]:
    """The pair whose ratio is the median."""
    return sorted(pairs, key=lambda pair: pair[0] / pair[1])[len(pairs) // 2]


@dataclass
class Bench:
    build: Path
    scratch: Path
    recorded: Path | None
    large: bool
    verified: dict[tuple[int, int], Cost] = field(default_factory=dict)

    def sanki(self, *arguments: object) -> Command:
        return [self.build / "sanki", *map(str, arguments)]

    def run(self, command: Command, stdin: Path = Path(os.devnull), keep: Path | None = None, times: int = 1) -> Cost:
        """The cheapest of some runs, each of which must succeed. `keep` gets their stdout."""
        return min(self._run_once(command, stdin, keep or self.scratch / "stdout") for _ in range(times))

    def _run_once(self, command: Command, stdin: Path, stdout: Path) -> Cost:
        # A child's peak memory starts from its parent's, so a small program stands in between.
        peak = self.scratch / "peak"
        with stdin.open("rb") as source, stdout.open("w+b") as sink:
            start = time.monotonic()
            child = subprocess.Popen(["time", "-f", "%M", "-o", peak, *command], stdin=source, stdout=sink, cwd=self.scratch)
            _, child.returncode, usage = os.wait4(child.pid, 0)
            wall = time.monotonic() - start
            sink.seek(max(0, stdout.stat().st_size - 2000))
            output = sink.read().decode(errors="replace")
        if child.returncode != 0:
            raise RuntimeError(f"{' '.join(map(str, command))} failed:\n{output}")
        return Cost(usage.ru_utime + usage.ru_stime, wall, int(peak.read_text()) * 1024 / 1e6, output)

    def requests_of(self, program: Command, check: Command) -> Path:
        """The file of all that a `sanki` program sends to its own `serve`, given the words of a `check` with one job."""
        path = self.scratch / "asked"
        self.run([*program, *check, "--", "sh", "-c", 'tee "$0" | "$@"', path, *program, "serve"])
        return path

    def workload(self, name: str, count: int) -> Path:
        path = self.scratch / f"{name}-{count}"
        if not path.exists():
            self.run([self.build / "bench/sanki_workload", name, str(count)], keep=path)
        return path

    def verify(self, events: int, jobs: int) -> Cost:
        if (events, jobs) not in self.verified:
            self.verified[events, jobs] = self.verify_afresh(events, jobs)
        return self.verified[events, jobs]

    def verify_afresh(self, events: int, jobs: int) -> Cost:
        options = ("--jobs", jobs, "--from-relay", "wss://relay.example.com")
        return self.run(self.sanki("verify", *options, self.workload("dump", events)))

    def benchmarks(self, pattern: str) -> list[dict]:
        """The results of the Google benchmarks whose names match."""
        path = self.scratch / "benchmarks.json"
        options = [f"--benchmark_filter={pattern}", "--benchmark_format=json", "--benchmark_min_time=1"]
        self.run([self.build / "bench/sanki_bench", *options], keep=path)
        results = json.loads(path.read_text())["benchmarks"]
        for result in results:
            if result.get("error_occurred"):
                raise RuntimeError(f"{result['name']}: {result['error_message']}")
        return results


def expect(cost: Cost, text: str) -> Cost:
    """A refusal is quick too, so a figure counts only with the right answer."""
    if text not in cost.output:
        raise RuntimeError(f"expected {text!r} in:\n{cost.output}")
    return cost
