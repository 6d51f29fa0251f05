"""How quickly the page answers on a slow phone: `python -m tests.benchmarks.page_response`.

The page and the solver's worker are both slowed 4 times. Taps are judged against a bare page's.
"""

import argparse
import tempfile
from collections import defaultdict
from contextlib import ExitStack
from itertools import accumulate, chain
from pathlib import Path
from statistics import median

from tests.benchmarks.throttle import throttled, wait_ready
from tests.benchmarks.versions import CURRENT, add_release_option, sites_of
from tests.browser import player
from tests.browser.player import MOTION, PHONE, WIN
from tests.support.chromium import chromium
from tests.support.vectors import game_vector

DEVICE = PHONE | MOTION | {"service_workers": "block"}
PRESS_MS = 80
MOST_BARE_TAPS = 60

# From the browser's timestamp for an input to the end of the frame that follows its handlers.
TIME_INPUTS = """
  window.paints = [];
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = ({ data: start }) => paints.push(performance.now() - start);
  addEventListener("pointerup", ({ timeStamp }) => {
    requestAnimationFrame(() => port2.postMessage(timeStamp));
  });
  window.presented = new Map();
  new PerformanceObserver((list) => {
    for (const { interactionId: id, duration } of list.getEntries()) {
      if (id) presented.set(id, Math.max(duration, presented.get(id) ?? 0));
    }
  }).observe({ type: "event", durationThreshold: 16 });
"""

# The least that a page can do for a tap, which shows what the browser and the machine cost.
BARE_PAGE = """<meta name="viewport" content="width=device-width">
<body style="height: 100vh; touch-action: none" onpointerup="this.textContent++">0"""

# Positions that a player who takes the nearest progress reaches, and from which a line is found.
MID_GAMES = """async ([count, draw]) => {
  const root = document.querySelector('script[src$="main.js"]').src;
  const load = (path) => import(new URL(path, root));
  const [{ replay }, { outlook }, { findLine }, { poolDeal }] = await Promise.all(
    ["rules/replay.js", "rules/outlook.js", "solver/find.js", "deals/pool.js"].map(load));
  const games = [];
  while (games.length < count) {
    const deal = await poolDeal(draw);
    const redeals = [null, 3, 1][games.length % 3];
    const game = replay(deal, { draw, redeals }, "");
    const length = 15 + Math.random() * 35;
    for (let step; game.length < length && (step = outlook(game.position).step); ) game.play(step);
    if (game.length >= 15 && (await findLine(game.position)).line) {
      games.push([deal, draw, redeals, game.line.join(" ")]);
    }
  }
  return games;
}"""

CHOOSE = """async (changes) => {
  const root = document.querySelector('script[src$="main.js"]').src;
  (await import(new URL("store/preferences.js", root))).choose(changes);
}"""

TIME_HINT = """() => new Promise((done) => {
  const start = performance.now();
  new MutationObserver(() => requestAnimationFrame(
    () => setTimeout(() => done(performance.now() - start)),
  )).observe(document.querySelector("#table"), { attributeFilter: ["data-hint"] });
  document.querySelector("#hint").click();
})"""


def p95(times):
    return sorted(times)[int(len(times) * 0.95)]


def report(what, times, target):
    within = sum(ms <= target for ms in times) / len(times)
    print(
        f"{what}: {within:.1%} of {len(times)} within {target} ms; "
        f"median {median(times):.0f} ms, 95th {p95(times):.0f} ms",
        flush=True,
    )


def tap(page, devtools, point):
    """Playwright's own tap is stamped and then held back for a frame, which no finger's is."""
    x, y = point
    page.wait_for_timeout(50)
    devtools.send(
        "Input.synthesizeTapGesture",
        {"x": x, "y": y, "gestureSourceType": "touch", "duration": PRESS_MS},
    )
    page.wait_for_timeout(300)


def tap_bare_page(page, taps):
    page.goto(f"data:text/html,{BARE_PAGE}")
    with throttled(page) as devtools:
        for _ in range(taps):
            tap(page, devtools, (100, 100))


def targets_of(entry):
    return ["stock"] if entry == "D" else [entry[:2], player.landing_of(entry)]


def opening_of(game, taps):
    """The game's first entries that take so many taps, or all of them."""
    entries = game["log"].split()
    totals = accumulate(len(targets_of(entry)) for entry in entries)
    return [entry for entry, total in zip(entries, totals, strict=True) if total <= taps]


