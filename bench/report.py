"""Measures speed beside each peer, growth and limits, and prints a Markdown table."""

import argparse
import os
import re
import sys
import tempfile
from pathlib import Path

import catching
import growth
import limits
import speed
from measuring import Bench

PARTS = {
    "perft": speed.perft,
    "replay": speed.replay,
    "serve": speed.serve,
    "sessions": speed.sessions,
    "verify": speed.verify,
    "check": speed.check,
    "programs": speed.programs,
    "npm": speed.npm_package,
    "catching": catching.bytes_until_caught,
    "reuse": catching.reuse_of_events,
    "requests": growth.requests,
    "dumps": growth.dumps,
    "cases": growth.cases,
    "limits": limits.refusals,
}


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="bench/run", description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)} (default: all)")
    parser.add_argument("--recorded", type=Path, metavar="DIR", help="time serve on DIR/session.jsonl.xz, not on generated requests")
    parser.add_argument("--large", action="store_true", help="add a dump of 2 million events (1.2 GB of temporary disk)")
    parser.add_argument("--build", type=Path, required=True, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    for part in set(arguments.parts) - set(PARTS):
        parser.error(f"there is no part {part!r}")
    if arguments.recorded and not (arguments.recorded / "session.jsonl.xz").is_file():
        parser.error(f"there is no session.jsonl.xz in {arguments.recorded}")
    return arguments


def main() -> int:
    arguments = parse_arguments()
    processor = re.search(r"model name\s*: (.*)", Path("/proc/cpuinfo").read_text())
    print(f"{processor[1] if processor else os.uname().machine}, {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f}\n")
    print("| Work | Figure | Beside | Result | Target | |\n|---|---|---|---|---|---|")
    missed = 0
    with tempfile.TemporaryDirectory(prefix="sanki-bench-") as scratch:
        bench = Bench(arguments.build.resolve(), Path(scratch), arguments.recorded, arguments.large)
        for part in arguments.parts or PARTS:
            for row in PARTS[part](bench):
                verdict = {True: "met", False: "**missed**", None: ""}[row.met]
                print(f"| {row.work} | {row.figure} | {row.beside} | {row.result} | {row.target} | {verdict} |", flush=True)
                missed += row.met is False
    return 1 if missed else 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (RuntimeError, OSError) as error:
        print(f"bench/run: {error}", file=sys.stderr)
        sys.exit(2)
