#!/usr/bin/env python3
# SPDX-License-Identifier: Apache-2.0
"""Checks a program that answers one JSON request a line against the Sanki conformance vectors."""

from __future__ import annotations

import argparse
import contextlib
import hashlib
import json
import queue
import re
import subprocess
import sys
import threading
from collections import Counter
from pathlib import Path
from typing import Any, Dict

Vector = Dict[str, Any]
SHOWN = 10  # of failures, and of warnings


class Breakdown(Exception):
    """The program gave no answer."""


class Program:
    """The program under test, started again after each breakdown."""

    def __init__(self, command: list[str], timeout: float) -> None:
        self.command, self.timeout = command, timeout
        self.start()

    def start(self) -> None:
        self.process = subprocess.Popen(self.command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.requests: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self.answers: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        # Pipes have no timeout on every system, so a thread waits on them.
        threading.Thread(target=self.relay, args=(self.process, self.requests, self.answers), daemon=True).start()

    @staticmethod
    def relay(process: Any, requests: queue.SimpleQueue[bytes | None], answers: queue.SimpleQueue[bytes]) -> None:
        with contextlib.suppress(OSError), process.stdin:
            for request in iter(requests.get, None):
                process.stdin.write(request)
                process.stdin.flush()
                answers.put(process.stdout.readline())
        answers.put(b"")

    def ask(self, request: str) -> str:
        self.requests.put(request.encode() + b"\n")
        try:
            answer = self.answers.get(timeout=self.timeout)
            if answer:
                return answer.decode(errors="replace").strip()
            cause = "the program ended without answering"
        except queue.Empty:
            cause = f"no answer in {self.timeout:g} s (is stdout flushed after each line?)"
        self.stop()
        self.start()
        raise Breakdown(cause)

    def stop(self) -> None:
        self.requests.put(None)
        with contextlib.suppress(subprocess.TimeoutExpired):
            self.process.wait(1)
        self.process.kill()


def canonical(value: Any) -> str:
    return json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False)


def comparable(answer: str) -> str:
    """The answer in canonical form, an error having its code alone."""
    try:
        value = json.loads(answer, parse_float=lambda text: int(float(text)) if float(text).is_integer() else float(text))
    except (ValueError, RecursionError):
        return answer
    if isinstance(value, dict) and list(value) == ["error"] and isinstance(value["error"], dict):
        value = {"error": {"code": value["error"].get("code")}}
    return canonical(value)


def is_right(vector: Vector, answer: str) -> bool:
    if "response" in vector:
        return comparable(answer) == canonical(vector["response"])
    return hashlib.sha256(comparable(answer).encode(errors="replace")).hexdigest() == vector["response_sha256"]


def request_line(vector: Vector) -> str | None:
    """None for bytes that a line cannot carry."""
    if "request" in vector:
        return json.dumps(vector["request"], separators=(",", ":"), ensure_ascii=False)
    text = vector.get("request_text")
    return None if text is None or "\r" in text or "\n" in text else text


def operation(request: str) -> str:
    found = re.search(r'"op"\s*:\s*"(\w+)"', request)
    return found[1] if found else ""


def load(folder: Path) -> list[Vector]:
    manifest = json.loads((folder / "manifest.json").read_bytes())
    if manifest["format"] != 1:
        raise ValueError(f"this runner reads format 1, not {manifest['format']}")
    names = [name for name, file in manifest["files"].items() if "topic" in file]
    vectors = [vector for name in names for vector in json.loads((folder / name).read_bytes())["vectors"]]
    return sorted(vectors, key=lambda vector: vector["level"] != "required")


def unsupported_operations(program: Program, vectors: list[Vector]) -> set[str]:
    """Support is settled once for each operation, by its shortest request that is no error."""
    probes: dict[str, str] = {}
    for vector in vectors:
        if "request" in vector and "error" not in vector.get("response", {}) and vector["level"] != "advisory":
            op, request = vector["request"]["op"], request_line(vector) or ""
            probes[op] = min(probes.get(op, request), request, key=len)
    return {op for op, probe in probes.items() if comparable(program.ask(probe)) == '{"error":{"code":"unsupported_op"}}'}


def show(outcome: str, vector: Vector, request: str, answer: str) -> None:
    expected = canonical(vector["response"]) if "response" in vector else f"SHA-256 {vector['response_sha256']}"
    print(f"{outcome.upper()} {vector['id']} ({', '.join(vector['rules'])})")
    for label, text in ("note", vector["note"]), ("request", request), ("expected", expected), ("actual", answer):
        plain = re.sub(r"[^ -~]", lambda found: f"\\u{ord(found[0]):04x}", text[:2000])
        print(f"  {label:9}{plain}{'...' if len(text) > 2000 else ''}")


def check(program: Program, vectors: list[Vector], options: argparse.Namespace) -> bool:
    vectors = [v for v in vectors if not options.pairing or "pairing" not in v or v["pairing"] in options.pairing]
    unsupported = unsupported_operations(program, vectors)
    tally: Counter[str] = Counter()
    for vector in (vector for vector in vectors if options.match in vector["id"]):
        request = request_line(vector)
        if request is None or operation(request) in unsupported:
            tally["skipped"] += 1
            continue
        tally[vector["level"]] += 1
        try:
            answer, broke = program.ask(request), False
        except Breakdown as breakdown:
            answer, broke = str(breakdown), True
        binds = options.strict or vector["level"] == "required"
        outcome = "passed" if is_right(vector, answer) else "failed" if binds else "warned"
        tally[outcome] += 1
        if outcome != "passed" and (tally[outcome] <= SHOWN or broke):
            show(outcome, vector, request, answer)
        if broke and binds:
            break
    if unsupported:
        print("unsupported:", ", ".join(sorted(unsupported)))
    print(", ".join(f"{tally[outcome]} {outcome}" for outcome in ("passed", "failed", "warned", "skipped")))
    if not tally["required"]:
        print("FAILED: no required vector was checked")
    return tally["required"] > 0 and not tally["failed"]


def main() -> int:
    here = Path(__file__).resolve().parent
    places = [here, here.parent / "vectors", here.parent.parent / "vectors"]
    parser = argparse.ArgumentParser(description=__doc__, usage="%(prog)s [options] -- COMMAND...")
    parser.add_argument("--vectors", type=Path, default=next((p for p in places if (p / "manifest.json").exists()), here))
    parser.add_argument("--pairing", action="append", help="such as chess/chess; may be repeated")
    parser.add_argument("--match", default="", help="only the vectors whose id contains this")
    parser.add_argument("--strict", action="store_true", help="a warning fails the run too")
    parser.add_argument("--timeout", type=float, default=10, help="seconds for one answer")
    parser.add_argument("command", nargs="+")
    options = parser.parse_args()
    try:
        if not options.timeout > 0:
            raise ValueError("--timeout must be a positive number")
        vectors = load(options.vectors)
        for pairing in set(options.pairing or []) - {vector.get("pairing") for vector in vectors}:
            raise ValueError(f"no vector has the pairing {pairing}")
        program = Program(options.command, options.timeout)
    except (OSError, ValueError, KeyError) as error:
        print(f"cannot run: {error}", file=sys.stderr)
        return 2
    try:
        return 0 if check(program, vectors, options) else 1
    except Breakdown as breakdown:
        print(f"FAILED on a simple request: {breakdown}")
        return 1
    finally:
        program.stop()


if __name__ == "__main__":
    sys.exit(main())
