"""The longest searches in Chromium: `python -m tests.benchmarks.page_solver`.

The search is timed with and without the CPU throttle, which shows that the throttle reaches it.
"""

import tempfile

from tests.browser.solver.page import LONG_SEARCH, load_solver
from tests.support.chromium import chromium
from tests.support.server import Site

ROUNDS = 3

SPEND_HINT_BUDGET = """async (game) => {
  const frames = [];
  let nodes;
  const onFrame = () => nodes || (frames.push(performance.now()), requestAnimationFrame(onFrame));
  onFrame();
  ({ nodes } = await solver.findLine(positionOf(game)));
  frames.push(performance.now());
  const gaps = frames.slice(1).map((time, at) => time - frames[at]).sort((a, b) => a - b);
  return [frames.at(-1) - frames[0], nodes, gaps[gaps.length >> 1], gaps.at(-1)];
}"""

START_LARGEST_SEARCH = """(game) => {
  const search = solver.findLine(positionOf(game), { nodes: Infinity });
  search.then(({ nodes }) => (window.spent = nodes));
}"""


def busy_ms(devtools):
    """The page thread's processor time, which other work on the machine does not add to."""
    metrics = devtools.send("Performance.getMetrics")["metrics"]
    return next(1000 * metric["value"] for metric in metrics if metric["name"] == "TaskDuration")


def time_hint_budget(page, devtools, throttle):
    rounds = []
    for _ in range(ROUNDS):
        load_solver(page)
        page.evaluate("solver.warmUp()")
        before = busy_ms(devtools)
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": throttle})
        rounds.append([*page.evaluate(SPEND_HINT_BUDGET, LONG_SEARCH), busy_ms(devtools) - before])
        devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    ms, nodes, usual_gap, longest_gap, busy = sorted(rounds)[ROUNDS // 2]
    print(
        f"Throttle {throttle}: {nodes:,} nodes in {ms:.0f} ms ({busy:.0f} ms of processor time); "
        f"between frames, median {usual_gap:.0f} ms and at most {longest_gap:.0f} ms"
    )


def measure_memory(page, devtools):
    def in_use():
        usage = devtools.send("Runtime.getHeapUsage")
        return usage["usedSize"] + usage["backingStorageSize"]

    load_solver(page)
    devtools.send("HeapProfiler.collectGarbage")
    peak = before = in_use()
    page.evaluate(START_LARGEST_SEARCH, LONG_SEARCH)
    while not (nodes := page.evaluate("window.spent")):
        peak = max(peak, in_use())
    print(f"The largest search, {nodes:,} nodes: {(peak - before) / 1e6:.0f} MB (target 64)")


def main():
    with tempfile.TemporaryDirectory() as folder, Site(folder) as site, chromium() as browser:
        page = browser.new_page(base_url=site.url, service_workers="block")
        devtools = page.context.new_cdp_session(page)
        devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        for throttle in (1, 4):
            time_hint_budget(page, devtools, throttle)
        measure_memory(page, devtools)


if __name__ == "__main__":
    main()
