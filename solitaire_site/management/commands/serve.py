from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError, call_command, get_commands


class Command(BaseCommand):
    help = "Migrate, load the shipped pool, prepare static files and run the site."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="default: %(default)s")
        parser.add_argument("--port", type=int, default=8000, help="default: %(default)s")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        from daphne.endpoints import build_endpoint_description_strings
        from daphne.server import Server

        call_command("migrate", verbosity=0, skip_checks=True)
        if "pool_load" in get_commands():
            call_command("pool_load", verbosity=0)
        from solitaire_site.asgi import application

        def announce() -> None:
            for _, bound in server.listening_addresses:
                self.stdout.write(f"Solitaire is at http://{host}:{bound}/")
                self.stdout.flush()

        server = Server(
            application, build_endpoint_description_strings(host, port), ready_callable=announce
        )
        server.run()
        if not server.listening_addresses:
            raise CommandError(f"cannot listen on {host}:{port}")
