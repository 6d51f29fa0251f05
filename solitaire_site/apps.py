from django.apps import AppConfig
from django.db.backends.signals import connection_created


class SiteConfig(AppConfig):
    name = "solitaire_site"

    def ready(self) -> None:
        from solitaire_site.database.versions import check_first_connection  # Needs the apps.

        connection_created.connect(check_first_connection)
