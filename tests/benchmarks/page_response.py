"""How quickly the page answers on a slow phone: `python -m tests.benchmarks.page_response`.

The solver runs on the page's own thread, so Chromium's CPU throttle slows it too.
"""

import argparse
import tempfile
from contextlib import contextmanager

from tests.browser import player
from tests.browser.player import MOTION, PHONE, WIN
from tests.support.chromium import chromium
from tests.support.server import Site
from tests.support.vectors import game_vector

THROTTLE = 4
PRESS_MS = 80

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

TIME_HINT = """() => new Promise((done) => {
  const start = performance.now();
  new MutationObserver(() => requestAnimationFrame(
    () => setTimeout(() => done(performance.now() - start)),
  )).observe(document.querySelector("#table"), { attributeFilter: ["data-hint"] });
  document.querySelector("#hint").click();
})"""


@contextmanager
def throttled(page):
    devtools = page.context.new_cdp_session(page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})
    yield devtools
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    devtools.detach()


def report(what, times, target):
    times = sorted(times)
    within = sum(ms <= target for ms in times) / len(times)
    print(
        f"{what}: {within:.1%} of {len(times)} within {target} ms; "
        f"median {times[len(times) // 2]:.0f} ms, 95th {times[int(len(times) * 0.95)]:.0f} ms",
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


def report_taps(page, what):
    paints, slow = page.evaluate("[paints, [...presented.values()]]")
    report(f"{what} to painted frame", paints, 50)
    # Event Timing leaves out what took under 16 ms, and rounds to 8 ms.
    report(f"{what} to presented frame", slow + [16] * (len(paints) - len(slow)), 50)


def inputs(page, _count):
    page.add_init_script(TIME_INPUTS)
    page.goto(f"data:text/html,{BARE_PAGE}")
    with throttled(page) as devtools:
        for _ in range(40):
            tap(page, devtools, (100, 100))
    report_taps(page, "On a page of one number, tap")

    for game in (game_vector("win", draw=1), WIN):
        tap_through(page, game)
        report_taps(page, f"At turn {game['draw']}, tap")


def tap_through(page, game):
    player.open_deal(page, game["deal"], game["draw"], game["redeals"])
    player.wait_prints(page)
    with throttled(page) as devtools:
        for entry in game["log"].split():
            names = ["stock"] if entry == "D" else [entry[:2], player.landing_of(entry)]
            for name in names:
                point = player.card_point if len(name) == 2 else player.pile_point
                tap(page, devtools, point(page, name))
    player.expect_data(page, "outlook", "won")


def first_hints(page, count):
    for draw in (1, 3):
        player.visit(page)
        times = []
        for game in page.evaluate(MID_GAMES, [count, draw]):
            player.open_deal(page, *game)
            player.wait_prints(page)
            with throttled(page):
                times.append(page.evaluate(TIME_HINT))
        report(f"First hint at turn {draw}", times, 200)


def hints_win(page, count):
    page.emulate_media(reduced_motion="reduce")
    player.visit(page)
    for draw in (1, 3):
        wins = 0
        for n in range(count):
            game = player.data(page, "game")
            page.keyboard.press("Escape")
            page.keyboard.press("n")
            # Half are fresh deals and half are the pool's hardest, under every redeal limit.
            redeals = ("Relaxed", "Classic", "Challenge")[n % 3]
            for option in (f"Turn {draw}", redeals, ("Any", "Hard")[n % 2]):
                page.get_by_role("radio", name=option).dispatch_event("click")
            player.button(page, "Deal").dispatch_event("click")
            page.wait_for_selector(f'#table:not([data-game="{game}"])')
            if player.follow_hints(page):
                wins += 1
                page.wait_for_selector("dialog[open]")
        print(f"Following hints at turn {draw}: {wins} of {count} won", flush=True)


PARTS = {"inputs": inputs, "first-hints": first_hints, "hints-win": hints_win}


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS)
    parser.add_argument("--count", type=int, default=100, help="deals at each draw")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Site(folder) as site, chromium() as browser:
        for name in [options.only] if options.only else PARTS:
            device = PHONE | MOTION | {"base_url": site.url, "service_workers": "block"}
            with browser.new_context(**device) as context:
                PARTS[name](context.new_page(), options.count)


if __name__ == "__main__":
    main()
