from django.apps import AppConfig


class StatsConfig(AppConfig):
    name = "game.stats"
    verbose_name = "Daily board"
