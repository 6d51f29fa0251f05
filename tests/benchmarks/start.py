"""How long `serve` takes to listen, beside the last release: `python -m tests.benchmarks.start`.

An upgrade here is the same site started after a change to one of the table's modules.
"""

import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from tests.support.released import RELEASE, unpack_release
from tests.support.server import ON_SQLITE, ROOT, Site

ROUNDS = 3
MOST_FIRST_OVER_SECOND = 2
STARTS = ("first", "second", "upgrade")


def seconds_to_start(site):
    """By the clock, and of processor time."""
    began = time.monotonic()
    site.start()
    seconds = time.monotonic() - began, sum(psutil.Process(site.process.pid).cpu_times()[:4])
    site.stop()
    return seconds


def one_round(source, data_dir):
    env = ON_SQLITE | {"SOLITAIRE_STATIC_CACHE": ""}
    site = Site(data_dir, env, fresh=True, command=[sys.executable, "manage.py"], cwd=source)
    first, second = seconds_to_start(site), seconds_to_start(site)
    with (source / "static/rules/cards.js").open("a") as module:
        module.write(f"\nexport const CHANGED_{time.time_ns()} = 1;\n")
    return first, second, seconds_to_start(site)


def main():
    with tempfile.TemporaryDirectory() as scratch:
        sources = {"today": Path(scratch, "today"), RELEASE: Path(scratch, RELEASE)}
        left_out = shutil.ignore_patterns(".*", "node_modules", "tests")
        shutil.copytree(ROOT, sources["today"], ignore=left_out)
        unpack_release(sources[RELEASE])
        rounds = {name: [] for name in sources}
        for source in sources.values():
            subprocess.run([sys.executable, "-m", "compileall", "-q", source], check=True)
        for number in range(ROUNDS):
            for name, source in sources.items():
                rounds[name].append(one_round(source, Path(scratch, f"{name}-{number}")))
    ratios = {}
    for name, times in rounds.items():
        for at, kind in enumerate(("clock", "processor")):
            medians = [statistics.median(each[start][at] for each in times) for start in range(3)]
            ratios[name, kind] = medians[0] / medians[1]
            shown = ", ".join(f"{s} {m:.1f} s" for s, m in zip(STARTS, medians, strict=True))
            print(f"{name}, {kind}: {shown}; first over second {ratios[name, kind]:.2f}")
    return ratios["today", "clock"] > MOST_FIRST_OVER_SECOND


if __name__ == "__main__":
    sys.exit(main())
