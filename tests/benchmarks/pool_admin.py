"""The pool's admin pages at 10,000 and 100,000 stored games, every one of them on a pool deal.

Run as `python -m tests.benchmarks.pool_admin`.
"""

import tempfile
import time
from urllib.request import Request, urlopen

from tests.support.server import Site

SIZES = (10_000, 100_000)
RUNS = 25
PAGES = (
    "/admin/pool/checkeddeal/",
    "/admin/pool/checkeddeal/?draw__exact=3&difficulty__exact=hard&p=9",
    "/admin/pool/checkeddeal/?o=-3",
    "/admin/pool/checkeddeal/1/change/",
    "/api/pool",
)

PREPARE = """
import itertools, uuid
from django.contrib.auth import get_user_model
from django.test import Client
player = Player.objects.create(id="0" * 32)
entries = itertools.islice(itertools.cycle(CheckedDeal.objects.all()), {size})
games = (
    Game(player=player, uuid=uuid.uuid4(), deal=e.deal, draw=e.draw, log=e.line, won=n % 7 < 3)
    for n, e in enumerate(entries)
)
Game.objects.bulk_create(games, batch_size=500)
client = Client()
client.force_login(get_user_model().objects.create_superuser("curator"))
print("; ".join(f"{{name}}={{cookie.value}}" for name, cookie in client.cookies.items()))
"""


def request_ms(url, cookie):
    start = time.perf_counter()
    with urlopen(Request(url, headers={"Cookie": cookie})) as response:
        assert response.url == url, response.url
        response.read()
    return (time.perf_counter() - start) * 1000


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Site(f"{folder}/small") as small,
        Site(f"{folder}/large") as large,
    ):
        sites = {
            site.url: site.python(PREPARE.format(size=size))
            for site, size in zip((small, large), SIZES, strict=True)
        }
        print(f"Best of {RUNS}, taking turns, at {SIZES[0]:,} and {SIZES[1]:,} games")
        for path in PAGES:
            runs = [
                [request_ms(url + path, cookie) for url, cookie in sites.items()]
                for _ in range(RUNS)
            ]
            few, many = map(min, zip(*runs, strict=True))
            print(f"{few:6.1f} ms {many:6.1f} ms  ×{many / few:.2f}  {path}")


if __name__ == "__main__":
    main()
