#!/usr/bin/env python3
"""Puts small faults into a copy of the core, one at a time, and reports those that no test notices."""

import argparse
import filecmp
import os
import random
import re
import resource
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator, Optional

ROOT = Path(__file__).resolve().parents[2]
FOLDERS = ("collision", "move", "controller", "motor", "characters")
# The quickest first.
SUITES = ("api", "released", "terrain", "walking", "moving", "motor", "characters", "recipes", "scenario", "route", "allocation", "property")
SECONDS_PER_SUITE = "120"
# A fault can make a list grow without end.
BYTES_PER_PROCESS = 4 << 30

SWAPS = {
    " < ": " >= ", " > ": " <= ", " <= ": " > ", " >= ": " < ", " == ": " != ", " != ": " == ",
    " && ": " || ", " || ": " && ", " + ": " - ", " - ": " + ", " * ": " / ", " / ": " * ",
    " += ": " -= ", " -= ": " += ", "std::min(": "std::max(", "std::max(": "std::min(",
    "true;": "false;", "false;": "true;", "(!": "(", " !is": " is", "std::abs(": "(",
}
# An assignment, a call or a short `if`, on one line.
STATEMENT = re.compile(r"\s+(if \(.*\) \S.*|[\w.>*-]+ [-+|]?= .*|[\w.:>-]+\(.*\));")


@dataclass(frozen=True)
class Fault:
    file: Path
    line: int
    before: str
    after: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line + 1}\n  - {self.before.strip()}\n  + {self.after.strip()}"


def changes_to(code: str) -> Iterator[str]:
    for old, new in SWAPS.items():
        for match in re.finditer(re.escape(old), code):
            if code.count('"', 0, match.start()) % 2 == 0:
                yield code[: match.start()] + new + code[match.end() :]
    if STATEMENT.fullmatch(code) and code.count("(") == code.count(")"):
        yield ";"


def all_faults() -> list[Fault]:
    faults = []
    for file in sorted(file for folder in FOLDERS for file in (ROOT / "src" / folder).glob("*pp")):
        for number, line in enumerate(file.read_text().splitlines()):
            code = line.split("//")[0].rstrip()
            if not code.startswith("#") and "static_assert" not in code:
                faults += [Fault(file.relative_to(ROOT), number, code, after) for after in changes_to(code)]
    return faults


def succeeds(command: list[str]) -> bool:
    return subprocess.run(command, capture_output=True, env={**os.environ, "GTEST_FAIL_FAST": "1"}).returncode == 0


class Copy:
    """The project with its library shared, so that few faults rebuild a test."""

    def __init__(self, folder: Path) -> None:
        self.source = folder / "source"
        self.build = folder / "build"
        for name in subprocess.check_output(["git", "ls-files"], cwd=ROOT, text=True).splitlines():
            target = self.source / name
            if not target.exists() or not filecmp.cmp(ROOT / name, target, shallow=False):
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(ROOT / name, target)
        subprocess.run(["cmake", "-S", self.source, "-B", self.build, "-GNinja", "-DBUILD_SHARED_LIBS=ON",
                        "-DCMAKE_CXX_FLAGS=-O1", "-DFOOTHOLD_BUILD_TOOLS=OFF", "-DCMAKE_UNITY_BUILD=OFF"],
                       check=True, stdout=subprocess.DEVNULL)
        if not self.build_tests() or self.failing_suite():
            sys.exit("The tests must build and pass before any fault is put in.")

    def compiles(self, *targets: str) -> bool:
        return succeeds(["cmake", "--build", str(self.build), "-j", str(os.cpu_count()), "--target", *targets])

    def build_tests(self) -> bool:
        return self.compiles(*(f"{suite}_test" for suite in SUITES))

    def failing_suite(self, likeliest: str = "") -> Optional[str]:
        for suite in sorted(SUITES, key=lambda suite: suite != likeliest):
            if not succeeds(["ctest", "--test-dir", str(self.build), "-R", f"^{suite}$", "--no-tests=error", "--timeout", SECONDS_PER_SUITE]):
                return suite
        return None

    def is_caught(self, fault: Fault) -> Optional[bool]:
        """None if it does not compile, and so is no fault."""
        file = self.source / fault.file
        original = file.read_text()
        lines = original.splitlines()
        lines[fault.line] = fault.after
        try:
            file.write_text("\n".join(lines) + "\n")
            if not self.compiles("foothold"):
                return None
            if self.failing_suite(fault.file.parent.name):
                return True
            # A test that includes the header has its own copy of the code.
            return file.suffix == ".hpp" and self.fails_when_rebuilt(file, original)
        finally:
            file.write_text(original)

    def fails_when_rebuilt(self, header: Path, original: str) -> bool:
        self.build_tests()
        fails = self.failing_suite() is not None
        header.write_text(original)
        self.build_tests()
        return fails


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("count", type=int, nargs="?", default=100, help="how many faults (default: 100)")
    parser.add_argument("seed", type=int, nargs="?", default=1, help="which ones (default: 1)")
    arguments = parser.parse_args()
    if arguments.count < 1:
        parser.error("count must be 1 or more")
    resource.setrlimit(resource.RLIMIT_AS, (BYTES_PER_PROCESS, BYTES_PER_PROCESS))
    faults = all_faults()
    random.Random(arguments.seed).shuffle(faults)
    copy = Copy(ROOT / "build" / "mutation")

    tried = caught = 0
    for fault in faults:
        verdict = copy.is_caught(fault)
        if verdict is None:
            continue
        tried += 1
        caught += verdict
        if not verdict:
            print(f"Fault {tried} survived: {fault}", flush=True)
        if tried == arguments.count:
            break
    print(f"{caught} of {tried} faults were caught (seed {arguments.seed}, of {len(faults)} possible)")
    return 0 if 10 * caught >= 9 * tried else 1


if __name__ == "__main__":
    sys.exit(main())
