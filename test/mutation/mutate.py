#!/usr/bin/env python3
"""Puts small faults into a copy of the libraries, one at a time, and reports those that no test notices."""

import argparse
import filecmp
import os
import random
import re
import resource
import shutil
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Iterator, Optional

ROOT = Path(__file__).resolve().parents[2]
# The quickest first.
SUITES = ("api", "released", "recipes", "kernel", "navigation", "walking", "terrain", "moving", "mass", "allocation",
          "threads", "scenario", "characters", "abilities", "motor", "saving", "route", "property")
# Each folder, with the suites to run for a fault in it: the likeliest to notice first, and none that cannot reach it.
FOLDERS = {
    "collision": ("kernel", "terrain", "moving", *SUITES),
    "move": ("kernel", "terrain", "moving", *SUITES),
    "controller": ("api", "mass", *SUITES),
    "motor": ("abilities", "motor", *SUITES),
    "characters": ("characters", "mass", *SUITES),
    "text": ("api", "released", "saving", "scenario", "abilities", "characters", "route"),
    "navigation": ("navigation", "route", "recipes", "allocation", "abilities"),
    "level": ("level",),
}
# These call inline functions of the libraries, so they must be built again to meet a fault in a header.
SUITES_OF_INTERNALS = ("api", "kernel", "navigation")
# As in the `asan` preset, each index and each use of an optional is checked.
FLAGS = "-O1 -D_GLIBCXX_ASSERTIONS -DFOOTHOLD_CHECKED"
SECONDS_PER_SUITE = 60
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
    for file in sorted(file for folder in FOLDERS for file in (ROOT / "src" / folder).rglob("*pp")):
        for number, line in enumerate(file.read_text().splitlines()):
            code = line.split("//")[0].rstrip()
            if not code.startswith("#") and "static_assert" not in code:
                faults += [Fault(file.relative_to(ROOT), number, code, after) for after in changes_to(code)]
    return faults


def succeeds(command: list[str], library: Optional[Path] = None, seconds: Optional[int] = None) -> bool:
    settings = {"GTEST_FAIL_FAST": "1", "LD_LIBRARY_PATH": str(library or "")}
    try:
        return subprocess.run(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL, timeout=seconds,
                              env={**os.environ, **settings}).returncode == 0
    except subprocess.TimeoutExpired:
        return False


class Copy:
    """The project with its core as a shared library, so that a fault in that rebuilds no test."""

    def __init__(self, folder: Path, targets: list[str]) -> None:
        self.source = folder / "source"
        self.build = folder / "build"
        for name in subprocess.check_output(["git", "ls-files"], cwd=ROOT, text=True).splitlines():
            target = self.source / name
            if not target.exists() or not filecmp.cmp(ROOT / name, target, shallow=False):
                target.parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(ROOT / name, target)
        subprocess.run(["cmake", "-S", self.source, "-B", self.build, "-GNinja", "-DBUILD_SHARED_LIBS=ON",
                        f"-DCMAKE_CXX_FLAGS={FLAGS}", "-DFOOTHOLD_BUILD_TOOLS=OFF", "-DFOOTHOLD_BUILD_LEVEL=ON",
                        "-DFOOTHOLD_EXPORT_INTERNALS=ON", "-DCMAKE_UNITY_BUILD=ON"], check=True, stdout=subprocess.DEVNULL)
        if not self.compiles(*targets):
            sys.exit("The tests must build before any fault is put in.")
        self.sound_code = {self.code_of("core"), self.code_of("level")}

    def code_of(self, folder: str) -> bytes:
        return (self.build / "src" / ("level/libfoothold_level.a" if folder == "level" else "libfoothold.so")).read_bytes()

    def compiles(self, *targets: str) -> bool:
        return succeeds(["cmake", "--build", str(self.build), "-j", str(os.cpu_count()), "--target", *targets])

    def passes(self, suite: str, tests: "Copy") -> bool:
        """Runs a suite that `tests` has built, on this copy's core."""
        return succeeds([str(tests.build / "test" / ("recipes" if suite == "recipes" else "") / f"{suite}_test")],
                        self.build / "src", SECONDS_PER_SUITE)

    def is_caught(self, fault: Fault, tests: "Copy") -> Optional[bool]:
        """None if it is no fault: it does not compile, or compiles to the same code."""
        file = self.source / fault.file
        original = file.read_text()
        lines = original.splitlines()
        lines[fault.line] = fault.after
        folder = fault.file.parts[1]
        try:
            file.write_text("\n".join(lines) + "\n")
            # foothold::level is static, and nothing else uses it.
            if not self.compiles("level_test" if folder == "level" else "foothold"):
                return None
            if self.code_of(folder) in self.sound_code:
                return None
            if folder == "level":
                return not self.passes("level", self)
            if not all(self.passes(suite, tests) for suite in dict.fromkeys(FOLDERS[folder])):
                return True
            return fault.file.suffix == ".hpp" and not all(
                self.compiles(f"{suite}_test") and self.passes(suite, self) for suite in SUITES_OF_INTERNALS)
        finally:
            file.write_text(original)


class Trial:
    """Hands out faults to the threads until enough of them have compiled."""

    def __init__(self, faults: list[Fault], count: int) -> None:
        self.faults = iter(faults)
        self.places = threading.Semaphore(count)
        self.verdicts: list[bool] = []

    def run_in(self, folder: Path, tests: Copy) -> None:
        copy = Copy(folder, ["level_test"])
        if not copy.passes("level", copy):
            sys.exit("The tests must pass before any fault is put in.")
        while self.places.acquire(blocking=False):
            for fault in self.faults:
                verdict = copy.is_caught(fault, tests)
                if verdict is None:
                    continue
                self.verdicts.append(verdict)
                if not verdict:
                    print(f"Fault {len(self.verdicts)} survived: {fault}", flush=True)
                break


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
    folder = ROOT / "build" / "mutation"
    tests = Copy(folder / "tests", [f"{suite}_test" for suite in (*SUITES, "level")])
    trial = Trial(faults, arguments.count)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        if not all(pool.map(lambda suite: tests.passes(suite, tests), SUITES)):
            sys.exit("The tests must pass before any fault is put in.")
        list(pool.map(lambda core: trial.run_in(folder / str(core), tests), range(os.cpu_count() or 1)))
    caught, tried = sum(trial.verdicts), len(trial.verdicts)
    print(f"{caught} of {tried} faults were caught (seed {arguments.seed}, of {len(faults)} possible)")
    return 0 if 100 * caught >= 95 * tried else 1


if __name__ == "__main__":
    sys.exit(main())
