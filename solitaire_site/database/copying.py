"""Copying the site's tables between databases of either kind."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from django.contrib.contenttypes.models import ContentType
from django.core.management import CommandError
from django.db import DEFAULT_DB_ALIAS, DataError, IntegrityError, connections
from django.db.backends.base.base import BaseDatabaseWrapper as Database
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import Model

from solitaire_site.database.versions import later_migration

_ROWS_AT_ONCE = 500


@contextmanager
def sqlite_file(path: Path) -> Iterator[Database]:
    alias = str(path)
    config = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": alias}}
    connections.settings[alias] = connections.configure_settings(config)["default"]
    try:
        yield connections[alias]
    finally:
        connections[alias].close()
        del connections[alias], connections.settings[alias]


@contextmanager
def as_default(path: Path) -> Iterator[Database]:
    """Points all the site's code at a file. Some libraries' migrations know no other database."""
    live = connections[DEFAULT_DB_ALIAS]
    with sqlite_file(path) as file:
        stand_in = connections[DEFAULT_DB_ALIAS] = file.copy(DEFAULT_DB_ALIAS)
        ContentType.objects.clear_cache()
        try:
            yield stand_in
        finally:
            stand_in.close()
            connections[DEFAULT_DB_ALIAS] = live
            ContentType.objects.clear_cache()


def holds_a_site(database: Database) -> bool:
    return {"django_migrations", "game_game"} <= set(database.introspection.table_names())


def stored_models(database: Database, name: str) -> list[type[Model]]:
    """The tables as this database has them, which may be as an earlier version left them."""
    if migration := later_migration(database):
        raise CommandError(f"{name} is from a later version of the site (it has {migration})")
    loader = MigrationLoader(database)
    applied = [key for key in loader.applied_migrations if key in loader.graph.nodes]
    models = loader.project_state(applied).apps.get_models(include_auto_created=True)
    return [MigrationRecorder.Migration, *(each for each in models if not each._meta.proxy)]


def copy_rows(models: list[type[Model]], source: Database, target: Database) -> None:
    """Call within a transaction on the target, which puts off the checks of foreign keys."""
    quote = target.ops.quote_name
    for model in models:
        table, fields = model._meta.db_table, model._meta.concrete_fields
        columns = ", ".join(quote(str(field.column)) for field in fields)
        insert = (
            f"INSERT INTO {quote(table)} ({columns}) VALUES ({', '.join(['%s'] * len(fields))})"
        )
        stored = model._base_manager.using(source.alias).order_by("pk")
        rows = stored.values_list(*(field.attname for field in fields)).iterator(_ROWS_AT_ONCE)
        while chunk := list(islice(rows, _ROWS_AT_ONCE)):
            values = [
                [field.get_db_prep_save(row[at], target) for at, field in enumerate(fields)]
                for row in chunk
            ]
            try:
                with target.cursor() as cursor:
                    cursor.executemany(insert, values)
            except (DataError, IntegrityError) as error:
                raise CommandError(f"a row of {table} cannot be stored: {error}") from None


def contents(database: Database) -> str:
    """In words, for the operator to compare."""
    counts = []
    with database.cursor() as cursor:
        for name, table in (("Games", "game_game"), ("Accounts", "accounts_user")):
            cursor.execute(f"SELECT count(*) FROM {table}")
            counts.append(f"{name}: {cursor.fetchone()[0]:,}.")
    return " ".join(counts)
