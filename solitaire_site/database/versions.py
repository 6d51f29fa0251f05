"""Code must not use tables that a later release has changed: its deletions would miss things."""

from typing import Any

from django.core.management import CommandError
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.backends.signals import connection_created
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader


def later_migration(database: Database) -> str | None:
    """One that the database has had and this code lacks."""
    loader = MigrationLoader(database)
    unknown = loader.applied_migrations.keys() - loader.disk_migrations.keys()
    return ".".join(max(unknown)) if unknown else None


def needs_migrating(database: Database) -> bool:
    executor = MigrationExecutor(database)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def allow_later_database() -> None:
    """For the commands that only copy or replace it."""
    connection_created.disconnect(check_first_connection)


def check_first_connection(connection: Database, **_: Any) -> None:
    if migration := later_migration(connection):
        connection.close()
        raise CommandError(
            f"the database {connection.settings_dict['NAME']} is from a later version of the site "
            f"(it has {migration}). Run that version, or put a backup from this one in its place "
            "with the command `restore FILE`."
        )
    connection_created.disconnect(check_first_connection)
