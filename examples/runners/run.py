#!/usr/bin/env python3
# SPDX-License-Identifier: Apache-2.0
"""Checks a program that answers one JSON request a line against the Sanki conformance vectors."""

from __future__ import annotations

import argparse
import contextlib
import fnmatch
import hashlib
import json
import queue
import re
import subprocess
import sys
import threading
import time
from collections import Counter
from pathlib import Path
from typing import IO, Any, Dict, NamedTuple, NoReturn

Vector = Dict[str, Any]
LEVELS = ["required", "abi", "advisory"]
SHOWN = 10  # of failures, and of warnings
MOST_LINE_BYTES = 12 << 20
MOST_BREAKDOWNS = 30  # at a level that only warns, before the rest of it is skipped; a timeout counts as ten
UNSUPPORTED = '{"error":{"code":"unsupported_op"}}'


class Breakdown(Exception):
    """The program crashed, hung or broke the line protocol."""

    def __init__(self, cause: str, weight: int = 1) -> None:
        super().__init__(cause)
        self.weight = weight


class Answer(NamedTuple):
    text: str
    comparable: str  # in canonical form, an error having its code alone
    is_canonical: bool


def canonical(value: Any) -> str:
    return json.dumps(value, sort_keys=True, separators=(",", ":"), ensure_ascii=False)


def read_answer(line: bytes) -> Answer:
    if not line:
        return Answer("", "", True)
    repeats = False

    def read_object(members: list[tuple[str, Any]]) -> dict[str, Any]:
        nonlocal repeats
        repeats |= len(dict(members)) < len(members)
        return dict(members)

    def read_float(text: str) -> float:
        return int(float(text)) if float(text) % 1 == 0 else float(text)

    try:
        text = line.decode()
        value = json.loads(text, object_pairs_hook=read_object, parse_float=read_float, parse_constant=int)
        is_canonical = canonical(value).encode() == line
    except (ValueError, RecursionError):
        value = None
    if not isinstance(value, dict):
        raise Breakdown(f"the program wrote a line that is not a JSON object: {line[:120]!r}")
    if list(value) == ["error"] and isinstance(value["error"], dict):
        value = {"error": {"code": value["error"].get("code")}}
    # An object that has a member twice has no one value, so it equals nothing.
    return Answer(text, text if repeats else canonical(value), is_canonical)


class Process:
    """One run of the program under test. Pipes have no timeout on every system, so threads wait on them."""

    def __init__(self, command: list[str]) -> None:
        self.child = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.has_answered = False
        self.requests: queue.SimpleQueue[bytes | None] = queue.SimpleQueue()
        self.output: queue.Queue[bytes] = queue.Queue(maxsize=64)
        threading.Thread(target=self.write, args=(self.child.stdin,), daemon=True).start()
        threading.Thread(target=self.read, args=(self.child.stdout,), daemon=True).start()

    def write(self, pipe: IO[bytes]) -> None:
        with contextlib.suppress(OSError), pipe:
            for request in iter(self.requests.get, None):
                pipe.write(request)
                pipe.flush()

    def read(self, pipe: Any) -> None:
        while chunk := pipe.raw.read(65536):
            self.output.put(chunk)
        self.output.put(b"")

    def exchange(self, request: str, timeout: float) -> bytes:
        """The line that comes back, without its LF or CRLF."""
        if not self.output.empty():
            self.refuse(self.output.get())
        self.requests.put(request.encode() + b"\n")
        deadline, line, chunk = time.monotonic() + timeout, bytearray(), b""
        while b"\n" not in chunk:
            try:
                chunk = self.output.get(timeout=max(0, deadline - time.monotonic()))
            except queue.Empty:
                hint = "" if self.has_answered else "; a slow start needs --start-timeout"
                raise Breakdown(f"no answer in {timeout:g} s (is stdout flushed after each line?){hint}", 10) from None
            if not chunk:
                self.refuse(b"")
            line += chunk
            if len(line) > MOST_LINE_BYTES:
                raise Breakdown("the program wrote 12 MiB without ending its line")
        if line.index(b"\n") < len(line) - 1:
            self.refuse(bytes(line))
        self.has_answered = True
        return bytes(line[: -2 if line.endswith(b"\r\n") else -1])

    @staticmethod
    def refuse(output: bytes) -> NoReturn:
        if not output:
            raise Breakdown("the program ended without answering with a whole line")
        hint = " (the banner of `npm run`, which --silent leaves out)" if output.lstrip().startswith(b"> ") else ""
        raise Breakdown(f"the program wrote a surplus line: {output[:120]!r}{hint}")

    def finish(self) -> None:
        """Ends its input. Anything more that it writes is a surplus line."""
        self.requests.put(None)
        with contextlib.suppress(queue.Empty):
            if output := self.output.get(timeout=2):
                self.refuse(output)

    def stop(self) -> None:
        self.requests.put(None)
        self.child.kill()


