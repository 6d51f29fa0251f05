"""Once a day `serve` backs the site up, then removes what the privacy page says will go."""

import atexit
import logging
import shutil
import threading
import time
from contextlib import closing, suppress
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError

from game.models import Player
from pool.jobs import command_process
from solitaire_site.database.in_use import take_lock
from solitaire_site.staff.activity import count_ahead

logger = logging.getLogger(__name__)

_LOOK_EVERY = 3600
_DUE_AFTER = 24 * 3600 - _LOOK_EVERY // 2


def upkeep_stamp() -> Path:
    """Its time is that of the last upkeep."""
    return settings.DATA_DIR / "last-upkeep"


def _is_old(path: Path) -> bool:
    """A time far ahead counts too: the clock has been put back."""
    return not path.exists() or abs(time.time() - path.stat().st_mtime) > _DUE_AFTER


def excuse_an_empty_site() -> None:
    """Its first upkeep comes after a day. A site with players has its first at once."""
    if not upkeep_stamp().exists() and not Player.objects.exists():
        upkeep_stamp().touch()


def _run(*command: object) -> None:
    """In a process of its own, so that players do not wait for the interpreter."""
    process = command_process(*command)
    atexit.register(process.terminate)
    status = process.wait()
    atexit.unregister(process.terminate)
    if status:
        raise CommandError(f"`{command[0]}` exited with status {status}")


def room_for_a_backup() -> int:
    """The free bytes without which the daily backup waits."""
    sizes = [0]
    with suppress(OSError):
        sizes += (each.stat().st_size for each in settings.BACKUP_DIR.glob("*.sqlite3"))
    return 2 * max(sizes)


def _keep_up() -> None:
    """A failure stops the rest, so nothing is removed without a backup."""
    folder = settings.BACKUP_DIR
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    for abandoned in filter(_is_old, folder.glob(".draft-*")):
        shutil.rmtree(abandoned)
    if shutil.disk_usage(folder).free < room_for_a_backup():
        raise CommandError(f"another backup in {folder} could fill its disk")
    _run("backup", folder, "--keep", settings.BACKUPS_KEPT)
    _run("prune")
    _run("clearsessions")
    upkeep_stamp().touch()


def keep_up_if_due() -> None:
    """Of the processes that share a data folder, one does it."""
    with (
        suppress(CommandError),
        closing(take_lock(upkeep_stamp(), "BEGIN EXCLUSIVE", "it is under way")),
    ):
        try:
            if _is_old(upkeep_stamp()):
                _keep_up()
        except (CommandError, OSError) as error:
            logger.error("The daily upkeep failed, and is tried again in an hour: %s", error)


def start_upkeep() -> None:
    def watch() -> None:
        while True:
            count_ahead()
            keep_up_if_due()
            time.sleep(_LOOK_EVERY)

    threading.Thread(target=watch, name="upkeep", daemon=True).start()
