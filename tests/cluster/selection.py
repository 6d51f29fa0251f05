"""A pytest plugin: the tests to run on PostgreSQL and Redis, unless others are named."""

import pytest

TESTS = [
    "tests/game",
    "tests/accounts",
    "tests/challenges",
    "tests/site/test_account_sockets.py",
    "tests/site/test_security.py::test_guessing_at_the_admin_login_is_limited",
    "tests/site/test_serve.py",
    "tests/site/test_staff.py",
    "tests/site/test_status.py",
    "tests/stats/test_board.py",
    "tests/stats/test_statistics_api.py",
    "tests/pool/test_admin.py",
    "tests/pool/test_collections.py",
    "tests/pool/test_entries.py",
    "tests/pool/test_import_export.py",
    "tests/database",
    "tests/upgrade/test_upgrade.py",
    "tests/faults",
    "tests/cluster",
    "tests/browser/sync/test_outages.py::test_pages_resend_what_a_restored_backup_lacked",
]
# These never reach the database or Redis, or reach into SQLite's file.
LEFT_OUT = (
    "tests/accounts/test_wording.py",
    "tests/database/test_lost_database.py",
    "tests/upgrade/test_upgrade.py::test_release_1s_database_opens",
    "tests/site/test_serve.py::test_a_command_can_be_the_first",
    "tests/site/test_serve.py::test_without_numba",
    "tests/game/live/test_outages.py",
    "tests/game/live/test_limits.py::test_a_client_that_never_reads",
    "tests/game/live/test_limits.py::test_a_flood_waits",
    "tests/game/live/test_limits.py::test_a_message_far_over",
    "tests/game/live/test_limits.py::test_a_ping_over",
    "tests/game/live/test_refusals.py::test_a_frame_that_is_no_message",
    "tests/game/live/test_refusals.py::test_a_malformed_open",
    "tests/game/live/test_refusals.py::test_an_append_needs_a_whole_index",
    "tests/site/test_serve.py::test_a_port_in_use",
    "tests/site/test_serve.py::test_https_without",
    "tests/site/test_serve.py::test_the_address_that_was_dialled",
    "tests/site/test_serve.py::test_a_second_process",
    "tests/faults/test_under_load.py::test_these_players_would_notice",
)
_DATABASE_FIXTURES = {"db", "transactional_db", "site", "new_site", "postgresql", "redis"}


def pytest_configure(config):
    if config.args_source is not pytest.Config.ArgsSource.ARGS:
        config.args = TESTS


def _can_differ(item):
    is_on_sqlite = item.nodeid.startswith(LEFT_OUT) or "manage" in item.fixturenames
    return not is_on_sqlite and (
        _DATABASE_FIXTURES & set(item.fixturenames)
        or item.get_closest_marker("django_db")
        or hasattr(item.module, "Site")
        or item.nodeid.startswith(("tests/cluster/", "tests/database/"))
    )


def pytest_collection_modifyitems(config, items):
    config.hook.pytest_deselected(items=[item for item in items if not _can_differ(item)])
    items[:] = filter(_can_differ, items)