def as_line(request: Any) -> str | None:
    """None for what a line cannot carry. Some readers end a line at U+0085, U+2028 and U+2029, so those are escaped."""
    text = request if isinstance(request, str) else json.dumps(request, separators=(",", ":"), ensure_ascii=False)
    if request is None or re.search("[\r\n]|\\\\[\x85\u2028\u2029]", text.replace("\\\\", "")):
        return None
    return re.sub("[\x85\u2028\u2029]", lambda found: f"\\u{ord(found[0]):04x}", text)


def lines_of(vector: Vector) -> list[Any]:
    """The earlier requests, if it has any, and then its own."""
    return [as_line(one) for one in [*vector.get("history", []), vector.get("request", vector.get("request_text"))]]


def operation(request: str) -> str:
    found = re.search(r'"op"\s*:\s*"(\w+)"', request)
    return found[1] if found else ""


def is_plain(vector: Vector) -> bool:
    """Whether it is a valid request, which may serve to ask whether its operation is supported."""
    return "request" in vector and "error" not in vector.get("response", {})


def is_right(vector: Vector, answer: Answer) -> bool:
    if "response" in vector:
        return answer.comparable == canonical(vector["response"])
    return hashlib.sha256(answer.comparable.encode()).hexdigest() == vector["response_sha256"]


def share_of(covered: set[str], whole: set[str], plural: str) -> str:
    covered = covered & whole
    if covered in (whole, set()):
        return f"{'all' if covered == whole else 'none of the'} {len(whole)} {plural}"
    return f"only {len(covered)} of {len(whole)} {plural} ({', '.join(sorted(covered))})"


def fingerprint_of(comparable: str) -> str:
    return hashlib.sha256(comparable.encode()).hexdigest()[:8]


