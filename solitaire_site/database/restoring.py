"""Putting a backup in the database's place. All that can go wrong is tried on a copy first."""

import errno
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from django.conf import settings
from django.core.management import CommandError, call_command
from django.core.management.color import no_style
from django.db import DEFAULT_DB_ALIAS, connection, connections, transaction
from django.utils import timezone

from game.models import Epoch, new_epoch
from solitaire_site.database.backups import (
    check_backup,
    dated_name,
    draft_in,
    publish,
    write_backup,
)
from solitaire_site.database.carrying import carry_over
from solitaire_site.database.copying import (
    as_default,
    contents,
    copy_rows,
    holds_a_site,
    sqlite_file,
    stored_models,
)
from solitaire_site.database.former import Former, read_former
from solitaire_site.database.in_use import sole_use
from solitaire_site.database.versions import later_migration, needs_migrating

_REPLACED = "before-restore"


class Restored(NamedTuple):
    contents: str
    replaced: Path | str | None
    """Where the former database is kept."""
    notes: list[str]


def _copy_file(backup: Path, draft: Path) -> None:
    """Through SQLite, so that a site's own file comes with the commits still in its -wal."""
    has_journal = any(Path(f"{backup}{ending}").exists() for ending in ("-wal", "-journal"))
    address = f"{backup.as_uri()}?{'mode=ro' if has_journal else 'immutable=1'}"
    try:
        with (
            closing(sqlite3.connect(address, uri=True)) as source,
            closing(sqlite3.connect(draft)) as copy,
        ):
            source.backup(copy)
    except sqlite3.OperationalError as error:
        raise CommandError(f"cannot copy {backup} to {draft.parents[1]}: {error}") from None
    except sqlite3.DatabaseError as error:
        raise CommandError(f"{backup} is damaged, or is not a backup: {error}") from None


def _read_default() -> Former | str:
    """A later version's tables are read as they are, which works if it only added to them."""
    try:
        if not holds_a_site(database := connections[DEFAULT_DB_ALIAS]):
            return "is missing or empty"
        if needs_migrating(database) and not later_migration(database):
            call_command("migrate", verbosity=0, skip_checks=True)
        return read_former()
    except Exception as error:  # Damage can show as any error, and must not stop a restore.
        if getattr(error.__cause__, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL:
            raise
        return f"cannot be read ({error})"


def _read_file(path: Path) -> Former | str:
    """From a copy, since even opening a damaged file may change it."""
    with draft_in(path.parent) as copy:
        try:
            for ending in ("", "-wal", "-journal"):
                if (part := Path(f"{path}{ending}")).exists():
                    shutil.copyfile(part, f"{copy}{ending}")
        except OSError as error:
            if error.errno != errno.EIO:
                raise
            return f"cannot be read ({error})"
        with as_default(copy):
            return _read_default()


def _prepare(draft: Path, former: Former | str) -> tuple[str, list[str]]:
    with as_default(draft) as database:
        if needs_migrating(database):
            call_command("migrate", verbosity=0, skip_checks=True)
        notes = carry_over(former)
        Epoch(pk=1, value=new_epoch()).save()
        return contents(database), notes


def set_aside(live: Path, prefix: str) -> Path | None:
    """The file is moved unopened: it may be damaged."""
    kept = live.with_name(dated_name(prefix))
    for ending in ("", "-wal", "-shm", "-journal"):
        if (part := Path(f"{live}{ending}")).exists():
            part.rename(f"{kept}{ending}")
    return kept if kept.exists() else None


def _restore_sqlite(draft: Path, live: Path) -> Restored:
    summary, notes = _prepare(draft, _read_file(live))
    kept = set_aside(live, _REPLACED)
    publish(draft, live)
    return Restored(summary, kept, notes)


def _set_tables_aside() -> str:
    """This code cannot copy a later version's tables, so they move to a schema of their own."""
    schema = f"before_restore_{timezone.now():%Y%m%d_%H%M%S}"
    with connection.cursor() as cursor:
        cursor.execute(f"CREATE SCHEMA {schema}")
        for table in connection.introspection.table_names():
            cursor.execute(f"ALTER TABLE {connection.ops.quote_name(table)} SET SCHEMA {schema}")
    return f"the PostgreSQL schema {schema}"


def _restore_postgresql(draft: Path) -> Restored:
    live = connections[DEFAULT_DB_ALIAS]
    is_later = later_migration(live)
    kept: Path | str | None = None
    if holds_a_site(live) and not is_later:
        write_backup(kept := settings.DATA_DIR / dated_name(_REPLACED))
    summary, notes = _prepare(draft, _read_file(Path(kept)) if kept else _read_default())
    if not is_later:
        call_command("migrate", verbosity=0, skip_checks=True)
    with sqlite_file(draft) as source, transaction.atomic(), live.cursor() as cursor:
        if is_later:
            kept = _set_tables_aside()
            call_command("migrate", verbosity=0, skip_checks=True)
        # PostgreSQL empties no table while checks of its rows are put off.
        cursor.execute("SET CONSTRAINTS ALL IMMEDIATE; SET CONSTRAINTS ALL DEFERRED")
        models = stored_models(source, "the backup")
        live.ops.execute_sql_flush(
            live.ops.sql_flush(no_style(), [model._meta.db_table for model in models])
        )
        copy_rows(models, source, live)
        for statement in live.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)
        cursor.execute("ANALYZE")
    return Restored(summary, kept, notes)


def restore_backup(backup: Path) -> Restored:
    is_sqlite = connection.vendor == "sqlite"
    live = Path(connection.settings_dict["NAME"]).absolute()
    with sole_use(), draft_in(live.parent if is_sqlite else settings.DATA_DIR) as draft:
        _copy_file(backup, draft)
        check_backup(draft, str(backup))
        with sqlite_file(draft) as database:
            stored_models(database, str(backup))
        return _restore_sqlite(draft, live) if is_sqlite else _restore_postgresql(draft)
