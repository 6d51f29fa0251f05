from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from game.challenges.expiry import idle_groups, remove_idle_groups
from game.limits import CHALLENGE_IDLE_DAYS
from game.models import Game
from game.players.pruning import IDLE_DAYS, idle_guests, prune_stamp, remove_guests

_MOST_DAYS = 36_500


class Command(BaseCommand):
    help = (
        f"Remove guests with no visit or move for {IDLE_DAYS} days, and their games, "
        f"and challenges idle for {CHALLENGE_IDLE_DAYS} days."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--dry-run", action="store_true", help="only count them")
        parser.add_argument(
            "--days", type=int, default=IDLE_DAYS, help="wait longer than %(default)s days"
        )

    def handle(self, *args: Any, days: int, dry_run: bool, **options: Any) -> None:
        if not IDLE_DAYS <= days <= _MOST_DAYS:
            raise CommandError(
                f"--days is from {IDLE_DAYS}, which the privacy page promises, to {_MOST_DAYS}"
            )
        idle = idle_guests(days)
        if dry_run:
            guests, games = idle.count(), Game.objects.filter(player__in=idle).count()
        else:
            guests, games = remove_guests(idle)
        self.stdout.write(
            f"Guests idle for over {days} days: {guests:,}. Their games: {games:,}. "
            + ("Nothing was removed: this is a dry run." if dry_run else "All removed.")
        )
        if challenges := idle_groups().count() if dry_run else remove_idle_groups():
            outcome = "To be removed" if dry_run else "Removed"
            self.stdout.write(
                f"Challenges idle for over {CHALLENGE_IDLE_DAYS} days. {outcome}: {challenges:,}."
            )
        if not dry_run:
            prune_stamp().touch()
