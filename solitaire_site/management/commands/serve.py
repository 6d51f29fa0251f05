import socket
import sqlite3
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import StringIO
from typing import Any

from django.conf import settings
from django.contrib.auth.password_validation import get_default_password_validators
from django.core.management import BaseCommand, CommandError, call_command
from django.db import DEFAULT_DB_ALIAS, connection, connections

from game.models import Epoch
from game.players.adoption import resume_all_adoptions
from game.players.names import skeletons
from game.store.health import watch_file
from pool.models import CheckedDeal
from solitaire_site.assets.release import current_release
from solitaire_site.database.in_use import mark_in_use
from solitaire_site.database.presence import mark_folder, refuse_lost_database
from solitaire_site.database.upkeep import excuse_an_empty_site, start_upkeep
from solitaire_site.database.versions import needs_migrating
from solitaire_site.serving.process import tune_process

_OLDEST_SQLITE = (3, 33)
_START_UP_LOCK = 0x50717A12E


def _port(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) < 2**16):
        raise ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _address_of(host: str) -> str:
    try:
        found = socket.getaddrinfo(host.strip("[]"), None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise CommandError(f"--host {host} is neither an address nor a known name") from None
    return str(min(found, key=lambda each: each[0] != socket.AF_INET)[4][0])


def _check_set_up() -> None:
    if settings.SECURE_SSL_REDIRECT and not settings.TRUSTED_PROXIES:
        raise CommandError(
            "SOLITAIRE_URL is https, so SOLITAIRE_TRUSTED_PROXIES must give the address of the "
            "proxy that provides it, such as 127.0.0.1"
        )
    if connection.vendor == "sqlite" and sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise CommandError(f"SQLite 3.33 or later is needed, not {sqlite3.sqlite_version}")


@contextmanager
def _one_process_at_a_time() -> Iterator[None]:
    """Processes that start together on one PostgreSQL database must not both migrate it."""
    if connection.vendor != "postgresql":
        yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SET lock_timeout = 0")
        cursor.execute("SELECT pg_advisory_lock(%s)", [_START_UP_LOCK])
        yield
        cursor.execute("SELECT pg_advisory_unlock(%s)", [_START_UP_LOCK])
        cursor.execute("RESET lock_timeout")


def _prepare_database(say: Callable[[str], None]) -> None:
    with _one_process_at_a_time():
        refuse_lost_database()
        call_command("check", stdout=StringIO())
        if needs_migrating(connections[DEFAULT_DB_ALIAS]):
            say("Bringing the database's tables up to date...")
            call_command("migrate", verbosity=0, skip_checks=True)
        if not CheckedDeal.objects.exists():
            say("Loading the checked deals...")
        call_command("pool_load", verbosity=0)
        Epoch.current()
    mark_folder()
    resume_all_adoptions()
    excuse_an_empty_site()
    connection.close()
    watch_file()


class Command(BaseCommand):
    help = "Prepare the database and the static files, then run the site and its upkeep."
    # Checks open the database, which would create one that is missing.
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
        parser.add_argument("--port", type=_port, default=8000, help="default: %(default)s")

    def say(self, text: str) -> None:
        self.stdout.write(text)
        self.stdout.flush()

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        address = _address_of(host)
        _check_set_up()
        mark_in_use()
        _prepare_database(self.say)
        try:
            if not (settings.STATIC_ROOT / current_release().version).is_dir():
                self.say("Preparing this version's static files...")
            # Importing these prepares the static files and installs Twisted's reactor.
            from solitaire_site.asgi import application
            from solitaire_site.serving.server import run_server
        except OSError as error:
            raise CommandError(f"cannot prepare the static files: {error}") from None

        shown = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address)
        shown = f"[{shown}]" if ":" in shown else shown
        settings.ALLOWED_HOSTS.append(host)

        def announce(bound_port: int) -> None:
            self.say(f"Solitaire is at http://{shown}:{bound_port}/ (Ctrl+C stops it)")
            start_upkeep()

        # Their tables would otherwise load during the first sign-up, while moves waited.
        skeletons("a")
        get_default_password_validators()
        tune_process()
        if not run_server(application, address, port, announce):
            raise CommandError(f"cannot listen on {host} port {port}: try another --port")