class Run:
    """The vectors against one program, which is started again after each breakdown."""

    def __init__(self, options: argparse.Namespace, known: set[str]) -> None:
        self.options, self.known = options, known
        self.listed = known | {re.sub(r"@([0-9a-f]{8}|breakdown)$", "", entry) for entry in known}
        self.process: Process | None = Process(options.command)
        self.tally: Counter[str] = Counter()
        self.breakdowns: Counter[str] = Counter()
        self.objections: list[str] = []
        self.operations: set[str] = set()
        self.pairings: set[str] = set()
        self.passed_required = self.noted_spelling = self.is_over = False

    def ask(self, lines: list[str]) -> Answer:
        process = self.process = self.process or Process(self.options.command)
        for line in lines:
            timeout = self.options.timeout if process.has_answered else self.options.start_timeout
            answer = read_answer(process.exchange(line, timeout))
        return answer

    def record_failure(self, vector: Vector, request: str, actual: str, fingerprint: str = "") -> str:
        binds = self.options.strict or vector["level"] == "required"
        is_known = vector["id"] in self.known or f"{vector['id']}@{fingerprint}" in self.known
        outcome = "known" if is_known else "failed" if binds else "warned"
        self.tally[outcome] += 1
        if outcome != "known" and self.tally[outcome] <= SHOWN:
            expected = canonical(vector["response"]) if "response" in vector else vector.get("response_sha256", "")
            print(f"{outcome.upper()} {vector['id']} ({', '.join(vector['rules'])})")
            facts = {"note": vector["note"], "request": request, "expected": expected, "actual": actual}
            for label, text in facts.items():
                plain = re.sub(r"[^ -~]", lambda found: f"\\u{ord(found[0]):04x}", text[:2000])
                if text:
                    print(f"  {label:9}{plain}{'...' if len(text) > 2000 else ''}")
        return outcome

    def record_breakdown(self, vector: Vector, request: str, breakdown: Breakdown) -> None:
        self.stop()
        outcome = self.record_failure(vector, request, str(breakdown), "breakdown")
        self.is_over = outcome == "failed"
        if outcome == "warned":
            self.breakdowns[vector["level"]] += breakdown.weight

    def unsupported_operations(self, vectors: list[Vector]) -> set[str]:
        """Support is settled once for each operation, by its shortest request that is no error."""
        probes: dict[str, tuple[int, int, str]] = {}
        for vector in vectors:
            if is_plain(vector):
                line = as_line(vector["request"]) or ""
                probe = LEVELS.index(vector["level"]), len(line), line
                probes[vector["request"]["op"]] = min(probes.get(vector["request"]["op"], probe), probe)
        unsupported = set()
        for op, (level, _, line) in sorted(probes.items(), key=lambda item: item[1]):
            is_required = any(fnmatch.fnmatchcase(op, glob) for glob in self.options.require)
            check = {"id": f"support/{op}", "rules": ["ABI-1"], "level": LEVELS[0 if is_required else level], "note": ""}
            try:
                if not self.is_over and self.ask([line]).comparable == UNSUPPORTED:
                    unsupported.add(op)
                    if is_required:
                        self.record_failure(check, line, f"--require names {op}, which is not supported", fingerprint_of(UNSUPPORTED))
            except Breakdown as breakdown:
                self.record_breakdown(check, line, breakdown)
        return unsupported

    def check_vector(self, vector: Vector, lines: list[str]) -> None:
        try:
            answer = self.ask(lines)
        except Breakdown as breakdown:
            return self.record_breakdown(vector, lines[-1], breakdown)
        if not is_right(vector, answer):
            self.record_failure(vector, lines[-1], answer.text or "(no answer)", fingerprint_of(answer.comparable))
            return
        self.tally["passed"] += 1
        self.passed_required |= vector["level"] == "required"
        if "error" not in vector.get("response", {}):
            self.operations.add(operation(lines[-1]))
            self.pairings.add(vector.get("pairing", ""))
        if vector["id"] in self.listed:
            self.objections.append(f"the known failure {vector['id']} passed")
        if not answer.is_canonical and not self.noted_spelling and "abi" in self.options.level:
            self.noted_spelling = True
            note = "The value is right, but its bytes are not in canonical form."
            spelling = {"id": "protocol/canonical-bytes", "rules": ["ABI-6"], "level": "abi", "note": note}
            self.record_failure({**vector, **spelling}, lines[-1], answer.text)

    def check(self, vectors: list[Vector]) -> None:
        unsupported = self.unsupported_operations(vectors)
        for vector in vectors:
            if self.is_over or self.options.match not in vector["id"] or vector["level"] not in self.options.level:
                continue
            lines = lines_of(vector)
            if None in lines or operation(lines[-1]) in unsupported or self.breakdowns[vector["level"]] >= MOST_BREAKDOWNS:
                self.tally["skipped"] += 1
            else:
                self.check_vector(vector, lines)
        try:
            if self.process:
                self.process.finish()
        except Breakdown as breakdown:
            ending = {"id": "protocol/end-of-input", "rules": ["ABI-1"], "level": "required", "note": ""}
            self.record_breakdown(ending, "", breakdown)
        if unsupported:
            print("unsupported:", ", ".join(sorted(unsupported)))

    def conclude(self, operations: set[str], pairings: set[str]) -> bool:
        known = ["known"] if self.tally["known"] else []
        print(", ".join(f"{self.tally[kind]} {kind}" for kind in ["passed", "failed", "warned", *known, "skipped"]))
        if self.tally["failed"]:
            self.objections.insert(0, f"{self.tally['failed']} failed")
        if not self.passed_required and not self.is_over:
            self.objections.append("no required vector passed")
        covers = f"{share_of(self.operations, operations, 'operations')} and {share_of(self.pairings, pairings, 'pairings')}"
        print(f"FAILED: {'; '.join(self.objections[:SHOWN])}" if self.objections else f"PASSED: covers {covers}", flush=True)
        return not self.objections

    def stop(self) -> None:
        if self.process:
            self.process.stop()
        self.process = None


