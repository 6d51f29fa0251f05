from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError
from django.db import DatabaseError

from solitaire_site.database.restoring import restore_backup
from solitaire_site.database.versions import allow_later_database


class Command(BaseCommand):
    help = "Replace the database with a backup, and keep the former one. Stop the site first."
    # Checks may open the database, and a damaged one is the usual reason for a restore.
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="a file that `backup` wrote")

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        allow_later_database()
        try:
            if not file.is_file():
                raise CommandError(f"there is no file {file.absolute()}")
            contents, replaced, notes = restore_backup(file.resolve())
        except (OSError, DatabaseError) as error:
            raise CommandError(f"{file} was not restored: {error}") from None
        self.stdout.write(f"Restored {file}. {contents}")
        self.stdout.write("\n".join(notes))
        if replaced:
            self.stdout.write(f"The former database is kept as {replaced}")
        self.stdout.write("Start the site, and pages will send again what the backup lacked.")
