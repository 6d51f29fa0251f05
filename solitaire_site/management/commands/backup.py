from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from solitaire_site.database.backups import dated_files, dated_name, write_backup
from solitaire_site.database.rotation import reason_to_keep
from solitaire_site.database.versions import allow_later_database

_PREFIX = "solitaire"


class Command(BaseCommand):
    help = "Copy the whole database to one file. The site may be running."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("place", help="a new file, or a folder in which to put a dated one")
        parser.add_argument(
            "--keep",
            type=int,
            metavar="N",
            help="afterwards, delete all but the folder's N newest dated backups, "
            "and those with games that the database has lost",
        )

    def handle(self, *args: Any, place: str, keep: int | None, **options: Any) -> None:
        allow_later_database()
        path = Path(place).absolute()
        try:
            is_folder = place.endswith("/") or path.is_dir()
            if keep is not None and not (is_folder and keep > 0):
                raise CommandError("--keep needs a folder, and a number above 0")
            if is_folder:
                path /= dated_name(_PREFIX)
            if not path.parent.is_dir():
                raise CommandError(f"there is no folder {path.parent}")
            if path.exists():
                raise CommandError(f"{path} exists already: give a new name, or a folder")
            contents = write_backup(path)
        except (OSError, DatabaseError) as error:
            raise CommandError(f"no backup was written to {path}: {error}") from None
        self.stdout.write(f"Backed up to {path}. {contents}")
        if keep:
            # A clock that has gone back must not cost us the backup just made.
            others = [each for each in dated_files(path.parent, _PREFIX) if each != path]
            for old in others[::-1][keep - 1 :]:
                if reason := reason_to_keep(old, path):
                    self.stderr.write(f"Kept {old}: {reason}. Restore it, or delete it yourself.")
                else:
                    old.unlink()