def read_known_failures(path: Path | None) -> set[str]:
    lines = re.split("[\r\n]", path.read_text(encoding="utf-8-sig", errors="replace")) if path else []
    entries = {re.sub(r"(^|[ \t])#.*", "", line).strip() for line in lines}
    if any(re.search("[\0\ufffd]", entry) for entry in entries):
        raise ValueError(f"{path} is not in UTF-8")
    if rules := sorted(entry for entry in entries if re.fullmatch("[A-Z][A-Z0-9]*-[0-9]+", entry)):
        print(f"only `sanki check` accepts failures by rule, so these excuse nothing: {', '.join(rules)}")
    return entries


def read_options() -> argparse.Namespace:
    here = Path(__file__).resolve().parent
    places = [here, here.parent / "vectors", here.parent.parent / "vectors"]
    listed: dict[str, Any] = {"action": "extend", "type": lambda text: text.split(","), "default": []}
    parser = argparse.ArgumentParser(description=__doc__, usage="%(prog)s [options] -- COMMAND...")
    parser.add_argument("--vectors", type=Path, default=next((p for p in places if (p / "manifest.json").exists()), here))
    parser.add_argument("--pairing", **listed, help="such as chess/chess; may be repeated")
    parser.add_argument("--level", **listed, help="only these levels: required, abi, advisory")
    parser.add_argument("--match", default="", help="only the vectors whose id contains this")
    parser.add_argument("--strict", action="store_true", help="a warning fails the run too")
    parser.add_argument("--require", **listed, help="operations that must be supported; '*' is all")
    parser.add_argument("--known-failures", type=Path, help="a file of ids, one a line, whose failures are accepted")
    parser.add_argument("--timeout", type=float, default=10, help="seconds for one answer")
    parser.add_argument("--start-timeout", type=float, help="seconds for the first answer")
    parser.add_argument("command", nargs="*")
    # Some versions of argparse would drop a second `--`.
    words = sys.argv[1:]
    dashes = words.index("--") if "--" in words else len(words)
    options = parser.parse_args(words[:dashes])
    options.command += words[dashes + 1 :]
    options.level = options.level or LEVELS
    if options.start_timeout is None:
        options.start_timeout = max(30, 6 * options.timeout)
    if not options.command:
        parser.error("there is no command after --")
    if not (0 < options.timeout < 1e6 and 0 < options.start_timeout < 1e6):
        parser.error("a timeout must be a positive number of seconds")
    return options


def check_program(options: argparse.Namespace) -> bool:
    manifest = json.loads((options.vectors / "manifest.json").read_bytes())
    if manifest["format"] != 1:
        raise ValueError(f"this runner reads format 1, not {manifest['format']}")
    topics = {name: file for name, file in manifest["files"].items() if "topic" in file}
    chosen = set(options.pairing)
    vectors = [
        vector
        for name, file in topics.items()
        if not chosen or chosen.intersection(file.get("pairings", chosen))
        for vector in json.loads((options.vectors / name).read_bytes())["vectors"]
        if not chosen or "pairing" not in vector or vector["pairing"] in chosen
    ]
    vectors.sort(key=lambda vector: vector["level"] != "required")
    for pairing in chosen - {vector.get("pairing") for vector in vectors}:
        raise ValueError(f"no vector has the pairing {pairing}")
    for level in set(options.level) - set(LEVELS):
        raise ValueError(f"there is no level {level}")
    for glob in options.require:
        if not any(fnmatch.fnmatchcase(vector["request"]["op"], glob) for vector in vectors if is_plain(vector)):
            raise ValueError(f"--require {glob} matches no operation")

    run = Run(options, read_known_failures(options.known_failures))
    try:
        run.check(vectors)
    finally:
        run.stop()
    # A file that is for no pairing at all is another game's.
    operations = {op for file in topics.values() if file.get("pairings") != [] for op in file.get("operations", [])}
    pairings = {pairing for file in topics.values() for pairing in file.get("pairings", [])}
    return run.conclude(operations, pairings)


def main() -> int:
    try:
        passed = check_program(read_options())
        sys.stdout.flush()
        return 0 if passed else 1
    except (OSError, ValueError, KeyError) as error:
        print(f"cannot run: {error}", file=sys.stderr)
        # Otherwise Python would write what is left as it exits, and change the status if it cannot.
        with contextlib.suppress(OSError):
            sys.stdout.close()
        return 2


if __name__ == "__main__":
    sys.exit(main())
