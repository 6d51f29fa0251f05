from typing import Any

from django.core.management.base import BaseCommand

from pool.shipped import load_shipped_pool


class Command(BaseCommand):
    help = "Add the shipped deals that the pool lacks. Entries already there stay as they are."

    def handle(self, *args: Any, **options: Any) -> None:
        added, faults = load_shipped_pool()
        for fault in faults:
            self.stderr.write(f"Left out of the pool. {fault}")
        if added and options["verbosity"]:
            self.stdout.write(f"Added {added:,} checked deals to the pool.")