def tap_through(page, game, entries):
    player.open_deal(page, game["deal"], game["draw"], game["redeals"])
    wait_ready(page)
    with throttled(page) as devtools:
        for name in chain.from_iterable(map(targets_of, entries)):
            point = player.card_point if len(name) == 2 else player.pile_point
            tap(page, devtools, point(page, name))
    player.expect_data(page, "moves", len(entries))


def times_of_taps(page):
    """To the painted frame, and to the presented one."""
    paints, slow = page.evaluate("[paints, [...presented.values()]]")
    # Event Timing leaves out what took under 16 ms, and rounds to 8 ms.
    return paints, slow + [16] * (len(paints) - len(slow))


def report_taps(what, times, bare):
    painted, presented = times
    print(
        f"{what}: 95th percentile {p95(painted) / p95(bare):.2f} times the bare page's "
        f"({p95(painted):.0f} ms; median {median(painted):.0f} ms; {len(painted)} taps; "
        f"presented, 95th percentile {p95(presented):.0f} ms)"
    )


def taps(pages, options):
    """The bare page and each version take turns, a game at a time."""
    times = defaultdict(lambda: ([], []))

    def keep(page, *names):
        for name in names:
            for kept, new in zip(times[name], times_of_taps(page), strict=True):
                kept += new

    for page in pages.values():
        page.add_init_script(TIME_INPUTS)
    for game in (game_vector("win", draw=1), WIN):
        tap_bare_page(pages[CURRENT], min(options.taps, MOST_BARE_TAPS))
        keep(pages[CURRENT], "bare page")
        for version, page in pages.items():
            tap_through(page, game, opening_of(game, options.taps))
            keep(page, f"{version}, turn {game['draw']}", f"{version}, both")
            page.goto("about:blank")
    for name in sorted(times):
        report_taps(name, times[name], bare=times["bare page"][0])


def first_hints(page, options):
    count, pause = options.count, options.pause
    for draw in (1, 3):
        player.visit(page)
        times = []
        for game in page.evaluate(MID_GAMES, [count, draw]):
            player.open_deal(page, *game)
            wait_ready(page)
            with throttled(page):
                page.wait_for_timeout(pause)
                times.append(page.evaluate(TIME_HINT))
        report(f"First hint at turn {draw}", times, 200)


def hints_win(page, options):
    count = options.count
    page.emulate_media(reduced_motion="reduce")
    player.visit(page)
    for draw in (1, 3):
        wins = 0
        for n in range(count):
            game = player.data(page, "game")
            # Half are fresh deals and half are the pool's hardest, under every redeal limit.
            redeals, difficulty = (None, 3, 1)[n % 3], ("any", "hard")[n % 2]
            page.evaluate(CHOOSE, {"draw": draw, "redeals": redeals, "difficulty": difficulty})
            page.keyboard.press("Escape")
            page.keyboard.press("n")
            player.button(page, "Deal").dispatch_event("click")
            page.wait_for_selector(f'#table:not([data-game="{game}"])')
            if player.follow_hints(page):
                wins += 1
                page.wait_for_selector("dialog[open]")
        print(f"Following hints at turn {draw}: {wins} of {count} won", flush=True)


def for_each_version(part):
    def run(pages, options):
        for version, page in pages.items():
            print(f"{version}:")
            part(page, options)
            page.goto("about:blank")

    return run


PARTS = {
    "taps": taps,
    "first-hints": for_each_version(first_hints),
    "hints-win": for_each_version(hints_win),
}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS)
    parser.add_argument("--count", type=int, default=100, help="deals at each draw, for hints")
    parser.add_argument("--pause", type=int, default=2000, help="ms before a first hint is asked")
    parser.add_argument("--taps", type=int, default=1000, help="the most in each of the two games")
    add_release_option(parser)
    options = parser.parse_args()
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        sites = {
            version: stack.enter_context(make_site(folder / version))
            for version, make_site in sites_of(options, folder).items()
        }
        browser = stack.enter_context(chromium())
        for name in [options.only] if options.only else PARTS:
            pages = {
                version: browser.new_context(base_url=site.url, **DEVICE).new_page()
                for version, site in sites.items()
            }
            PARTS[name](pages, options)
            for page in pages.values():
                page.context.close()


if __name__ == "__main__":
    main()
