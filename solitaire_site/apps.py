from django.apps import AppConfig
from django.core import checks
from django.db.backends.signals import connection_created

from solitaire_site.checks import players_can_reach_the_host


class SiteConfig(AppConfig):
    name = "solitaire_site"
    verbose_name = "Site"

    def ready(self) -> None:
        from solitaire_site.database.versions import check_first_connection  # Needs the apps.

        connection_created.connect(check_first_connection)
        checks.register(players_can_reach_the_host, deploy=True)
