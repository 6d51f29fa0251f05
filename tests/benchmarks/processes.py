"""Two processes on PostgreSQL and Redis, beside one on SQLite in the same run.

Two cores cannot show what more would carry, so this gives each one's processor time for a move.
"""

import argparse
import asyncio
import secrets
import tempfile
from contextlib import AsyncExitStack, ExitStack, suppress
from pathlib import Path

import psutil

from solitaire_site.serving.process import tune_process
from tests.benchmarks.crowd import RAISED_LIMITS, crowd_at, guests
from tests.cluster.programs import provide_programs
from tests.cluster.services import PostgreSQL, Redis, services_folder
from tests.support.server import Site


def cluster_settings(stack):
    """Starts PostgreSQL and Redis. Gives a site's settings for them, and the two."""
    folder = stack.enter_context(services_folder())
    provide_programs(folder / "programs")
    postgresql = stack.enter_context(PostgreSQL(folder / "postgresql"))
    redis = stack.enter_context(Redis(folder / "redis"))
    env = {"DATABASE_URL": postgresql.url, "REDIS_URL": redis.url}
    return env | {"SOLITAIRE_SECRET_KEY": secrets.token_hex(32)}, postgresql, redis


def start_sites(stack, folder, env, count):
    return [stack.enter_context(Site(folder / str(n), env)) for n in range(count)]


def cpu_seconds(servers):
    """With their children's, since PostgreSQL has a process for each connection."""
    seconds = 0
    for server in servers:
        parent = psutil.Process(server.process.pid)
        for process in (parent, *parent.children()):
            with suppress(psutil.NoSuchProcess):
                seconds += sum(process.cpu_times()[:4])
    return seconds


async def measure(name, sites, services, options):
    async with AsyncExitStack() as stack:
        each = options.players // len(sites)
        crowds = [await stack.enter_async_context(crowd_at(site, guests(each))) for site in sites]
        for pace in ("paced", "saturated"):
            before = [cpu_seconds([service]) for service in services]
            results = await asyncio.gather(*(getattr(c, pace)(options.seconds) for c in crowds))
            moves = sum(len(bot.latencies) for crowd in crowds for bot in crowd.bots)
            costs = [sum(result.cpu_us for result in results) / len(results)]
            costs += [
                (cpu_seconds([service]) - earlier) / moves * 1e6
                for service, earlier in zip(services, before, strict=True)
            ]
            print(
                f"{name + ', ' + pace:<30}{sum(result.per_second for result in results):>8,.0f}"
                f"{max(result.slow_ms for result in results):>8.0f}"
                f"{sum(result.megabytes for result in results):>6.0f}  "
                + " + ".join(f"{cost:.0f}" for cost in costs),
                flush=True,
            )


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, default=1000)
    parser.add_argument("--seconds", type=int, default=6, help="for each phase")
    options = parser.parse_args()
    tune_process()
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        env, *services = cluster_settings(stack)
        alone = start_sites(stack, Path(folder, "alone"), RAISED_LIMITS, 1)
        pair = start_sites(stack, Path(folder, "pair"), RAISED_LIMITS | env, 2)
        print(f"{'moves/s':>38}  99% ms    MB  CPU µs a move: site + PostgreSQL + Redis")
        asyncio.run(measure("one on SQLite", alone, [], options))
        asyncio.run(measure("two on PostgreSQL", pair, services, options))


if __name__ == "__main__":
    main()
