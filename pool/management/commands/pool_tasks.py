from typing import Any

from django.core.management.base import BaseCommand, CommandError

from pool.tasks import frozen


class Command(BaseCommand):
    help = (
        "Make the daily goals and puzzles of each year that has no file, and replay every stored "
        "line. Exit 1 on a fault. A stored year is never made again."
    )
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        faults: list[str] = []
        for year in frozen.YEARS:
            if not frozen.year_file(year).exists():
                from pool.tasks.making import make_year  # Replaying needs no Numba.

                frozen.write_year(year, make_year(year))
                self.stdout.write(f"Made the tasks of {year}.")
                self.stdout.flush()
            faults += frozen.faults_in(year)
        for fault in faults:
            self.stderr.write(fault)
        summary = f"Replayed the tasks of {frozen.YEARS[0]} to {frozen.YEARS[-1]}"
        if faults:
            raise CommandError(f"{summary}. Faults: {len(faults):,}.")
        self.stdout.write(f"{summary}. Every line meets its goal.")
