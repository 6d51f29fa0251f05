from argparse import ArgumentParser, ArgumentTypeError
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from game.rules.errors import quoted
from game.rules.settings import OFFERED_SETTINGS

GAMES = 2_200_000
CALIBRATION_GAMES = 2000
SEED = 1


def whole_number(text: str) -> int:
    if not (text.isdecimal() and int(text) < 10**12):
        raise ArgumentTypeError(f"{quoted(text)} is not a whole number of at most 12 digits")
    return int(text)


class Command(BaseCommand):
    help = "Train the coach from nothing by self-play. The defaults give the shipped weights."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, help="where to write the weights")
        work = parser.add_mutually_exclusive_group()
        work.add_argument("--games", type=whole_number, default=GAMES, help=f"default: {GAMES}")
        work.add_argument(
            "--recalibrate", action="store_true", help="keep the file's network, and only calibrate"
        )
        parser.add_argument(
            "--calibration-games",
            type=whole_number,
            default=CALIBRATION_GAMES,
            help=f"the fewest for each variant (default: {CALIBRATION_GAMES})",
        )
        parser.add_argument("--seed", type=whole_number, default=SEED, help=f"default: {SEED}")

    def handle(self, *args: Any, **options: Any) -> None:
        # Loading Numba takes a while, which help and bad input need not wait for.
        from solver.coach.training import calibrate, train
        from solver.coach.weights import WeightsError, format_weights, read_weights

        file: Path = options["file"]
        seed, games, quiet = options["seed"], options["games"], not options["verbosity"]
        try:
            if options["recalibrate"]:
                weights = read_weights(file)
            else:
                # A place that cannot be written is better found now than after the training.
                file.open("ab").close()
                with tqdm(desc="Self-play", total=games, unit="game", disable=quiet) as bar:
                    weights = train(games, seed, bar.update)
                file.write_bytes(format_weights(weights))
            each, total = options["calibration_games"], len(OFFERED_SETTINGS)
            with tqdm(desc="Calibration", total=total, unit="variant", disable=quiet) as bar:
                weights = calibrate(weights, each, seed, bar.update)
            file.write_bytes(format_weights(weights))
        except OSError as error:
            raise CommandError(f"Cannot use {file}: {error.strerror}.") from error
        except WeightsError as error:
            raise CommandError(f"Cannot use {file}: {error}.") from error
        self.stdout.write(f"Wrote {file}.")
