#!/usr/bin/env python3
"""Turns golden vectors into fuzz inputs, for `scripts/fuzz --merge` to choose from.

usage: fuzz/seeds.py VECTORS-FOLDER CORPUS-FOLDER
"""
import base64
import hashlib
import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

LONGEST_SEED = 8192
SASHITE_RULES = "000006e9da2118b7fdcdb87e13f0e30b1120676957b0b5ca9932e7b4756f9322"
Seed = tuple[str, bytes]


def utf8(text: str) -> bytes:
    return text.encode(errors="surrogatepass")


def compact(value: Any) -> bytes:
    return utf8(json.dumps(value, separators=(",", ":"), ensure_ascii=False))


def clock_input(request: dict[str, Any]) -> bytes:
    numbers = []
    for duration, *extras in request["time_control"]:
        numbers += [duration, *(0 if extra is None else extra + 1 for extra in extras)]
    numbers += [*(request["clock"][name] for name in ("period", "plies_in_period", "remaining")), request["elapsed"]]
    spelled = (bytes([n]) if n < 200 else b"\xff" + n.to_bytes(6, "little") for n in numbers)
    return bytes([len(request["time_control"])]) + b"".join(spelled)


def bag_script(request: dict[str, Any]) -> bytes:
    """The notation of suite/fuzzing/bag_input.hpp."""
    events = {event["id"]: event for event in map(json.loads, request["events"])}
    keys = [event["pubkey"] for event in events.values()]
    keys += [tag[1] for event in events.values() for tag in event["tags"] if len(tag) > 1 and tag[0] == "p"]
    names = {key: f"@{number}" for number, key in enumerate(dict.fromkeys(keys)) if number < 8}
    names[SASHITE_RULES] = "#rules"
    lines = []

    def fields(tags: list[list[str]]) -> list[str]:
        return ["|".join(names.get(item, item) for item in tag) for tag in tags]

    def write(event: dict[str, Any]) -> None:
        """After the events that it names."""
        tags = list(event["tags"])
        for item in (item for tag in tags for item in tag):
            if item in events:
                write(events.pop(item))
        bits = 256 - int(event["id"], 16).bit_length()
        if tags and tags[-1][::2] in (["nonce", str(target)] for target in range(1, min(bits, 8) + 1)):
            tags[-1] = ["work", tags[-1][2]]
        names[event["id"]] = f"#{len(lines)}"
        head = f"{len(lines)}|{event['kind']}|{names[event['pubkey']][1:]}|{event['created_at']}"
        lines.append("\t".join([head, event["content"], *fields(tags)]))

    while events:
        write(events.pop(next(iter(events))))
    told = [[name, *request[name]] for name in ("accepted", "rules", "matchmakers") if request[name] != "all"]
    return utf8("\n".join([*lines, "\t".join(["told", "", *fields(told)])]))


def seeds_of(case: dict[str, Any]) -> Iterator[Seed]:
    yield "files", compact(case)
    if "request_base64" in case:
        yield "abi", base64.b64decode(case["request_base64"])
        return
    text = utf8(case["request_text"]) if "request_text" in case else compact(case["request"])
    yield "abi", text
    request = json.loads(text)
    if "position" in request:
        yield "feen", utf8(request["position"])
    if request["op"] == "apply":
        yield "move", utf8(request["position"] + "\n" + request["move"])
    if request["op"] == "clock":
        yield "clock", clock_input(request)
    if request["op"] == "validate_event":
        yield "event", utf8(request["text"])
    if request["op"] == "judge_events":
        yield "files", utf8("\n".join(request["events"]))
        yield "bag", bag_script(request)


def main(vectors: Path, corpus: Path) -> None:
    for path in sorted(vectors.glob("*.json")):
        cases = json.loads(path.read_bytes()).get("vectors")
        for case in cases if isinstance(cases, list) else []:
            try:
                for target, seed in seeds_of(case):
                    if len(seed) <= LONGEST_SEED:
                        (corpus / target).mkdir(parents=True, exist_ok=True)
                        (corpus / target / hashlib.sha1(seed).hexdigest()).write_bytes(seed)
            except (ValueError, KeyError, TypeError, AttributeError, OverflowError, RecursionError):
                continue  # A vector that is malformed on purpose seeds only the targets that take raw bytes.


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    main(Path(sys.argv[1]), Path(sys.argv[2]))
